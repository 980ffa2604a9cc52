<!-- Two crates, a button for a lamp, a ledge of 2.5, a hazard, and blight. -->
<level version="1" title="Crates" energy="endless">
  <node name="floor" shape="box" at="0 -0.5 0" size="40 1 40"/>
  <node name="playerstart" at="0 0 0"/>
  <node name="crate_a" at="0 0 3"/>
  <node name="crate_b" at="4 0 3"/>
  <node name="button_1_el_lamp_1" at="0 0 10"/>
  <node name="elevator_start_lamp" at="-8 0.5 10" size="1 1 1" speed="20"/>
  <node name="elevator_stop_lamp" at="-8 2.5 10"/>
  <node name="ledge_high" shape="box" at="7 1.25 3" size="3 2.5 3"/>
  <node name="ledge_low" shape="box" at="-6 0.75 3" size="3 1.5 3"/>
  <node name="crate_dropped" at="-10 5 -10"/>
  <node name="hazard" at="-10 0.25 -10" size="3 0.5 3"/>
  <node name="blight" at="0 1 -8" size="4 2 2"/>
</level>
