<!-- A button 4 from its field, and a lift to a ledge of 4.5 with its button close by. -->
<level version="1" title="Margins">
  <node name="floor" shape="box" at="0 -0.5 0" size="40 1 40"/>
  <node name="playerstart" at="0 0 0"/>
  <node name="button_1_ff_gate_1" at="0 0 2"/>
  <node name="forcefield_gate" at="0 2 6" size="6 4 0.4"/>
  <node name="button_1_el_up_1" at="10 0 2"/>
  <node name="elevator_start_up" at="10 -0.15 6" size="3 0.5 3"/>
  <node name="elevator_stop_up" at="10 4.25 6"/>
  <node name="ledge" shape="box" at="10 2.25 9.5" size="4 4.5 4"/>
</level>
