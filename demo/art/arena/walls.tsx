<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="walls" tilewidth="32" tileheight="48" tilecount="3" columns="3">
 <image source="walls.png" width="96" height="48"/>
</tileset>
