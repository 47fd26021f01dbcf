<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="hospital" tilewidth="158" tileheight="178" tilecount="31" columns="0" objectalignment="center">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="1" />
  </properties>
  <image source="../../../assets/art/board/props/hospital/ward-bed-0.png" width="104" height="178" />
 </tile>
 <tile id="1">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="2" />
  </properties>
  <image source="../../../assets/art/board/props/hospital/ward-bed-1.png" width="158" height="124" />
 </tile>
 <tile id="2">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="3" />
  </properties>
  <image source="../../../assets/art/board/props/hospital/ward-bed-2.png" width="104" height="162" />
 </tile>
 <tile id="3">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="0" />
  </properties>
  <image source="../../../assets/art/board/props/hospital/ward-bed-3.png" width="150" height="124" />
 </tile>
 <tile id="4">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="5" />
  </properties>
  <image source="../../../assets/art/board/props/hospital/bloody-bed-0.png" width="104" height="178" />
 </tile>
 <tile id="5">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="6" />
  </properties>
  <image source="../../../assets/art/board/props/hospital/bloody-bed-1.png" width="158" height="124" />
 </tile>
 <tile id="6">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="7" />
  </properties>
  <image source="../../../assets/art/board/props/hospital/bloody-bed-2.png" width="104" height="162" />
 </tile>
 <tile id="7">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="4" />
  </properties>
  <image source="../../../assets/art/board/props/hospital/bloody-bed-3.png" width="150" height="124" />
 </tile>
 <tile id="8">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="9" />
  </properties>
  <image source="../../../assets/art/board/props/hospital/mortuary-slab-0.png" width="102" height="148" />
 </tile>
 <tile id="9">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="10" />
  </properties>
  <image source="../../../assets/art/board/props/hospital/mortuary-slab-1.png" width="144" height="96" />
 </tile>
 <tile id="10">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="11" />
  </properties>
  <image source="../../../assets/art/board/props/hospital/mortuary-slab-2.png" width="94" height="154" />
 </tile>
 <tile id="11">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="8" />
  </properties>
  <image source="../../../assets/art/board/props/hospital/mortuary-slab-3.png" width="144" height="110" />
 </tile>
 <tile id="12">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="13" />
  </properties>
  <image source="../../../assets/art/board/props/hospital/mortuary-drawers-0.png" width="152" height="126" />
 </tile>
 <tile id="13">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="14" />
  </properties>
  <image source="../../../assets/art/board/props/hospital/mortuary-drawers-1.png" width="122" height="170" />
 </tile>
 <tile id="14">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="15" />
  </properties>
  <image source="../../../assets/art/board/props/hospital/mortuary-drawers-2.png" width="152" height="142" />
 </tile>
 <tile id="15">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="12" />
  </properties>
  <image source="../../../assets/art/board/props/hospital/mortuary-drawers-3.png" width="136" height="170" />
 </tile>
 <tile id="16">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="17" />
  </properties>
  <image source="../../../assets/art/board/props/hospital/medicine-cabinet-0.png" width="124" height="86" />
 </tile>
 <tile id="17">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="18" />
  </properties>
  <image source="../../../assets/art/board/props/hospital/medicine-cabinet-1.png" width="70" height="136" />
 </tile>
 <tile id="18">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="19" />
  </properties>
  <image source="../../../assets/art/board/props/hospital/medicine-cabinet-2.png" width="124" height="82" />
 </tile>
 <tile id="19">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="16" />
  </properties>
  <image source="../../../assets/art/board/props/hospital/medicine-cabinet-3.png" width="72" height="136" />
 </tile>
 <tile id="20">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="21" />
   <property name="light" type="color" value="#ff308858" />
   <property name="light_radius" type="float" value="0.5" />
   <property name="light_height" type="float" value="0.0" />
  </properties>
  <image source="../../../assets/art/board/props/hospital/heart-monitor-0.png" width="68" height="68" />
 </tile>
 <tile id="21">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="22" />
   <property name="light" type="color" value="#ff308858" />
   <property name="light_radius" type="float" value="0.5" />
   <property name="light_height" type="float" value="0.0" />
  </properties>
  <image source="../../../assets/art/board/props/hospital/heart-monitor-1.png" width="58" height="86" />
 </tile>
 <tile id="22">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="23" />
   <property name="light" type="color" value="#ff308858" />
   <property name="light_radius" type="float" value="0.5" />
   <property name="light_height" type="float" value="0.0" />
  </properties>
  <image source="../../../assets/art/board/props/hospital/heart-monitor-2.png" width="68" height="70" />
 </tile>
 <tile id="23">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="20" />
   <property name="light" type="color" value="#ff308858" />
   <property name="light_radius" type="float" value="0.5" />
   <property name="light_height" type="float" value="0.0" />
  </properties>
  <image source="../../../assets/art/board/props/hospital/heart-monitor-3.png" width="62" height="86" />
 </tile>
 <tile id="24">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="24" />
  </properties>
  <image source="../../../assets/art/board/props/hospital/drip-stand-0.png" width="76" height="92" />
 </tile>
 <tile id="25">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="26" />
  </properties>
  <image source="../../../assets/art/board/props/hospital/wheelchair-0.png" width="80" height="130" />
 </tile>
 <tile id="26">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="27" />
  </properties>
  <image source="../../../assets/art/board/props/hospital/wheelchair-1.png" width="108" height="118" />
 </tile>
 <tile id="27">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="28" />
  </properties>
  <image source="../../../assets/art/board/props/hospital/wheelchair-2.png" width="98" height="96" />
 </tile>
 <tile id="28">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="25" />
  </properties>
  <image source="../../../assets/art/board/props/hospital/wheelchair-3.png" width="80" height="90" />
 </tile>
 <tile id="29">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="30" />
  </properties>
  <image source="../../../assets/art/board/props/hospital/instrument-trolley-0.png" width="82" height="76" />
 </tile>
 <tile id="30">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="29" />
  </properties>
  <image source="../../../assets/art/board/props/hospital/instrument-trolley-1.png" width="66" height="92" />
 </tile>
</tileset>
