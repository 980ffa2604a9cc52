<!-- A lever that raises a lamp, beyond a field that a timeless lever shuts. -->
<level version="1" title="Lever" energy="endless">
  <node name="floor" shape="box" at="0 -0.5 0" size="40 1 40"/>
  <node name="playerstart" at="0 0 0"/>
  <node name="timelesslever_2_ff_gate_0_el_flag_1" at="-1 0 0"/>
  <node name="forcefield_gate" at="0 2 5" size="2 4 0.4"/>
  <node name="lever_1_el_lamp_1" at="0 0 10"/>
  <node name="elevator_start_lamp" at="-8 0.5 10" size="1 1 1" speed="20"/>
  <node name="elevator_stop_lamp" at="-8 2.5 10"/>
  <node name="elevator_start_flag" at="-8 0.5 0" size="1 1 1"/>
  <node name="elevator_stop_flag" at="-8 4.5 0"/>
</level>
