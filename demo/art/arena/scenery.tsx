<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="scenery" tilewidth="64" tileheight="88" tilecount="24" columns="6" objectalignment="bottom">
 <tileoffset x="0" y="10"/>
 <image source="scenery.png" width="384" height="352"/>
 <tile id="0">
  <objectgroup draworder="index">
   <object id="1" x="26" y="73" width="12" height="7"/>
  </objectgroup>
 </tile>
 <tile id="1">
  <objectgroup draworder="index">
   <object id="1" x="26" y="73" width="12" height="7"/>
  </objectgroup>
 </tile>
 <tile id="2">
  <objectgroup draworder="index">
   <object id="1" x="26" y="73" width="12" height="7"/>
  </objectgroup>
 </tile>
 <tile id="4">
  <objectgroup draworder="index">
   <object id="1" x="26" y="73" width="12" height="7"/>
  </objectgroup>
 </tile>
 <tile id="6">
  <objectgroup draworder="index">
   <object id="1" x="26" y="73" width="12" height="7"/>
  </objectgroup>
 </tile>
 <tile id="7">
  <animation>
   <frame tileid="7" duration="400"/>
   <frame tileid="8" duration="200"/>
   <frame tileid="9" duration="400"/>
   <frame tileid="8" duration="200"/>
  </animation>
 </tile>
 <tile id="12" type="armour">
  <animation>
   <frame tileid="12" duration="180"/>
   <frame tileid="13" duration="180"/>
   <frame tileid="14" duration="180"/>
   <frame tileid="15" duration="180"/>
  </animation>
 </tile>
 <tile id="18">
  <objectgroup draworder="index">
   <object id="1" x="28" y="75" width="8" height="4"/>
  </objectgroup>
  <animation>
   <frame tileid="18" duration="90"/>
   <frame tileid="19" duration="90"/>
   <frame tileid="20" duration="90"/>
   <frame tileid="21" duration="90"/>
   <frame tileid="22" duration="90"/>
   <frame tileid="23" duration="90"/>
  </animation>
 </tile>
</tileset>
