<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="outposts" tilewidth="220" tileheight="246" tilecount="13" columns="0" objectalignment="center">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="0" />
   <property name="light" type="color" value="#ffff3020" />
   <property name="light_radius" type="float" value="0.6" />
   <property name="light_height" type="float" value="1.15" />
  </properties>
  <image source="../../../assets/art/board/props/outposts/radio-mast-0.png" width="196" height="246" />
 </tile>
 <tile id="1">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="2" />
  </properties>
  <image source="../../../assets/art/board/props/outposts/stone-crusher-0.png" width="220" height="148" />
 </tile>
 <tile id="2">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="3" />
  </properties>
  <image source="../../../assets/art/board/props/outposts/stone-crusher-1.png" width="128" height="236" />
 </tile>
 <tile id="3">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="4" />
  </properties>
  <image source="../../../assets/art/board/props/outposts/stone-crusher-2.png" width="220" height="148" />
 </tile>
 <tile id="4">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="1" />
  </properties>
  <image source="../../../assets/art/board/props/outposts/stone-crusher-3.png" width="128" height="218" />
 </tile>
 <tile id="5">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="6" />
  </properties>
  <image source="../../../assets/art/board/props/outposts/headframe-0.png" width="148" height="164" />
 </tile>
 <tile id="6">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="5" />
  </properties>
  <image source="../../../assets/art/board/props/outposts/headframe-1.png" width="146" height="184" />
 </tile>
 <tile id="7">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="8" />
  </properties>
  <image source="../../../assets/art/board/props/outposts/ore-cart-0.png" width="84" height="76" />
 </tile>
 <tile id="8">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="7" />
  </properties>
  <image source="../../../assets/art/board/props/outposts/ore-cart-1.png" width="70" height="90" />
 </tile>
 <tile id="9">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="9" />
  </properties>
  <image source="../../../assets/art/board/props/outposts/spoil-heap-0.png" width="98" height="102" />
 </tile>
 <tile id="10">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="11" />
  </properties>
  <image source="../../../assets/art/board/props/outposts/fuel-tank-0.png" width="158" height="98" />
 </tile>
 <tile id="11">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="10" />
  </properties>
  <image source="../../../assets/art/board/props/outposts/fuel-tank-1.png" width="84" height="172" />
 </tile>
 <tile id="12">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="12" />
   <property name="light" type="color" value="#ffd8b068" />
   <property name="light_radius" type="float" value="0.5" />
   <property name="light_height" type="float" value="0.06" />
  </properties>
  <image source="../../../assets/art/board/props/outposts/runway-light-0.png" width="34" height="34" />
 </tile>
</tileset>
