<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="water" tilewidth="32" tileheight="32" tilecount="8" columns="4">
 <image source="water.png" width="128" height="64"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="220"/>
   <frame tileid="1" duration="220"/>
   <frame tileid="2" duration="220"/>
   <frame tileid="3" duration="220"/>
  </animation>
 </tile>
 <tile id="1">
  <animation>
   <frame tileid="2" duration="260"/>
   <frame tileid="3" duration="260"/>
   <frame tileid="0" duration="260"/>
   <frame tileid="1" duration="260"/>
  </animation>
 </tile>
</tileset>
