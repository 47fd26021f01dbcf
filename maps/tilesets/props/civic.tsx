<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="civic" tilewidth="190" tileheight="218" tilecount="61" columns="0" objectalignment="center">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="1" />
  </properties>
  <image source="../../../assets/art/board/props/civic/office-desk-0.png" width="130" height="144" />
 </tile>
 <tile id="1">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="2" />
  </properties>
  <image source="../../../assets/art/board/props/civic/office-desk-1.png" width="138" height="144" />
 </tile>
 <tile id="2">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="3" />
  </properties>
  <image source="../../../assets/art/board/props/civic/office-desk-2.png" width="130" height="176" />
 </tile>
 <tile id="3">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="0" />
  </properties>
  <image source="../../../assets/art/board/props/civic/office-desk-3.png" width="160" height="138" />
 </tile>
 <tile id="4">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="5" />
  </properties>
  <image source="../../../assets/art/board/props/civic/filing-cabinets-0.png" width="104" height="96" />
 </tile>
 <tile id="5">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="6" />
  </properties>
  <image source="../../../assets/art/board/props/civic/filing-cabinets-1.png" width="90" height="124" />
 </tile>
 <tile id="6">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="7" />
  </properties>
  <image source="../../../assets/art/board/props/civic/filing-cabinets-2.png" width="104" height="112" />
 </tile>
 <tile id="7">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="4" />
  </properties>
  <image source="../../../assets/art/board/props/civic/filing-cabinets-3.png" width="104" height="124" />
 </tile>
 <tile id="8">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="9" />
  </properties>
  <image source="../../../assets/art/board/props/civic/police-radio-0.png" width="118" height="128" />
 </tile>
 <tile id="9">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="10" />
  </properties>
  <image source="../../../assets/art/board/props/civic/police-radio-1.png" width="88" height="134" />
 </tile>
 <tile id="10">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="11" />
  </properties>
  <image source="../../../assets/art/board/props/civic/police-radio-2.png" width="118" height="86" />
 </tile>
 <tile id="11">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="8" />
  </properties>
  <image source="../../../assets/art/board/props/civic/police-radio-3.png" width="72" height="138" />
 </tile>
 <tile id="12">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="13" />
  </properties>
  <image source="../../../assets/art/board/props/civic/jail-cell-0.png" width="138" height="142" />
 </tile>
 <tile id="13">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="14" />
  </properties>
  <image source="../../../assets/art/board/props/civic/jail-cell-1.png" width="116" height="196" />
 </tile>
 <tile id="14">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="15" />
  </properties>
  <image source="../../../assets/art/board/props/civic/jail-cell-2.png" width="172" height="130" />
 </tile>
 <tile id="15">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="12" />
  </properties>
  <image source="../../../assets/art/board/props/civic/jail-cell-3.png" width="108" height="150" />
 </tile>
 <tile id="16">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="17" />
  </properties>
  <image source="../../../assets/art/board/props/civic/lockers-0.png" width="162" height="98" />
 </tile>
 <tile id="17">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="18" />
  </properties>
  <image source="../../../assets/art/board/props/civic/lockers-1.png" width="74" height="186" />
 </tile>
 <tile id="18">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="19" />
  </properties>
  <image source="../../../assets/art/board/props/civic/lockers-2.png" width="162" height="98" />
 </tile>
 <tile id="19">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="16" />
  </properties>
  <image source="../../../assets/art/board/props/civic/lockers-3.png" width="76" height="186" />
 </tile>
 <tile id="20">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="21" />
  </properties>
  <image source="../../../assets/art/board/props/civic/waiting-chairs-0.png" width="124" height="92" />
 </tile>
 <tile id="21">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="22" />
  </properties>
  <image source="../../../assets/art/board/props/civic/waiting-chairs-1.png" width="76" height="140" />
 </tile>
 <tile id="22">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="23" />
  </properties>
  <image source="../../../assets/art/board/props/civic/waiting-chairs-2.png" width="122" height="60" />
 </tile>
 <tile id="23">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="20" />
  </properties>
  <image source="../../../assets/art/board/props/civic/waiting-chairs-3.png" width="54" height="140" />
 </tile>
 <tile id="24">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="25" />
  </properties>
  <image source="../../../assets/art/board/props/civic/vault-0.png" width="138" height="148" />
 </tile>
 <tile id="25">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="26" />
  </properties>
  <image source="../../../assets/art/board/props/civic/vault-1.png" width="144" height="162" />
 </tile>
 <tile id="26">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="27" />
  </properties>
  <image source="../../../assets/art/board/props/civic/vault-2.png" width="138" height="168" />
 </tile>
 <tile id="27">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="24" />
  </properties>
  <image source="../../../assets/art/board/props/civic/vault-3.png" width="156" height="162" />
 </tile>
 <tile id="28">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="29" />
  </properties>
  <image source="../../../assets/art/board/props/civic/teller-counter-0.png" width="190" height="90" />
 </tile>
 <tile id="29">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="30" />
  </properties>
  <image source="../../../assets/art/board/props/civic/teller-counter-1.png" width="76" height="218" />
 </tile>
 <tile id="30">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="31" />
  </properties>
  <image source="../../../assets/art/board/props/civic/teller-counter-2.png" width="190" height="92" />
 </tile>
 <tile id="31">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="28" />
  </properties>
  <image source="../../../assets/art/board/props/civic/teller-counter-3.png" width="76" height="218" />
 </tile>
 <tile id="32">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="32" />
  </properties>
  <image source="../../../assets/art/board/props/civic/money-bags-0.png" width="80" height="70" />
 </tile>
 <tile id="33">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="34" />
  </properties>
  <image source="../../../assets/art/board/props/civic/school-desk-0.png" width="74" height="84" />
 </tile>
 <tile id="34">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="35" />
  </properties>
  <image source="../../../assets/art/board/props/civic/school-desk-1.png" width="78" height="80" />
 </tile>
 <tile id="35">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="36" />
  </properties>
  <image source="../../../assets/art/board/props/civic/school-desk-2.png" width="74" height="106" />
 </tile>
 <tile id="36">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="33" />
  </properties>
  <image source="../../../assets/art/board/props/civic/school-desk-3.png" width="92" height="80" />
 </tile>
 <tile id="37">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="38" />
  </properties>
  <image source="../../../assets/art/board/props/civic/blackboard-0.png" width="158" height="96" />
 </tile>
 <tile id="38">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="39" />
  </properties>
  <image source="../../../assets/art/board/props/civic/blackboard-1.png" width="72" height="184" />
 </tile>
 <tile id="39">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="40" />
  </properties>
  <image source="../../../assets/art/board/props/civic/blackboard-2.png" width="160" height="62" />
 </tile>
 <tile id="40">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="37" />
  </properties>
  <image source="../../../assets/art/board/props/civic/blackboard-3.png" width="60" height="184" />
 </tile>
 <tile id="41">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="42" />
  </properties>
  <image source="../../../assets/art/board/props/civic/science-bench-0.png" width="148" height="92" />
 </tile>
 <tile id="42">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="43" />
  </properties>
  <image source="../../../assets/art/board/props/civic/science-bench-1.png" width="74" height="158" />
 </tile>
 <tile id="43">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="44" />
  </properties>
  <image source="../../../assets/art/board/props/civic/science-bench-2.png" width="148" height="88" />
 </tile>
 <tile id="44">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="41" />
  </properties>
  <image source="../../../assets/art/board/props/civic/science-bench-3.png" width="74" height="168" />
 </tile>
 <tile id="45">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="46" />
  </properties>
  <image source="../../../assets/art/board/props/civic/basketball-hoop-0.png" width="132" height="134" />
 </tile>
 <tile id="46">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="47" />
  </properties>
  <image source="../../../assets/art/board/props/civic/basketball-hoop-1.png" width="90" height="180" />
 </tile>
 <tile id="47">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="48" />
  </properties>
  <image source="../../../assets/art/board/props/civic/basketball-hoop-2.png" width="132" height="150" />
 </tile>
 <tile id="48">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="45" />
  </properties>
  <image source="../../../assets/art/board/props/civic/basketball-hoop-3.png" width="120" height="180" />
 </tile>
 <tile id="49">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="50" />
  </properties>
  <image source="../../../assets/art/board/props/civic/bleachers-0.png" width="176" height="90" />
 </tile>
 <tile id="50">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="51" />
  </properties>
  <image source="../../../assets/art/board/props/civic/bleachers-1.png" width="78" height="184" />
 </tile>
 <tile id="51">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="52" />
  </properties>
  <image source="../../../assets/art/board/props/civic/bleachers-2.png" width="176" height="70" />
 </tile>
 <tile id="52">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="49" />
  </properties>
  <image source="../../../assets/art/board/props/civic/bleachers-3.png" width="66" height="184" />
 </tile>
 <tile id="53">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="54" />
  </properties>
  <image source="../../../assets/art/board/props/civic/sports-rack-0.png" width="120" height="92" />
 </tile>
 <tile id="54">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="55" />
  </properties>
  <image source="../../../assets/art/board/props/civic/sports-rack-1.png" width="70" height="106" />
 </tile>
 <tile id="55">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="56" />
  </properties>
  <image source="../../../assets/art/board/props/civic/sports-rack-2.png" width="102" height="64" />
 </tile>
 <tile id="56">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="53" />
  </properties>
  <image source="../../../assets/art/board/props/civic/sports-rack-3.png" width="54" height="146" />
 </tile>
 <tile id="57">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="57" />
  </properties>
  <image source="../../../assets/art/board/props/civic/basketball-0.png" width="40" height="38" />
 </tile>
 <tile id="58">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="59" />
  </properties>
  <image source="../../../assets/art/board/props/civic/gym-mats-0.png" width="98" height="70" />
 </tile>
 <tile id="59">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="58" />
  </properties>
  <image source="../../../assets/art/board/props/civic/gym-mats-1.png" width="72" height="96" />
 </tile>
 <tile id="60">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="60" />
   <property name="light" type="color" value="#ff305878" />
   <property name="light_radius" type="float" value="0.4" />
   <property name="light_height" type="float" value="0.0" />
  </properties>
  <image source="../../../assets/art/board/props/civic/water-cooler-0.png" width="66" height="86" />
 </tile>
</tileset>
