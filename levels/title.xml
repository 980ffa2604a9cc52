<!-- The live scene behind the title menu. The camera stands 8.6 in front of the start, and looks back at it. -->
<level version="1" title="Xylos" energy="endless" theme="mellut">
  <node name="playerstart" at="0 0 0" turn="0"/>
  <node name="green" shape="cylinder" at="-1 -6 -2" size="26 12 26" color="#7cc95a" trim="#c99a6e"/>
  <node name="button_1_el_lift_1" at="2 0 1"/>
  <node name="elevator_start_lift" at="-1 0 -4" size="2.4 0.4 2.4"/>
  <node name="elevator_stop_lift" at="-1 2.5 -4"/>
  <node name="prop_house_round" at="6 0 -8"/>
  <node name="forest_oak" at="-8 0 -7"/>
  <node name="forest_fruit" at="3 0 -4"/>
  <node name="forest_pine" at="-4 0 -10"/>
</level>
