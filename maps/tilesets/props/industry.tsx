<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="industry" tilewidth="206" tileheight="212" tilecount="44" columns="0" objectalignment="center">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="1" />
  </properties>
  <image source="../../../assets/art/board/props/industry/crates-0.png" width="120" height="114" />
 </tile>
 <tile id="1">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="2" />
  </properties>
  <image source="../../../assets/art/board/props/industry/crates-1.png" width="102" height="130" />
 </tile>
 <tile id="2">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="3" />
  </properties>
  <image source="../../../assets/art/board/props/industry/crates-2.png" width="118" height="90" />
 </tile>
 <tile id="3">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="0" />
  </properties>
  <image source="../../../assets/art/board/props/industry/crates-3.png" width="80" height="128" />
 </tile>
 <tile id="4">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="5" />
  </properties>
  <image source="../../../assets/art/board/props/industry/oil-drums-0.png" width="110" height="102" />
 </tile>
 <tile id="5">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="4" />
  </properties>
  <image source="../../../assets/art/board/props/industry/oil-drums-1.png" width="88" height="122" />
 </tile>
 <tile id="6">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="7" />
   <property name="light" type="color" value="#ff50b018" />
   <property name="light_radius" type="float" value="0.8" />
   <property name="light_height" type="float" value="0.0" />
  </properties>
  <image source="../../../assets/art/board/props/industry/leaking-drums-0.png" width="112" height="114" />
 </tile>
 <tile id="7">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="8" />
   <property name="light" type="color" value="#ff50b018" />
   <property name="light_radius" type="float" value="0.8" />
   <property name="light_height" type="float" value="0.0" />
  </properties>
  <image source="../../../assets/art/board/props/industry/leaking-drums-1.png" width="102" height="128" />
 </tile>
 <tile id="8">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="9" />
   <property name="light" type="color" value="#ff50b018" />
   <property name="light_radius" type="float" value="0.8" />
   <property name="light_height" type="float" value="0.0" />
  </properties>
  <image source="../../../assets/art/board/props/industry/leaking-drums-2.png" width="114" height="102" />
 </tile>
 <tile id="9">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="6" />
   <property name="light" type="color" value="#ff50b018" />
   <property name="light_radius" type="float" value="0.8" />
   <property name="light_height" type="float" value="0.0" />
  </properties>
  <image source="../../../assets/art/board/props/industry/leaking-drums-3.png" width="102" height="114" />
 </tile>
 <tile id="10">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="11" />
  </properties>
  <image source="../../../assets/art/board/props/industry/tyres-0.png" width="104" height="96" />
 </tile>
 <tile id="11">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="10" />
  </properties>
  <image source="../../../assets/art/board/props/industry/tyres-1.png" width="86" height="112" />
 </tile>
 <tile id="12">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="13" />
  </properties>
  <image source="../../../assets/art/board/props/industry/workbench-0.png" width="162" height="114" />
 </tile>
 <tile id="13">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="14" />
  </properties>
  <image source="../../../assets/art/board/props/industry/workbench-1.png" width="90" height="188" />
 </tile>
 <tile id="14">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="15" />
  </properties>
  <image source="../../../assets/art/board/props/industry/workbench-2.png" width="162" height="102" />
 </tile>
 <tile id="15">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="12" />
  </properties>
  <image source="../../../assets/art/board/props/industry/workbench-3.png" width="88" height="188" />
 </tile>
 <tile id="16">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="17" />
  </properties>
  <image source="../../../assets/art/board/props/industry/tool-chest-0.png" width="88" height="80" />
 </tile>
 <tile id="17">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="18" />
  </properties>
  <image source="../../../assets/art/board/props/industry/tool-chest-1.png" width="68" height="102" />
 </tile>
 <tile id="18">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="19" />
  </properties>
  <image source="../../../assets/art/board/props/industry/tool-chest-2.png" width="88" height="84" />
 </tile>
 <tile id="19">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="16" />
  </properties>
  <image source="../../../assets/art/board/props/industry/tool-chest-3.png" width="74" height="102" />
 </tile>
 <tile id="20">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="21" />
  </properties>
  <image source="../../../assets/art/board/props/industry/generator-0.png" width="156" height="114" />
 </tile>
 <tile id="21">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="22" />
  </properties>
  <image source="../../../assets/art/board/props/industry/generator-1.png" width="88" height="172" />
 </tile>
 <tile id="22">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="23" />
  </properties>
  <image source="../../../assets/art/board/props/industry/generator-2.png" width="154" height="98" />
 </tile>
 <tile id="23">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="20" />
  </properties>
  <image source="../../../assets/art/board/props/industry/generator-3.png" width="86" height="186" />
 </tile>
 <tile id="24">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="24" />
   <property name="light" type="color" value="#ff48a818" />
   <property name="light_radius" type="float" value="0.9" />
   <property name="light_height" type="float" value="0.3" />
  </properties>
  <image source="../../../assets/art/board/props/industry/chemical-vat-0.png" width="136" height="132" />
 </tile>
 <tile id="25">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="26" />
  </properties>
  <image source="../../../assets/art/board/props/industry/conveyor-0.png" width="206" height="112" />
 </tile>
 <tile id="26">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="25" />
  </properties>
  <image source="../../../assets/art/board/props/industry/conveyor-1.png" width="96" height="212" />
 </tile>
 <tile id="27">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="28" />
  </properties>
  <image source="../../../assets/art/board/props/industry/control-panel-0.png" width="134" height="90" />
 </tile>
 <tile id="28">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="29" />
  </properties>
  <image source="../../../assets/art/board/props/industry/control-panel-1.png" width="76" height="148" />
 </tile>
 <tile id="29">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="30" />
  </properties>
  <image source="../../../assets/art/board/props/industry/control-panel-2.png" width="134" height="76" />
 </tile>
 <tile id="30">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="27" />
  </properties>
  <image source="../../../assets/art/board/props/industry/control-panel-3.png" width="68" height="150" />
 </tile>
 <tile id="31">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="32" />
  </properties>
  <image source="../../../assets/art/board/props/industry/pipework-0.png" width="154" height="80" />
 </tile>
 <tile id="32">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="31" />
  </properties>
  <image source="../../../assets/art/board/props/industry/pipework-1.png" width="70" height="162" />
 </tile>
 <tile id="33">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="34" />
  </properties>
  <image source="../../../assets/art/board/props/industry/scrap-heap-0.png" width="134" height="96" />
 </tile>
 <tile id="34">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="35" />
  </properties>
  <image source="../../../assets/art/board/props/industry/scrap-heap-1.png" width="94" height="134" />
 </tile>
 <tile id="35">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="36" />
  </properties>
  <image source="../../../assets/art/board/props/industry/scrap-heap-2.png" width="134" height="104" />
 </tile>
 <tile id="36">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="33" />
  </properties>
  <image source="../../../assets/art/board/props/industry/scrap-heap-3.png" width="102" height="134" />
 </tile>
 <tile id="37">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="38" />
  </properties>
  <image source="../../../assets/art/board/props/industry/dead-appliances-0.png" width="118" height="94" />
 </tile>
 <tile id="38">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="39" />
  </properties>
  <image source="../../../assets/art/board/props/industry/dead-appliances-1.png" width="84" height="120" />
 </tile>
 <tile id="39">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="40" />
  </properties>
  <image source="../../../assets/art/board/props/industry/dead-appliances-2.png" width="110" height="80" />
 </tile>
 <tile id="40">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="37" />
  </properties>
  <image source="../../../assets/art/board/props/industry/dead-appliances-3.png" width="70" height="120" />
 </tile>
 <tile id="41">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="42" />
  </properties>
  <image source="../../../assets/art/board/props/industry/pallet-0.png" width="82" height="78" />
 </tile>
 <tile id="42">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="41" />
  </properties>
  <image source="../../../assets/art/board/props/industry/pallet-1.png" width="76" height="88" />
 </tile>
 <tile id="43">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="43" />
  </properties>
  <image source="../../../assets/art/board/props/industry/windsock-0.png" width="170" height="136" />
 </tile>
</tileset>
