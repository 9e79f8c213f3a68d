<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="ground" tilewidth="32" tileheight="32" tilecount="44" columns="22">
 <image source="ground.png" width="704" height="64"/>
</tileset>
