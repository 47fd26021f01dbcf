<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="street" tilewidth="196" tileheight="214" tilecount="46" columns="0" objectalignment="center">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="0" />
   <property name="light" type="color" value="#ffffc474" />
   <property name="light_radius" type="float" value="1.5" />
   <property name="light_height" type="float" value="0.8" />
  </properties>
  <image source="../../../assets/art/board/props/street/street-lamp-0.png" width="122" height="186" />
 </tile>
 <tile id="1">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="2" />
  </properties>
  <image source="../../../assets/art/board/props/street/bench-0.png" width="120" height="88" />
 </tile>
 <tile id="2">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="3" />
  </properties>
  <image source="../../../assets/art/board/props/street/bench-1.png" width="76" height="134" />
 </tile>
 <tile id="3">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="4" />
  </properties>
  <image source="../../../assets/art/board/props/street/bench-2.png" width="120" height="66" />
 </tile>
 <tile id="4">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="1" />
  </properties>
  <image source="../../../assets/art/board/props/street/bench-3.png" width="58" height="134" />
 </tile>
 <tile id="5">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="5" />
  </properties>
  <image source="../../../assets/art/board/props/street/hydrant-0.png" width="52" height="52" />
 </tile>
 <tile id="6">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="7" />
  </properties>
  <image source="../../../assets/art/board/props/street/mailbox-0.png" width="68" height="70" />
 </tile>
 <tile id="7">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="8" />
  </properties>
  <image source="../../../assets/art/board/props/street/mailbox-1.png" width="60" height="82" />
 </tile>
 <tile id="8">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="9" />
  </properties>
  <image source="../../../assets/art/board/props/street/mailbox-2.png" width="68" height="74" />
 </tile>
 <tile id="9">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="6" />
  </properties>
  <image source="../../../assets/art/board/props/street/mailbox-3.png" width="62" height="82" />
 </tile>
 <tile id="10">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="11" />
  </properties>
  <image source="../../../assets/art/board/props/street/dustbins-0.png" width="110" height="86" />
 </tile>
 <tile id="11">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="12" />
  </properties>
  <image source="../../../assets/art/board/props/street/dustbins-1.png" width="86" height="106" />
 </tile>
 <tile id="12">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="13" />
  </properties>
  <image source="../../../assets/art/board/props/street/dustbins-2.png" width="104" height="86" />
 </tile>
 <tile id="13">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="10" />
  </properties>
  <image source="../../../assets/art/board/props/street/dustbins-3.png" width="88" height="108" />
 </tile>
 <tile id="14">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="15" />
  </properties>
  <image source="../../../assets/art/board/props/street/dumpster-0.png" width="124" height="104" />
 </tile>
 <tile id="15">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="16" />
  </properties>
  <image source="../../../assets/art/board/props/street/dumpster-1.png" width="90" height="140" />
 </tile>
 <tile id="16">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="17" />
  </properties>
  <image source="../../../assets/art/board/props/street/dumpster-2.png" width="126" height="104" />
 </tile>
 <tile id="17">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="14" />
  </properties>
  <image source="../../../assets/art/board/props/street/dumpster-3.png" width="90" height="140" />
 </tile>
 <tile id="18">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="19" />
   <property name="light" type="color" value="#ff6088b0" />
   <property name="light_radius" type="float" value="0.7" />
   <property name="light_height" type="float" value="0.5" />
  </properties>
  <image source="../../../assets/art/board/props/street/phone-box-0.png" width="104" height="142" />
 </tile>
 <tile id="19">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="20" />
   <property name="light" type="color" value="#ff6088b0" />
   <property name="light_radius" type="float" value="0.7" />
   <property name="light_height" type="float" value="0.5" />
  </properties>
  <image source="../../../assets/art/board/props/street/phone-box-1.png" width="104" height="142" />
 </tile>
 <tile id="20">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="21" />
   <property name="light" type="color" value="#ff6088b0" />
   <property name="light_radius" type="float" value="0.7" />
   <property name="light_height" type="float" value="0.5" />
  </properties>
  <image source="../../../assets/art/board/props/street/phone-box-2.png" width="104" height="142" />
 </tile>
 <tile id="21">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="18" />
   <property name="light" type="color" value="#ff6088b0" />
   <property name="light_radius" type="float" value="0.7" />
   <property name="light_height" type="float" value="0.5" />
  </properties>
  <image source="../../../assets/art/board/props/street/phone-box-3.png" width="104" height="142" />
 </tile>
 <tile id="22">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="23" />
   <property name="light" type="color" value="#ffff8820" />
   <property name="light_radius" type="float" value="0.55" />
   <property name="light_height" type="float" value="0.3" />
  </properties>
  <image source="../../../assets/art/board/props/street/road-barrier-0.png" width="126" height="66" />
 </tile>
 <tile id="23">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="22" />
   <property name="light" type="color" value="#ffff8820" />
   <property name="light_radius" type="float" value="0.55" />
   <property name="light_height" type="float" value="0.3" />
  </properties>
  <image source="../../../assets/art/board/props/street/road-barrier-1.png" width="50" height="134" />
 </tile>
 <tile id="24">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="25" />
  </properties>
  <image source="../../../assets/art/board/props/street/traffic-cones-0.png" width="78" height="54" />
 </tile>
 <tile id="25">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="24" />
  </properties>
  <image source="../../../assets/art/board/props/street/traffic-cones-1.png" width="52" height="78" />
 </tile>
 <tile id="26">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="26" />
  </properties>
  <image source="../../../assets/art/board/props/street/road-sign-0.png" width="120" height="102" />
 </tile>
 <tile id="27">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="28" />
  </properties>
  <image source="../../../assets/art/board/props/street/picket-fence-0.png" width="172" height="58" />
 </tile>
 <tile id="28">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="27" />
  </properties>
  <image source="../../../assets/art/board/props/street/picket-fence-1.png" width="48" height="178" />
 </tile>
 <tile id="29">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="30" />
  </properties>
  <image source="../../../assets/art/board/props/street/iron-railing-0.png" width="196" height="70" />
 </tile>
 <tile id="30">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="29" />
  </properties>
  <image source="../../../assets/art/board/props/street/iron-railing-1.png" width="52" height="214" />
 </tile>
 <tile id="31">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="31" />
   <property name="light" type="color" value="#ff406878" />
   <property name="light_radius" type="float" value="0.7" />
   <property name="light_height" type="float" value="0.0" />
  </properties>
  <image source="../../../assets/art/board/props/street/fountain-0.png" width="124" height="122" />
 </tile>
 <tile id="32">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="33" />
  </properties>
  <image source="../../../assets/art/board/props/street/memorial-cannon-0.png" width="86" height="106" />
 </tile>
 <tile id="33">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="34" />
  </properties>
  <image source="../../../assets/art/board/props/street/memorial-cannon-1.png" width="100" height="94" />
 </tile>
 <tile id="34">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="35" />
  </properties>
  <image source="../../../assets/art/board/props/street/memorial-cannon-2.png" width="86" height="138" />
 </tile>
 <tile id="35">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="32" />
  </properties>
  <image source="../../../assets/art/board/props/street/memorial-cannon-3.png" width="122" height="94" />
 </tile>
 <tile id="36">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="36" />
  </properties>
  <image source="../../../assets/art/board/props/street/flagpole-0.png" width="194" height="190" />
 </tile>
 <tile id="37">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="37" />
   <property name="light" type="color" value="#ffff7820" />
   <property name="light_radius" type="float" value="1.1" />
   <property name="light_height" type="float" value="0.36" />
  </properties>
  <image source="../../../assets/art/board/props/street/burning-barrel-0.png" width="74" height="90" />
 </tile>
 <tile id="38">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="39" />
  </properties>
  <image source="../../../assets/art/board/props/street/newspaper-boxes-0.png" width="82" height="96" />
 </tile>
 <tile id="39">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="40" />
  </properties>
  <image source="../../../assets/art/board/props/street/newspaper-boxes-1.png" width="96" height="90" />
 </tile>
 <tile id="40">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="41" />
  </properties>
  <image source="../../../assets/art/board/props/street/newspaper-boxes-2.png" width="82" height="96" />
 </tile>
 <tile id="41">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="38" />
  </properties>
  <image source="../../../assets/art/board/props/street/newspaper-boxes-3.png" width="96" height="90" />
 </tile>
 <tile id="42">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="43" />
  </properties>
  <image source="../../../assets/art/board/props/street/bicycle-0.png" width="100" height="88" />
 </tile>
 <tile id="43">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="44" />
  </properties>
  <image source="../../../assets/art/board/props/street/bicycle-1.png" width="88" height="98" />
 </tile>
 <tile id="44">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="45" />
  </properties>
  <image source="../../../assets/art/board/props/street/bicycle-2.png" width="100" height="84" />
 </tile>
 <tile id="45">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="42" />
  </properties>
  <image source="../../../assets/art/board/props/street/bicycle-3.png" width="80" height="98" />
 </tile>
</tileset>
