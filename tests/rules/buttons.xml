<!-- Buttons that drive fields in a row along z = 8. Each lane is walked straight along its own x. -->
<level version="1" title="Buttons">
  <node name="floor" shape="box" at="0 -0.5 0" size="60 1 40"/>
  <node name="playerstart" at="0 0 0"/>
  <node name="button_2_ff_held_1_ff_open_0" at="0 0 -3"/>
  <node name="forcefield_held" at="0 2 8" size="4 4 0.4"/>
  <node name="forcefield_open" at="5 2 8" size="4 4 0.4"/>
  <node name="button_1_ff_once_1" at="-5 0 0"/>
  <node name="forcefield_once_latch" at="-5 2 8" size="4 4 0.4"/>
  <node name="button_2_ff_both_1_ff_either_1_left" at="10 0 0"/>
  <node name="button_2_ff_both_1_ff_either_1_right" at="15 0 0"/>
  <node name="forcefield_both" at="10 2 8" size="4 4 0.4"/>
  <node name="forcefield_either_any" at="15 2 8" size="4 4 0.4"/>
  <node name="forcefield_unlinked" at="-10 2 8" size="4 4 0.4"/>
  <node name="button_1_el_lamp_1" at="-10 0 -6"/>
  <node name="elevator_start_lamp" at="-15 0.5 -6" size="1 1 1" speed="20"/>
  <node name="elevator_stop_lamp" at="-15 2.5 -6"/>
</level>
