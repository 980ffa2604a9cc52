<!-- An echo raises a lift from the floor of a ravine, to be a stepping stone rather than a ride. -->
<level version="1" title="puzzle.sinusoid" echoes="1">
  <hint>hint.sinusoid.1</hint>
  <hint>hint.sinusoid.2</hint>
  <script file="08-sinusoid.lua"/>

  <!-- The entrance is on a hill, so that it looks down into the ravine. -->
  <node name="playerstart" at="0 4 0" turn="0"/>
  <node name="energyspawn_50" at="2.8 4.8 0"/>
  <node name="button_1_el_stone_1" at="-10 0.2 8"/>
  <node name="elevator_start_stone" at="0 -3.45 19.5" size="5 1.5 6"/>
  <node name="elevator_stop_stone" at="0 -0.65 19.5"/>
  <node name="hazard" at="0.5 -4.05 19.5" size="22 0.3 11"/>
  <node name="seed" at="0 4.2 38"/>

  <node name="trigger_arrive" at="0 6 0" size="12 4 8"/>

  <node name="porch" shape="box" at="0 -3 -1.5" size="9 14 6" color="#7cc95a" trim="#b9805a"/>
  <node name="porch_shoulder" shape="cylinder" at="6 -3.9 0" size="6.5 13 6.5" color="#7cc95a" trim="#b07652"/>
  <node name="slope_down" shape="ramp" at="0 2 5" size="6 4 7" turn="180" color="#7cc95a" trim="#b9805a"/>
  <node name="near_bank" shape="box" at="-0.5 -6 7" size="18 12 14" color="#7cc95a" trim="#c08862"/>
  <node name="lawn" shape="cylinder" at="-10 -5.3 8" size="8.5 11 8.5" color="#7cc95a" trim="#b07652"/>
  <node name="shelf" shape="box" at="9 -5.2 8" size="5 9 6" turn="20" color="#7cc95a" trim="#b9805a"/>

  <node name="ravine_floor" shape="box" at="0.5 -8.2 19.5" size="22 8 11" color="#c9a070" trim="#b07652"/>
  <!-- The way back from the lowered lift. It leads only to the near bank. -->
  <node name="foothold" shape="box" at="4.8 -3 15.5" size="4 3.2 4" color="#7cc95a" trim="#b9805a"/>

  <node name="far_bank" shape="box" at="1 -5.8 31" size="17 12 12" color="#7cc95a" trim="#b9805a"/>
  <node name="far_knoll" shape="cylinder" at="-8 -4.8 31" size="8 12 8" color="#7cc95a" trim="#c08862"/>
  <node name="slope_up" shape="ramp" at="0 1.7 32" size="5 3 6" color="#7cc95a" trim="#b9805a"/>
  <node name="crest" shape="box" at="0 -3.8 38.5" size="9 14 7" color="#7cc95a" trim="#b07652"/>
  <node name="crest_shoulder" shape="cylinder" at="6.5 -4.3 37" size="7 12 7" color="#7cc95a" trim="#c08862"/>
</level>
