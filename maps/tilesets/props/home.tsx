<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="home" tilewidth="170" tileheight="184" tilecount="36" columns="0" objectalignment="center">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="1" />
  </properties>
  <image source="../../../assets/art/board/props/home/quilted-bed-0.png" width="122" height="182" />
 </tile>
 <tile id="1">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="2" />
  </properties>
  <image source="../../../assets/art/board/props/home/quilted-bed-1.png" width="160" height="142" />
 </tile>
 <tile id="2">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="3" />
  </properties>
  <image source="../../../assets/art/board/props/home/quilted-bed-2.png" width="122" height="162" />
 </tile>
 <tile id="3">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="0" />
  </properties>
  <image source="../../../assets/art/board/props/home/quilted-bed-3.png" width="152" height="142" />
 </tile>
 <tile id="4">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="5" />
  </properties>
  <image source="../../../assets/art/board/props/home/sofa-0.png" width="142" height="100" />
 </tile>
 <tile id="5">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="6" />
  </properties>
  <image source="../../../assets/art/board/props/home/sofa-1.png" width="86" height="148" />
 </tile>
 <tile id="6">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="7" />
  </properties>
  <image source="../../../assets/art/board/props/home/sofa-2.png" width="142" height="80" />
 </tile>
 <tile id="7">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="4" />
  </properties>
  <image source="../../../assets/art/board/props/home/sofa-3.png" width="72" height="148" />
 </tile>
 <tile id="8">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="9" />
  </properties>
  <image source="../../../assets/art/board/props/home/armchair-0.png" width="82" height="98" />
 </tile>
 <tile id="9">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="10" />
  </properties>
  <image source="../../../assets/art/board/props/home/armchair-1.png" width="86" height="88" />
 </tile>
 <tile id="10">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="11" />
  </properties>
  <image source="../../../assets/art/board/props/home/armchair-2.png" width="82" height="78" />
 </tile>
 <tile id="11">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="8" />
  </properties>
  <image source="../../../assets/art/board/props/home/armchair-3.png" width="72" height="88" />
 </tile>
 <tile id="12">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="13" />
   <property name="light" type="color" value="#ffff8030" />
   <property name="light_radius" type="float" value="1.0" />
   <property name="light_height" type="float" value="0.1" />
  </properties>
  <image source="../../../assets/art/board/props/home/fireplace-0.png" width="142" height="98" />
 </tile>
 <tile id="13">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="14" />
   <property name="light" type="color" value="#ffff8030" />
   <property name="light_radius" type="float" value="1.0" />
   <property name="light_height" type="float" value="0.1" />
  </properties>
  <image source="../../../assets/art/board/props/home/fireplace-1.png" width="84" height="162" />
 </tile>
 <tile id="14">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="15" />
   <property name="light" type="color" value="#ffff8030" />
   <property name="light_radius" type="float" value="1.0" />
   <property name="light_height" type="float" value="0.1" />
  </properties>
  <image source="../../../assets/art/board/props/home/fireplace-2.png" width="142" height="84" />
 </tile>
 <tile id="15">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="12" />
   <property name="light" type="color" value="#ffff8030" />
   <property name="light_radius" type="float" value="1.0" />
   <property name="light_height" type="float" value="0.1" />
  </properties>
  <image source="../../../assets/art/board/props/home/fireplace-3.png" width="86" height="162" />
 </tile>
 <tile id="16">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="17" />
  </properties>
  <image source="../../../assets/art/board/props/home/kitchen-range-0.png" width="146" height="94" />
 </tile>
 <tile id="17">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="18" />
  </properties>
  <image source="../../../assets/art/board/props/home/kitchen-range-1.png" width="76" height="154" />
 </tile>
 <tile id="18">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="19" />
  </properties>
  <image source="../../../assets/art/board/props/home/kitchen-range-2.png" width="146" height="86" />
 </tile>
 <tile id="19">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="16" />
  </properties>
  <image source="../../../assets/art/board/props/home/kitchen-range-3.png" width="76" height="156" />
 </tile>
 <tile id="20">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="21" />
  </properties>
  <image source="../../../assets/art/board/props/home/fridge-0.png" width="90" height="112" />
 </tile>
 <tile id="21">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="22" />
  </properties>
  <image source="../../../assets/art/board/props/home/fridge-1.png" width="88" height="116" />
 </tile>
 <tile id="22">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="23" />
  </properties>
  <image source="../../../assets/art/board/props/home/fridge-2.png" width="90" height="112" />
 </tile>
 <tile id="23">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="20" />
  </properties>
  <image source="../../../assets/art/board/props/home/fridge-3.png" width="88" height="116" />
 </tile>
 <tile id="24">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="25" />
  </properties>
  <image source="../../../assets/art/board/props/home/dining-table-0.png" width="170" height="96" />
 </tile>
 <tile id="25">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="24" />
  </properties>
  <image source="../../../assets/art/board/props/home/dining-table-1.png" width="86" height="184" />
 </tile>
 <tile id="26">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="27" />
  </properties>
  <image source="../../../assets/art/board/props/home/bookcase-0.png" width="132" height="98" />
 </tile>
 <tile id="27">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="28" />
  </properties>
  <image source="../../../assets/art/board/props/home/bookcase-1.png" width="76" height="158" />
 </tile>
 <tile id="28">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="29" />
  </properties>
  <image source="../../../assets/art/board/props/home/bookcase-2.png" width="132" height="92" />
 </tile>
 <tile id="29">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="26" />
  </properties>
  <image source="../../../assets/art/board/props/home/bookcase-3.png" width="70" height="158" />
 </tile>
 <tile id="30">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="30" />
  </properties>
  <image source="../../../assets/art/board/props/home/pot-plant-0.png" width="76" height="92" />
 </tile>
 <tile id="31">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="31" />
   <property name="light" type="color" value="#ffffc070" />
   <property name="light_radius" type="float" value="0.7" />
   <property name="light_height" type="float" value="0.38" />
  </properties>
  <image source="../../../assets/art/board/props/home/standard-lamp-0.png" width="74" height="98" />
 </tile>
 <tile id="32">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="33" />
  </properties>
  <image source="../../../assets/art/board/props/home/fallen-chair-0.png" width="66" height="114" />
 </tile>
 <tile id="33">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="34" />
  </properties>
  <image source="../../../assets/art/board/props/home/fallen-chair-1.png" width="106" height="74" />
 </tile>
 <tile id="34">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="35" />
  </properties>
  <image source="../../../assets/art/board/props/home/fallen-chair-2.png" width="66" height="98" />
 </tile>
 <tile id="35">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="32" />
  </properties>
  <image source="../../../assets/art/board/props/home/fallen-chair-3.png" width="94" height="74" />
 </tile>
</tileset>
