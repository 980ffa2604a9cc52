<!-- What the ancients' town and its ruins have in common. -->
<level version="1">
  <!-- Streets. -->
  <node name="path_high_0" at="-34 0 0" width="3.5"/>
  <node name="path_high_1" at="34 0 0"/>
  <node name="path_north_0" at="0 0 -34" width="3.5"/>
  <node name="path_north_1" at="0 0 24"/>
  <node name="path_back_0" at="-20 0 0" width="2"/>
  <node name="path_back_1" at="-20 0 -19"/>
  <node name="path_back_2" at="20 0 -19"/>
  <node name="path_back_3" at="20 0 0"/>
  <node name="path_yard_0" at="-3 0 19.5" width="7"/>
  <node name="path_yard_1" at="3 0 19.5"/>

  <!-- The cave, under a crag cut in steps. -->
  <node name="prop_cave" at="0 0 27" turn="180"/>
  <node name="crag" shape="box" at="-9 1.4 28" size="8 3.2 7" color="#7cc06a" trim="#d9a877"/>
  <node name="crag" shape="box" at="-7.5 2.6 29" size="4.5 5.6 4.5" color="#7cc06a" trim="#d9a877"/>
  <node name="crag" shape="box" at="9 1.2 28.5" size="8 2.8 6" color="#7cc06a" trim="#d9a877"/>
  <node name="crag" shape="box" at="7.5 2.1 29.5" size="4.5 4.6 3.5" color="#7cc06a" trim="#d9a877"/>
  <node name="prop_crane" at="7.6 0 22.4" turn="-80"/>

  <!-- The founders, at the corners of the plaza. -->
  <node name="prop_statue_square" at="-8 0 -8"/>
  <node name="prop_statue_square" at="8 0 -8"/>
  <node name="prop_statue_square" at="-8 0 8" turn="180"/>
  <node name="prop_statue_square" at="8 0 8" turn="180"/>
</level>
