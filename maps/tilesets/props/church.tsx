<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="church" tilewidth="150" tileheight="158" tilecount="25" columns="0" objectalignment="center">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="1" />
  </properties>
  <image source="../../../assets/art/board/props/church/pew-0.png" width="150" height="84" />
 </tile>
 <tile id="1">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="2" />
  </properties>
  <image source="../../../assets/art/board/props/church/pew-1.png" width="74" height="158" />
 </tile>
 <tile id="2">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="3" />
  </properties>
  <image source="../../../assets/art/board/props/church/pew-2.png" width="150" height="70" />
 </tile>
 <tile id="3">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="0" />
  </properties>
  <image source="../../../assets/art/board/props/church/pew-3.png" width="60" height="158" />
 </tile>
 <tile id="4">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="5" />
   <property name="light" type="color" value="#ffffb050" />
   <property name="light_radius" type="float" value="0.8" />
   <property name="light_height" type="float" value="0.3" />
  </properties>
  <image source="../../../assets/art/board/props/church/altar-0.png" width="134" height="124" />
 </tile>
 <tile id="5">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="6" />
   <property name="light" type="color" value="#ffffb050" />
   <property name="light_radius" type="float" value="0.8" />
   <property name="light_height" type="float" value="0.3" />
  </properties>
  <image source="../../../assets/art/board/props/church/altar-1.png" width="84" height="148" />
 </tile>
 <tile id="6">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="7" />
   <property name="light" type="color" value="#ffffb050" />
   <property name="light_radius" type="float" value="0.8" />
   <property name="light_height" type="float" value="0.3" />
  </properties>
  <image source="../../../assets/art/board/props/church/altar-2.png" width="134" height="90" />
 </tile>
 <tile id="7">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="4" />
   <property name="light" type="color" value="#ffffb050" />
   <property name="light_radius" type="float" value="0.8" />
   <property name="light_height" type="float" value="0.3" />
  </properties>
  <image source="../../../assets/art/board/props/church/altar-3.png" width="86" height="148" />
 </tile>
 <tile id="8">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="9" />
  </properties>
  <image source="../../../assets/art/board/props/church/organ-0.png" width="128" height="130" />
 </tile>
 <tile id="9">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="10" />
  </properties>
  <image source="../../../assets/art/board/props/church/organ-1.png" width="108" height="150" />
 </tile>
 <tile id="10">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="11" />
  </properties>
  <image source="../../../assets/art/board/props/church/organ-2.png" width="128" height="112" />
 </tile>
 <tile id="11">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="8" />
  </properties>
  <image source="../../../assets/art/board/props/church/organ-3.png" width="114" height="150" />
 </tile>
 <tile id="12">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="12" />
  </properties>
  <image source="../../../assets/art/board/props/church/font-0.png" width="74" height="88" />
 </tile>
 <tile id="13">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="13" />
   <property name="light" type="color" value="#ffffa040" />
   <property name="light_radius" type="float" value="0.6" />
   <property name="light_height" type="float" value="0.32" />
  </properties>
  <image source="../../../assets/art/board/props/church/candle-stand-0.png" width="70" height="94" />
 </tile>
 <tile id="14">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="14" />
  </properties>
  <image source="../../../assets/art/board/props/church/headstone-0.png" width="72" height="100" />
 </tile>
 <tile id="18">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="18" />
  </properties>
  <image source="../../../assets/art/board/props/church/grave-cross-0.png" width="92" height="108" />
 </tile>
 <tile id="22">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="23" />
  </properties>
  <image source="../../../assets/art/board/props/church/tomb-0.png" width="112" height="142" />
 </tile>
 <tile id="23">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="24" />
  </properties>
  <image source="../../../assets/art/board/props/church/tomb-1.png" width="134" height="104" />
 </tile>
 <tile id="24">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="25" />
  </properties>
  <image source="../../../assets/art/board/props/church/tomb-2.png" width="100" height="124" />
 </tile>
 <tile id="25">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="22" />
  </properties>
  <image source="../../../assets/art/board/props/church/tomb-3.png" width="122" height="122" />
 </tile>
 <tile id="26">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="26" />
  </properties>
  <image source="../../../assets/art/board/props/church/obelisk-0.png" width="80" height="120" />
 </tile>
 <tile id="27">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="28" />
  </properties>
  <image source="../../../assets/art/board/props/church/open-coffin-0.png" width="116" height="114" />
 </tile>
 <tile id="28">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="29" />
  </properties>
  <image source="../../../assets/art/board/props/church/open-coffin-1.png" width="112" height="114" />
 </tile>
 <tile id="29">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="30" />
  </properties>
  <image source="../../../assets/art/board/props/church/open-coffin-2.png" width="114" height="114" />
 </tile>
 <tile id="30">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="27" />
  </properties>
  <image source="../../../assets/art/board/props/church/open-coffin-3.png" width="116" height="114" />
 </tile>
</tileset>
