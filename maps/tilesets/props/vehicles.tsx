<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="vehicles" tilewidth="310" tileheight="336" tilecount="32" columns="0" objectalignment="center">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="1" />
  </properties>
  <image source="../../../assets/art/board/props/vehicles/teal-car-0.png" width="202" height="136" />
 </tile>
 <tile id="1">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="2" />
  </properties>
  <image source="../../../assets/art/board/props/vehicles/teal-car-1.png" width="122" height="210" />
 </tile>
 <tile id="2">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="3" />
  </properties>
  <image source="../../../assets/art/board/props/vehicles/teal-car-2.png" width="202" height="136" />
 </tile>
 <tile id="3">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="0" />
  </properties>
  <image source="../../../assets/art/board/props/vehicles/teal-car-3.png" width="122" height="210" />
 </tile>
 <tile id="4">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="5" />
  </properties>
  <image source="../../../assets/art/board/props/vehicles/taxi-0.png" width="202" height="136" />
 </tile>
 <tile id="5">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="6" />
  </properties>
  <image source="../../../assets/art/board/props/vehicles/taxi-1.png" width="122" height="210" />
 </tile>
 <tile id="6">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="7" />
  </properties>
  <image source="../../../assets/art/board/props/vehicles/taxi-2.png" width="202" height="136" />
 </tile>
 <tile id="7">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="4" />
  </properties>
  <image source="../../../assets/art/board/props/vehicles/taxi-3.png" width="122" height="210" />
 </tile>
 <tile id="8">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="9" />
   <property name="light" type="color" value="#ff4860c8" />
   <property name="light_radius" type="float" value="1.0" />
   <property name="light_height" type="float" value="0.38" />
  </properties>
  <image source="../../../assets/art/board/props/vehicles/police-car-0.png" width="202" height="136" />
 </tile>
 <tile id="9">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="10" />
   <property name="light" type="color" value="#ff4860c8" />
   <property name="light_radius" type="float" value="1.0" />
   <property name="light_height" type="float" value="0.38" />
  </properties>
  <image source="../../../assets/art/board/props/vehicles/police-car-1.png" width="122" height="210" />
 </tile>
 <tile id="10">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="11" />
   <property name="light" type="color" value="#ff4860c8" />
   <property name="light_radius" type="float" value="1.0" />
   <property name="light_height" type="float" value="0.38" />
  </properties>
  <image source="../../../assets/art/board/props/vehicles/police-car-2.png" width="202" height="136" />
 </tile>
 <tile id="11">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="8" />
   <property name="light" type="color" value="#ff4860c8" />
   <property name="light_radius" type="float" value="1.0" />
   <property name="light_height" type="float" value="0.38" />
  </properties>
  <image source="../../../assets/art/board/props/vehicles/police-car-3.png" width="122" height="210" />
 </tile>
 <tile id="12">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="13" />
  </properties>
  <image source="../../../assets/art/board/props/vehicles/wrecked-car-0.png" width="200" height="150" />
 </tile>
 <tile id="13">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="14" />
  </properties>
  <image source="../../../assets/art/board/props/vehicles/wrecked-car-1.png" width="150" height="208" />
 </tile>
 <tile id="14">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="15" />
  </properties>
  <image source="../../../assets/art/board/props/vehicles/wrecked-car-2.png" width="200" height="150" />
 </tile>
 <tile id="15">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="12" />
  </properties>
  <image source="../../../assets/art/board/props/vehicles/wrecked-car-3.png" width="150" height="204" />
 </tile>
 <tile id="16">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="17" />
  </properties>
  <image source="../../../assets/art/board/props/vehicles/ambulance-0.png" width="212" height="158" />
 </tile>
 <tile id="17">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="18" />
  </properties>
  <image source="../../../assets/art/board/props/vehicles/ambulance-1.png" width="132" height="254" />
 </tile>
 <tile id="18">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="19" />
  </properties>
  <image source="../../../assets/art/board/props/vehicles/ambulance-2.png" width="228" height="158" />
 </tile>
 <tile id="19">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="16" />
  </properties>
  <image source="../../../assets/art/board/props/vehicles/ambulance-3.png" width="132" height="220" />
 </tile>
 <tile id="20">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="21" />
  </properties>
  <image source="../../../assets/art/board/props/vehicles/school-bus-0.png" width="292" height="156" />
 </tile>
 <tile id="21">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="22" />
  </properties>
  <image source="../../../assets/art/board/props/vehicles/school-bus-1.png" width="132" height="336" />
 </tile>
 <tile id="22">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="23" />
  </properties>
  <image source="../../../assets/art/board/props/vehicles/school-bus-2.png" width="310" height="156" />
 </tile>
 <tile id="23">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="20" />
  </properties>
  <image source="../../../assets/art/board/props/vehicles/school-bus-3.png" width="132" height="302" />
 </tile>
 <tile id="24">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="25" />
  </properties>
  <image source="../../../assets/art/board/props/vehicles/tractor-0.png" width="156" height="148" />
 </tile>
 <tile id="25">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="26" />
  </properties>
  <image source="../../../assets/art/board/props/vehicles/tractor-1.png" width="130" height="170" />
 </tile>
 <tile id="26">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="27" />
  </properties>
  <image source="../../../assets/art/board/props/vehicles/tractor-2.png" width="152" height="148" />
 </tile>
 <tile id="27">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="24" />
  </properties>
  <image source="../../../assets/art/board/props/vehicles/tractor-3.png" width="130" height="178" />
 </tile>
 <tile id="28">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="29" />
  </properties>
  <image source="../../../assets/art/board/props/vehicles/crop-duster-0.png" width="212" height="272" />
 </tile>
 <tile id="29">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="30" />
  </properties>
  <image source="../../../assets/art/board/props/vehicles/crop-duster-1.png" width="252" height="258" />
 </tile>
 <tile id="30">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="31" />
  </properties>
  <image source="../../../assets/art/board/props/vehicles/crop-duster-2.png" width="234" height="272" />
 </tile>
 <tile id="31">
  <properties>
   <property name="stands" type="bool" value="true" />
   <property name="turns_to" type="int" value="28" />
  </properties>
  <image source="../../../assets/art/board/props/vehicles/crop-duster-3.png" width="254" height="218" />
 </tile>
</tileset>
