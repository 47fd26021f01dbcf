<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="shops" tilewidth="236" tileheight="244" tilecount="56" columns="0" objectalignment="center">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="1" />
  </properties>
  <image source="../../../assets/art/board/props/shops/grocery-shelves-0.png" width="170" height="108" />
 </tile>
 <tile id="1">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="2" />
  </properties>
  <image source="../../../assets/art/board/props/shops/grocery-shelves-1.png" width="88" height="190" />
 </tile>
 <tile id="2">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="3" />
  </properties>
  <image source="../../../assets/art/board/props/shops/grocery-shelves-2.png" width="170" height="72" />
 </tile>
 <tile id="3">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="0" />
  </properties>
  <image source="../../../assets/art/board/props/shops/grocery-shelves-3.png" width="70" height="190" />
 </tile>
 <tile id="4">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="5" />
  </properties>
  <image source="../../../assets/art/board/props/shops/motor-oil-shelves-0.png" width="148" height="108" />
 </tile>
 <tile id="5">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="6" />
  </properties>
  <image source="../../../assets/art/board/props/shops/motor-oil-shelves-1.png" width="88" height="168" />
 </tile>
 <tile id="6">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="7" />
  </properties>
  <image source="../../../assets/art/board/props/shops/motor-oil-shelves-2.png" width="148" height="74" />
 </tile>
 <tile id="7">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="4" />
  </properties>
  <image source="../../../assets/art/board/props/shops/motor-oil-shelves-3.png" width="70" height="168" />
 </tile>
 <tile id="8">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="9" />
  </properties>
  <image source="../../../assets/art/board/props/shops/produce-stand-0.png" width="128" height="74" />
 </tile>
 <tile id="9">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="10" />
  </properties>
  <image source="../../../assets/art/board/props/shops/produce-stand-1.png" width="68" height="134" />
 </tile>
 <tile id="10">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="11" />
  </properties>
  <image source="../../../assets/art/board/props/shops/produce-stand-2.png" width="128" height="72" />
 </tile>
 <tile id="11">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="8" />
  </properties>
  <image source="../../../assets/art/board/props/shops/produce-stand-3.png" width="68" height="134" />
 </tile>
 <tile id="12">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="13" />
  </properties>
  <image source="../../../assets/art/board/props/shops/shop-counter-0.png" width="148" height="90" />
 </tile>
 <tile id="13">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="14" />
  </properties>
  <image source="../../../assets/art/board/props/shops/shop-counter-1.png" width="76" height="158" />
 </tile>
 <tile id="14">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="15" />
  </properties>
  <image source="../../../assets/art/board/props/shops/shop-counter-2.png" width="148" height="84" />
 </tile>
 <tile id="15">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="12" />
  </properties>
  <image source="../../../assets/art/board/props/shops/shop-counter-3.png" width="76" height="164" />
 </tile>
 <tile id="16">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="17" />
   <property name="light" type="color" value="#ff70a8d0" />
   <property name="light_radius" type="float" value="0.6" />
   <property name="light_height" type="float" value="0.0" />
  </properties>
  <image source="../../../assets/art/board/props/shops/drinks-machine-0.png" width="96" height="112" />
 </tile>
 <tile id="17">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="18" />
   <property name="light" type="color" value="#ff70a8d0" />
   <property name="light_radius" type="float" value="0.6" />
   <property name="light_height" type="float" value="0.0" />
  </properties>
  <image source="../../../assets/art/board/props/shops/drinks-machine-1.png" width="86" height="122" />
 </tile>
 <tile id="18">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="19" />
   <property name="light" type="color" value="#ff70a8d0" />
   <property name="light_radius" type="float" value="0.6" />
   <property name="light_height" type="float" value="0.0" />
  </properties>
  <image source="../../../assets/art/board/props/shops/drinks-machine-2.png" width="96" height="112" />
 </tile>
 <tile id="19">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="16" />
   <property name="light" type="color" value="#ff70a8d0" />
   <property name="light_radius" type="float" value="0.6" />
   <property name="light_height" type="float" value="0.0" />
  </properties>
  <image source="../../../assets/art/board/props/shops/drinks-machine-3.png" width="86" height="122" />
 </tile>
 <tile id="20">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="21" />
  </properties>
  <image source="../../../assets/art/board/props/shops/gun-rack-0.png" width="150" height="104" />
 </tile>
 <tile id="21">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="22" />
  </properties>
  <image source="../../../assets/art/board/props/shops/gun-rack-1.png" width="84" height="170" />
 </tile>
 <tile id="22">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="23" />
  </properties>
  <image source="../../../assets/art/board/props/shops/gun-rack-2.png" width="150" height="74" />
 </tile>
 <tile id="23">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="20" />
  </properties>
  <image source="../../../assets/art/board/props/shops/gun-rack-3.png" width="76" height="170" />
 </tile>
 <tile id="24">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="25" />
  </properties>
  <image source="../../../assets/art/board/props/shops/pistol-case-0.png" width="146" height="80" />
 </tile>
 <tile id="25">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="26" />
  </properties>
  <image source="../../../assets/art/board/props/shops/pistol-case-1.png" width="72" height="148" />
 </tile>
 <tile id="26">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="27" />
  </properties>
  <image source="../../../assets/art/board/props/shops/pistol-case-2.png" width="142" height="78" />
 </tile>
 <tile id="27">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="24" />
  </properties>
  <image source="../../../assets/art/board/props/shops/pistol-case-3.png" width="74" height="162" />
 </tile>
 <tile id="28">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="29" />
  </properties>
  <image source="../../../assets/art/board/props/shops/ammunition-0.png" width="96" height="82" />
 </tile>
 <tile id="29">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="30" />
  </properties>
  <image source="../../../assets/art/board/props/shops/ammunition-1.png" width="82" height="112" />
 </tile>
 <tile id="30">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="31" />
  </properties>
  <image source="../../../assets/art/board/props/shops/ammunition-2.png" width="102" height="82" />
 </tile>
 <tile id="31">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="28" />
  </properties>
  <image source="../../../assets/art/board/props/shops/ammunition-3.png" width="82" height="94" />
 </tile>
 <tile id="32">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="33" />
  </properties>
  <image source="../../../assets/art/board/props/shops/shooting-target-0.png" width="80" height="92" />
 </tile>
 <tile id="33">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="34" />
  </properties>
  <image source="../../../assets/art/board/props/shops/shooting-target-1.png" width="76" height="92" />
 </tile>
 <tile id="34">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="35" />
  </properties>
  <image source="../../../assets/art/board/props/shops/shooting-target-2.png" width="80" height="64" />
 </tile>
 <tile id="35">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="32" />
  </properties>
  <image source="../../../assets/art/board/props/shops/shooting-target-3.png" width="64" height="92" />
 </tile>
 <tile id="36">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="37" />
   <property name="light" type="color" value="#ffd8b070" />
   <property name="light_radius" type="float" value="0.85" />
   <property name="light_height" type="float" value="0.46" />
  </properties>
  <image source="../../../assets/art/board/props/shops/fuel-pump-0.png" width="90" height="102" />
 </tile>
 <tile id="37">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="36" />
   <property name="light" type="color" value="#ffd8b070" />
   <property name="light_radius" type="float" value="0.85" />
   <property name="light_height" type="float" value="0.46" />
  </properties>
  <image source="../../../assets/art/board/props/shops/fuel-pump-1.png" width="72" height="108" />
 </tile>
 <tile id="38">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="39" />
  </properties>
  <image source="../../../assets/art/board/props/shops/fuel-cans-0.png" width="96" height="80" />
 </tile>
 <tile id="39">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="40" />
  </properties>
  <image source="../../../assets/art/board/props/shops/fuel-cans-1.png" width="70" height="86" />
 </tile>
 <tile id="40">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="41" />
  </properties>
  <image source="../../../assets/art/board/props/shops/fuel-cans-2.png" width="82" height="60" />
 </tile>
 <tile id="41">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="38" />
  </properties>
  <image source="../../../assets/art/board/props/shops/fuel-cans-3.png" width="56" height="106" />
 </tile>
 <tile id="42">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="43" />
  </properties>
  <image source="../../../assets/art/board/props/shops/diner-counter-0.png" width="236" height="102" />
 </tile>
 <tile id="43">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="44" />
  </properties>
  <image source="../../../assets/art/board/props/shops/diner-counter-1.png" width="90" height="244" />
 </tile>
 <tile id="44">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="45" />
  </properties>
  <image source="../../../assets/art/board/props/shops/diner-counter-2.png" width="236" height="104" />
 </tile>
 <tile id="45">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="42" />
  </properties>
  <image source="../../../assets/art/board/props/shops/diner-counter-3.png" width="98" height="242" />
 </tile>
 <tile id="46">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="47" />
  </properties>
  <image source="../../../assets/art/board/props/shops/diner-booth-0.png" width="150" height="108" />
 </tile>
 <tile id="47">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="46" />
  </properties>
  <image source="../../../assets/art/board/props/shops/diner-booth-1.png" width="94" height="162" />
 </tile>
 <tile id="48">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="49" />
  </properties>
  <image source="../../../assets/art/board/props/shops/grill-0.png" width="162" height="90" />
 </tile>
 <tile id="49">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="50" />
  </properties>
  <image source="../../../assets/art/board/props/shops/grill-1.png" width="68" height="164" />
 </tile>
 <tile id="50">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="51" />
  </properties>
  <image source="../../../assets/art/board/props/shops/grill-2.png" width="156" height="84" />
 </tile>
 <tile id="51">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="48" />
  </properties>
  <image source="../../../assets/art/board/props/shops/grill-3.png" width="70" height="182" />
 </tile>
 <tile id="52">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="53" />
   <property name="light" type="color" value="#ffff50a0" />
   <property name="light_radius" type="float" value="0.75" />
   <property name="light_height" type="float" value="0.25" />
  </properties>
  <image source="../../../assets/art/board/props/shops/jukebox-0.png" width="84" height="96" />
 </tile>
 <tile id="53">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="54" />
   <property name="light" type="color" value="#ffff50a0" />
   <property name="light_radius" type="float" value="0.75" />
   <property name="light_height" type="float" value="0.25" />
  </properties>
  <image source="../../../assets/art/board/props/shops/jukebox-1.png" width="76" height="100" />
 </tile>
 <tile id="54">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="55" />
   <property name="light" type="color" value="#ffff50a0" />
   <property name="light_radius" type="float" value="0.75" />
   <property name="light_height" type="float" value="0.25" />
  </properties>
  <image source="../../../assets/art/board/props/shops/jukebox-2.png" width="84" height="102" />
 </tile>
 <tile id="55">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="52" />
   <property name="light" type="color" value="#ffff50a0" />
   <property name="light_radius" type="float" value="0.75" />
   <property name="light_height" type="float" value="0.25" />
  </properties>
  <image source="../../../assets/art/board/props/shops/jukebox-3.png" width="80" height="100" />
 </tile>
</tileset>
