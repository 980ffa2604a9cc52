<!-- One echo holds a button and teases the guard, so that a second can hold the button inside his ring. -->
<level version="1" title="puzzle.never_made" echoes="2">
  <hint>hint.never_made.1</hint>
  <hint>hint.never_made.2</hint>
  <script file="10-the-one-that-was-never-made.lua"/>

  <node name="playerstart" at="0 0.2 0" turn="0"/>
  <node name="energyspawn_50" at="2.5 1 2"/>
  <node name="enemy_5" at="-5 0 19" turn="180"/>
  <node name="button_1_el_lift_1_teasing" at="-8 0 12.5"/>
  <node name="button_1_el_lift_1_guarded" at="-3.5 0 21"/>
  <node name="button_1_ff_gate_1" at="6.5 0 17"/>
  <node name="forcefield_gate_latch" at="7.5 2.5 27.5" size="4.2 5 0.4"/>
  <node name="elevator_start_lift" at="7.5 0 30.4" size="4.2 0.5 4"/>
  <node name="elevator_stop_lift" at="7.5 4.85 30.4"/>
  <node name="platform_ferry_0" at="-0.4 4.75 33" size="4 0.5 4" speed="3" pause="2.5"/>
  <node name="platform_ferry_1" at="-7.4 4.75 33"/>
  <node name="seed" at="-13.5 6.2 32.5"/>

  <node name="trigger_arrive" at="0 2 2" size="12 4 8"/>

  <node name="porch" shape="cylinder" at="0 -4.8 0" size="9 10 9" color="#7cc95a" trim="#b07652"/>
  <node name="forecourt" shape="cylinder" at="1 -5.6 9" size="15 11 13" color="#7cc95a" trim="#c08862"/>
  <node name="court" shape="box" at="1 -6 21" size="20 12 24" color="#7cc95a" trim="#b9805a"/>
  <node name="kennel" shape="cylinder" at="-6 -5.55 18" size="17 11 18" color="#7cc95a" trim="#b07652"/>
  <node name="bank" shape="box" at="12 -5.2 14" size="6 11 8" turn="20" color="#7cc95a" trim="#c08862"/>

  <!-- The lift stands in a cleft, whose only mouth is the field. -->
  <node name="cliff_inner" shape="box" at="3.5 -2 31.5" size="3.6 14 9" color="#7cc95a" trim="#c08862"/>
  <node name="cliff_outer" shape="box" at="12.2 -1.4 31" size="5 14 8" color="#7cc95a" trim="#b07652"/>
  <node name="cliff_back" shape="box" at="8 -1.85 35.5" size="8 14 6" color="#7cc95a" trim="#b9805a"/>

  <!-- The summit is beyond any leap from the cliff. The way back is a drop on to the landing. -->
  <node name="summit" shape="cylinder" at="-13.5 -2 33" size="8 14 8" color="#7cc95a" trim="#b9805a"/>
  <node name="plinth" shape="cylinder" at="-13.5 4.8 32.5" size="3.2 1 3.2" color="#9ad86a" trim="#b07652"/>
  <node name="landing" shape="cylinder" at="-12 -5.15 27" size="9 10 9" color="#7cc95a" trim="#c08862"/>
</level>
