<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="parquet" tilewidth="160" tileheight="160" tilecount="9" columns="3">
 <properties>
  <property name="seamless" type="bool" value="true" />
 </properties>
 <image source="../../../assets/art/board/grounds/parquet.jpg" width="480" height="480" />
</tileset>
