<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="decals" tilewidth="928" tileheight="352" tilecount="35" columns="0" objectalignment="center">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image source="../../assets/art/board/decals/blood-pool.png" width="96" height="80" />
 </tile>
 <tile id="1">
  <image source="../../assets/art/board/decals/blood-trail.png" width="176" height="48" />
 </tile>
 <tile id="2">
  <image source="../../assets/art/board/decals/oil-stain.png" width="96" height="80" />
 </tile>
 <tile id="3">
  <image source="../../assets/art/board/decals/puddle.png" width="128" height="80" />
 </tile>
 <tile id="4">
  <image source="../../assets/art/board/decals/fallen-leaves.png" width="176" height="160" />
 </tile>
 <tile id="5">
  <image source="../../assets/art/board/decals/loose-papers.png" width="112" height="96" />
 </tile>
 <tile id="6">
  <image source="../../assets/art/board/decals/straw.png" width="144" height="128" />
 </tile>
 <tile id="7">
  <image source="../../assets/art/board/decals/litter.png" width="112" height="96" />
 </tile>
 <tile id="8">
  <image source="../../assets/art/board/decals/wildflowers.png" width="144" height="128" />
 </tile>
 <tile id="9">
  <image source="../../assets/art/board/decals/mist.png" width="352" height="208" />
 </tile>
 <tile id="10">
  <image source="../../assets/art/board/decals/trodden-path.png" width="208" height="128" />
 </tile>
 <tile id="30">
  <image source="../../assets/art/board/decals/trail.png" width="480" height="128" />
 </tile>
 <tile id="31">
  <image source="../../assets/art/board/decals/creek.png" width="928" height="160" />
 </tile>
 <tile id="32">
  <image source="../../assets/art/board/decals/pond.png" width="224" height="160" />
 </tile>
 <tile id="33">
  <image source="../../assets/art/board/decals/mine-rails.png" width="160" height="58" />
 </tile>
 <tile id="34">
  <image source="../../assets/art/board/decals/runway-markings.png" width="928" height="272" />
 </tile>
 <tile id="11">
  <image source="../../assets/art/board/decals/paved-path.png" width="160" height="80" />
 </tile>
 <tile id="12">
  <image source="../../assets/art/board/decals/stepping-stones.png" width="160" height="64" />
 </tile>
 <tile id="13">
  <image source="../../assets/art/board/decals/plaza.png" width="288" height="288" />
 </tile>
 <tile id="14">
  <image source="../../assets/art/board/decals/zebra-crossing.png" width="80" height="176" />
 </tile>
 <tile id="15">
  <image source="../../assets/art/board/decals/road-dashes.png" width="160" height="16" />
 </tile>
 <tile id="16">
  <image source="../../assets/art/board/decals/road-bend.png" width="176" height="176" />
 </tile>
 <tile id="17">
  <image source="../../assets/art/board/decals/dropped-kerb.png" width="176" height="80" />
 </tile>
 <tile id="18">
  <image source="../../assets/art/board/decals/parking-bay.png" width="208" height="120" />
 </tile>
 <tile id="19">
  <image source="../../assets/art/board/decals/skid-marks.png" width="240" height="96" />
 </tile>
 <tile id="20">
  <image source="../../assets/art/board/decals/manhole.png" width="48" height="48" />
 </tile>
 <tile id="21">
  <image source="../../assets/art/board/decals/hazard-stripe.png" width="160" height="19" />
 </tile>
 <tile id="22">
  <image source="../../assets/art/board/decals/aisle-carpet.png" width="90" height="352" />
 </tile>
 <tile id="23">
  <image source="../../assets/art/board/decals/persian-rug.png" width="176" height="128" />
 </tile>
 <tile id="24">
  <image source="../../assets/art/board/decals/green-rug.png" width="176" height="112" />
 </tile>
 <tile id="25">
  <image source="../../assets/art/board/decals/rag-rug.png" width="144" height="144" />
 </tile>
 <tile id="26">
  <image source="../../assets/art/board/decals/basketball-court.png" width="432" height="240" />
 </tile>
 <tile id="27">
  <image source="../../assets/art/board/decals/medical-emblem.png" width="112" height="112" />
 </tile>
 <tile id="28">
  <image source="../../assets/art/board/decals/sheriff-star.png" width="128" height="128" />
 </tile>
 <tile id="29">
  <image source="../../assets/art/board/decals/hopscotch.png" width="160" height="64" />
 </tile>
</tileset>
