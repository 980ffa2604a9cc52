<!-- A lift rises only while its button is held, so Xylos must be aboard before his echo presses it. -->
<level version="1" title="puzzle.going_up" echoes="1" difficulty="1" theme="quarry">
  <hint>hint.going_up.1</hint>
  <hint>hint.going_up.2</hint>
  <script file="03-going-up.lua"/>

  <node name="playerstart" at="0 0.2 0" turn="0"/>
  <node name="energyspawn_50" at="2.5 1 2"/>
  <node name="button_1_el_lift_1" at="-9 0.2 13"/>
  <node name="elevator_start_lift" at="1 0 17.9" size="4 0.5 4"/>
  <node name="elevator_stop_lift" at="1 4.85 17.9"/>
  <node name="seed" at="0 6.4 30"/>

  <node name="trigger_arrive" at="0 2 2" size="12 4 8"/>
  <node name="trigger_board" at="1 0.6 17.9" size="3 0.6 3"/>
  <node name="trigger_press" at="-9 0.3 13" size="1.1 0.2 1.1"/>
  <node name="trigger_release" at="-6.5 2 12" size="0.4 4 18"/>
  <node name="trigger_summit" at="0 7 22" size="18 4 3"/>

  <node name="porch" shape="cylinder" at="0 -4.8 0.4" size="10 10 8.8" color="#8fce5a" trim="#de975a"/>
  <node name="court" shape="box" at="0.5 -6 12" size="15 12 18" color="#ecc987" trim="#d98e52"/>
  <node name="lawn" shape="cylinder" at="-9 -5.3 13" size="9 11 9" color="#8fce5a" trim="#d4864c"/>
  <node name="shelf" shape="box" at="-7 -5.2 5.5" size="5 9 6" turn="-25" color="#8fce5a" trim="#de975a"/>
  <node name="bank" shape="cylinder" at="8.5 -5.2 9" size="7.5 11 7.5" color="#8fce5a" trim="#d4864c"/>

  <!-- Too high to reach by a jump from the sinking lift. -->
  <node name="cliff" shape="box" at="0 -2 24.5" size="14 14 9" color="#8fce5a" trim="#d98e52"/>
  <node name="cliff_horn" shape="cylinder" at="8 -0.7 22.5" size="7 14 7" color="#ecc987" trim="#de975a"/>
  <node name="cliff_shoulder" shape="cylinder" at="-7 -1.7 26" size="6 14 6" color="#ecc987" trim="#d4864c"/>
  <node name="plinth" shape="cylinder" at="0 -1.7 30" size="3.2 14 3.2" color="#ecc987" trim="#d4864c"/>

  <!-- The stone yard. Nothing to climb stands near the lift or the cliff. -->
  <node name="path_in_0" at="0 0.2 -4" width="2.4"/>
  <node name="path_in_1" at="0 0.2 0"/>
  <node name="path_in_2" at="0.3 0 4.5"/>
  <node name="path_button_0" at="-4 0 12" width="1.8"/>
  <node name="path_button_1" at="-9 0.2 13"/>
  <node name="path_out_0" at="1 5 20.5" width="2"/>
  <node name="path_out_1" at="0.3 5 25"/>
  <node name="path_out_2" at="0 5.3 29"/>
  <node name="prop_lantern" at="4 0.2 -0.4" turn="180"/>
  <node name="prop_lantern" at="-4 0.2 -0.4" turn="180"/>
  <node name="prop_bush_berry" at="3.3 0.2 -1.6" turn="40" scale="0.7"/>
  <node name="prop_bush" at="-3.3 0.2 -1.6" scale="0.7"/>
  <node name="prop_signpost" at="5.8 0 4.4" turn="160"/>

  <!-- Cut stone waits to go up. -->
  <node name="prop_blocks" at="8 0.3 8" turn="70"/>
  <node name="prop_blocks" at="10.2 0.3 9.6" turn="-20" scale="0.8"/>
  <node name="prop_wheelbarrow" at="6.2 0.3 10" turn="-150"/>
  <node name="prop_bush" at="9.4 0.3 6.6" scale="0.9"/>
  <node name="prop_pickaxe" at="8.4 0.3 11.4" turn="100"/>
  <node name="prop_sacks" at="-8 -0.7 4.4"/>
  <node name="prop_barrel" at="-8.2 -0.7 5.8"/>
  <node name="prop_bush" at="-11.6 0.2 15" scale="1.2"/>
  <node name="prop_bush_berry" at="-12.2 0.2 12.8"/>
  <node name="prop_fern" at="-10 0.2 16.4" scale="1.3"/>
  <node name="prop_rock_small" at="-5.8 0 18.8" scale="1.7"/>
  <node name="prop_pickaxe" at="-4.4 0 18.6" turn="160"/>
  <node name="prop_rock_small" at="6.6 0 17.8" turn="50" scale="1.5"/>
  <node name="prop_tuft_tall" at="5.4 0 19" scale="1.4"/>

  <!-- The hoist's timbers, on the face of the cliff. -->
  <node name="decor" shape="box" at="-1.3 2.4 19.95" size="0.36 4.8 0.4" color="#d9a566"/>
  <node name="decor" shape="box" at="3.3 2.4 19.95" size="0.36 4.8 0.4" color="#d9a566"/>

  <!-- On the cliff. -->
  <node name="prop_crane" at="8.2 6.3 22.6" turn="-135" scale="0.9"/>
  <node name="prop_scaffold" at="-4.8 5 21.8" turn="180"/>
  <node name="prop_barrel" at="-2.7 5 21.2"/>
  <node name="prop_lantern" at="4 5 21" turn="-90"/>
  <node name="prop_blocks" at="-7.6 5.3 26.4" turn="30"/>
  <node name="prop_crystal" at="-8.2 5.3 24.4" scale="0.9"/>
  <node name="prop_pine" at="5.4 5 27.6" scale="0.9"/>
  <node name="prop_bush" at="3.6 5 27.8"/>
  <node name="prop_bush_berry" at="-3.2 5 27.6"/>
  <node name="prop_lantern" at="-1.9 5 28.3" turn="90"/>

  <!-- A grove beside the yard. -->
  <node name="grove" shape="cylinder" at="-13 -5.8 6.5" size="6.5 11 6.5" color="#8fce5a" trim="#d4864c"/>
  <node name="prop_pine" at="-14 -0.3 7"/>
  <node name="prop_bush" at="-12 -0.3 8"/>
  <node name="prop_rock" at="-12.6 -0.3 4.8"/>
</level>
