<!-- A stack of two crates on a lift, and a crate on the floor beneath a raised lift. -->
<level version="1" title="Cargo" energy="endless">
  <node name="floor" shape="box" at="0 -0.5 0" size="40 1 40"/>
  <node name="playerstart" at="0 0 0"/>
  <node name="timelesslever_2_el_up_1_el_down_1" at="0 0 -1"/>
  <node name="elevator_start_up" at="0 -0.15 6" size="4 0.5 4"/>
  <node name="elevator_stop_up" at="0 4.85 6"/>
  <node name="crate_top" at="1 1.1 6"/>
  <node name="crate_bottom" at="1 0.1 6"/>
  <node name="elevator_start_down" at="8 4 0" size="3 0.5 3"/>
  <node name="elevator_stop_down" at="8 0.25 0"/>
  <node name="crate_under" at="8 0 0"/>
</level>
