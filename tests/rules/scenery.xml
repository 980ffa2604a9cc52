<!-- A wall of each sort of scenery, in a row along z = 5. -->
<level version="1" title="Scenery">
  <node name="floor" shape="box" at="0 -0.5 0" size="40 1 40"/>
  <node name="playerstart" at="0 0 0"/>
  <node name="decor_curtain" shape="box" at="0 2 5" size="3 4 1"/>
  <node name="invisible" shape="box" at="4 2 5" size="3 4 1"/>
  <node name="solid_water_tower" shape="box" at="8 2 5" size="3 4 1"/>
  <node name="ridge_north" at="12 2 5" size="3 4 1" shape="box"/>
  <node name="prop_boulder" at="-6 0 5"/>
</level>
