<!-- One echo walks from button to button on the ground, raising each of three lifts in turn. -->
<level version="1" title="puzzle.up_up_and_away" echoes="1">
  <hint>hint.up_up_and_away.1</hint>
  <hint>hint.up_up_and_away.2</hint>
  <script file="06-up-up-and-away.lua"/>

  <!-- The entrance is on a hill, so that the top of the climb is in view. -->
  <node name="playerstart" at="0 3 0" turn="0"/>
  <node name="energyspawn_50" at="2.5 3.8 1.5"/>
  <node name="button_1_el_low_1" at="7 0 19"/>
  <node name="button_1_el_middle_1" at="1.5 0 20"/>
  <node name="button_1_el_high_1" at="-4.5 0 19"/>
  <node name="elevator_start_low" at="8.5 0 27.9" size="4 0.5 4"/>
  <node name="elevator_stop_low" at="8.5 4.35 27.9"/>
  <node name="elevator_start_middle" at="4.1 4.5 32.5" size="4 0.5 4"/>
  <node name="elevator_stop_middle" at="4.1 8.85 32.5"/>
  <node name="elevator_start_high" at="-4.4 9 33" size="4 0.5 4"/>
  <node name="elevator_stop_high" at="-4.4 13.35 33"/>
  <node name="seed" at="-10 14.5 33"/>

  <node name="trigger_arrive" at="0 5 1" size="12 4 8"/>

  <node name="porch" shape="box" at="0 -4 -0.5" size="9 14 8" color="#7cc95a" trim="#b9805a"/>
  <node name="porch_shoulder" shape="cylinder" at="-5.5 -4.4 3" size="7 12 7" color="#7cc95a" trim="#b07652"/>
  <node name="slope" shape="ramp" at="0 1.5 7.5" size="6 3 8" turn="180" color="#7cc95a" trim="#b9805a"/>
  <node name="meadow" shape="cylinder" at="0.5 -5.6 10" size="17 11 17" color="#7cc95a" trim="#c08862"/>
  <node name="court" shape="box" at="1.5 -6 21.5" size="20 12 20" color="#7cc95a" trim="#b9805a"/>
  <node name="bank" shape="cylinder" at="-9.5 -5.2 22" size="8 11 8" color="#7cc95a" trim="#b07652"/>
  <node name="shelf" shape="box" at="11.5 -5.3 14" size="6 9 7" turn="25" color="#7cc95a" trim="#c08862"/>

  <!-- Each ledge is too high to reach by a jump from its sinking lift. -->
  <node name="ledge_low" shape="box" at="7 -2.5 34" size="11 14 8" color="#7cc95a" trim="#c08862"/>
  <node name="ledge_low_horn" shape="cylinder" at="13 -2.2 36" size="6 14 6" color="#7cc95a" trim="#b07652"/>
  <node name="ledge_middle" shape="box" at="-2.5 0 35" size="9 18 9" color="#7cc95a" trim="#b9805a"/>
  <node name="ledge_high" shape="box" at="-10 2 34.5" size="7 23 7" color="#7cc95a" trim="#b07652"/>
  <node name="ledge_high_horn" shape="cylinder" at="-13 2.8 38" size="6 23 6" color="#7cc95a" trim="#c08862"/>
</level>
