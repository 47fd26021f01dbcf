<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="factory" tilewidth="190" tileheight="196" tilecount="18" columns="0" objectalignment="center">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="1" />
  </properties>
  <image source="../../../assets/art/board/props/factory/assembly-belt-0.png" width="190" height="82" />
 </tile>
 <tile id="1">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="0" />
  </properties>
  <image source="../../../assets/art/board/props/factory/assembly-belt-1.png" width="76" height="196" />
 </tile>
 <tile id="2">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="3" />
   <property name="light" type="color" value="#ff803018" />
   <property name="light_radius" type="float" value="0.6" />
   <property name="light_height" type="float" value="0.45" />
  </properties>
  <image source="../../../assets/art/board/props/factory/stamping-press-0.png" width="114" height="136" />
 </tile>
 <tile id="3">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="2" />
   <property name="light" type="color" value="#ff803018" />
   <property name="light_radius" type="float" value="0.6" />
   <property name="light_height" type="float" value="0.45" />
  </properties>
  <image source="../../../assets/art/board/props/factory/stamping-press-1.png" width="112" height="138" />
 </tile>
 <tile id="4">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="5" />
   <property name="light" type="color" value="#ffff6820" />
   <property name="light_radius" type="float" value="1.0" />
   <property name="light_height" type="float" value="0.15" />
  </properties>
  <image source="../../../assets/art/board/props/factory/furnace-0.png" width="138" height="164" />
 </tile>
 <tile id="5">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="6" />
   <property name="light" type="color" value="#ffff6820" />
   <property name="light_radius" type="float" value="1.0" />
   <property name="light_height" type="float" value="0.15" />
  </properties>
  <image source="../../../assets/art/board/props/factory/furnace-1.png" width="128" height="118" />
 </tile>
 <tile id="6">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="7" />
   <property name="light" type="color" value="#ffff6820" />
   <property name="light_radius" type="float" value="1.0" />
   <property name="light_height" type="float" value="0.15" />
  </properties>
  <image source="../../../assets/art/board/props/factory/furnace-2.png" width="106" height="120" />
 </tile>
 <tile id="7">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="4" />
   <property name="light" type="color" value="#ffff6820" />
   <property name="light_radius" type="float" value="1.0" />
   <property name="light_height" type="float" value="0.15" />
  </properties>
  <image source="../../../assets/art/board/props/factory/furnace-3.png" width="106" height="174" />
 </tile>
 <tile id="8">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="9" />
  </properties>
  <image source="../../../assets/art/board/props/factory/metal-lathe-0.png" width="140" height="96" />
 </tile>
 <tile id="9">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="10" />
  </properties>
  <image source="../../../assets/art/board/props/factory/metal-lathe-1.png" width="80" height="170" />
 </tile>
 <tile id="10">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="11" />
  </properties>
  <image source="../../../assets/art/board/props/factory/metal-lathe-2.png" width="152" height="96" />
 </tile>
 <tile id="11">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="8" />
  </properties>
  <image source="../../../assets/art/board/props/factory/metal-lathe-3.png" width="82" height="156" />
 </tile>
 <tile id="12">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="13" />
  </properties>
  <image source="../../../assets/art/board/props/factory/cog-pallet-0.png" width="86" height="78" />
 </tile>
 <tile id="13">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="12" />
  </properties>
  <image source="../../../assets/art/board/props/factory/cog-pallet-1.png" width="76" height="94" />
 </tile>
 <tile id="14">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="15" />
  </properties>
  <image source="../../../assets/art/board/props/factory/forklift-0.png" width="160" height="120" />
 </tile>
 <tile id="15">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="16" />
  </properties>
  <image source="../../../assets/art/board/props/factory/forklift-1.png" width="92" height="156" />
 </tile>
 <tile id="16">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="17" />
  </properties>
  <image source="../../../assets/art/board/props/factory/forklift-2.png" width="154" height="120" />
 </tile>
 <tile id="17">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="14" />
  </properties>
  <image source="../../../assets/art/board/props/factory/forklift-3.png" width="92" height="174" />
 </tile>
</tileset>
