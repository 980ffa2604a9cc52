<!-- The field is open only while the button is held, so an echo must hold it. -->
<level version="1" title="puzzle.were_closed" echoes="1" difficulty="1" theme="quarry">
  <hint>hint.were_closed.1</hint>
  <hint>hint.were_closed.2</hint>
  <script file="02-were-closed.lua"/>

  <node name="playerstart" at="0 0.2 0" turn="0"/>
  <node name="energyspawn_50" at="-2.5 1 2"/>
  <node name="button_1_ff_gate_1" at="4 0 10"/>
  <node name="forcefield_gate" at="0 2.75 21" size="6 5.5 0.4"/>
  <node name="seed" at="0 1.4 36"/>

  <node name="trigger_arrive" at="0 2 2" size="12 4 8"/>
  <node name="trigger_press" at="4 0.1 10" size="1.1 0.2 1.1"/>
  <node name="trigger_knock" at="0 2 18.5" size="6 4 4"/>
  <node name="trigger_through" at="0 2 23" size="6 4 2"/>

  <node name="porch" shape="box" at="0 -4.8 0.25" size="8 10 8.5" color="#ecc987" trim="#de975a"/>
  <node name="court" shape="cylinder" at="0.5 -6.5 11.5" size="19 13 19" color="#8fce5a" trim="#d98e52"/>
  <node name="sand_bank" shape="box" at="-8.5 -5.25 8" size="7 11 8" turn="-15" color="#ecc987" trim="#d4864c"/>
  <node name="sand_heap" shape="cylinder" at="-11 -4.5 6" size="4.5 11 4.5" color="#8fce5a" trim="#de975a"/>
  <node name="shelf" shape="cylinder" at="8.5 -5.1 6" size="7 9 7" color="#ecc987" trim="#de975a"/>

  <!-- The crags are wider than the neck behind them, so that no jump gets round the field. -->
  <node name="crag_square" shape="box" at="-6.7 -1.5 21" size="7 14 6" color="#8fce5a" trim="#de975a"/>
  <node name="crag_round" shape="cylinder" at="7.2 0 21" size="8 14 8" color="#8fce5a" trim="#d4864c"/>
  <node name="neck" shape="box" at="0 -4.9 23" size="6.6 10 10" color="#ecc987" trim="#d98e52"/>

  <node name="garden" shape="cylinder" at="0 -5.7 30.5" size="10 12 10" color="#8fce5a" trim="#d98e52"/>
  <node name="plinth" shape="cylinder" at="0 -4.5 36" size="3.2 10 3.2" color="#ecc987" trim="#d4864c"/>

  <!-- The way back over the crag, once the field has shut. -->
  <node name="stair_low" shape="cylinder" at="-5.5 -3.9 31" size="4 11 4" color="#ecc987" trim="#de975a"/>
  <node name="stair_middle" shape="cylinder" at="-7 -3.1 28.2" size="4 12 4" color="#8fce5a" trim="#d4864c"/>
  <node name="stair_high" shape="box" at="-6 -2.3 25.3" size="4.6 13 3.4" color="#ecc987" trim="#d98e52"/>

  <!-- The workers' camp, shut for the day. Whatever can be climbed stays too low, or too far off, for a jump to the crags. -->
  <node name="path_main_0" at="0 0.2 2" width="2.6"/>
  <node name="path_main_1" at="-0.8 0 8"/>
  <node name="path_main_2" at="-0.6 0 14"/>
  <node name="path_main_3" at="0 0.1 19"/>
  <node name="path_button_0" at="-0.6 0 7" width="1.8"/>
  <node name="path_button_1" at="4 0 10"/>
  <node name="path_camp_0" at="-0.8 0 9" width="1.8"/>
  <node name="path_camp_1" at="-6 0.25 8.5"/>
  <node name="path_out_0" at="0 0.3 26" width="2"/>
  <node name="path_out_1" at="-0.4 0.3 31"/>
  <node name="path_out_2" at="0 0.5 35"/>
  <node name="prop_lantern" at="3.6 0.2 1.6" turn="-90"/>
  <node name="prop_lantern" at="-3.6 0.2 1.6" turn="90"/>
  <node name="prop_barrel" at="3.3 0.2 0.2"/>
  <node name="prop_sacks" at="3.2 0.2 -0.9" turn="40"/>
  <node name="prop_signpost" at="-3.3 0.2 3.9" turn="160" scale="0.9"/>
  <node name="prop_fence" at="-3.75 0.2 -1" turn="-90"/>

  <!-- Tents round a ring of logs. -->
  <node name="camp" shape="cylinder" at="-12.5 -5.6 11.5" size="9 11 11" color="#8fce5a" trim="#de975a"/>
  <node name="prop_tent" at="-13.4 -0.1 13.8" turn="130"/>
  <node name="prop_tent" at="-14.7 -0.1 10" turn="100" scale="0.85"/>
  <node name="prop_log" at="-7.2 0.25 5.9" turn="10"/>
  <node name="prop_log" at="-9.4 0.25 10.4" turn="-40"/>
  <node name="prop_stump" at="-6.6 0.25 10.6" scale="0.8"/>
  <node name="prop_rock_small" at="-8 0.25 8" scale="1.8"/>
  <node name="prop_barrel" at="-10.6 -0.1 12.8"/>
  <node name="prop_sacks" at="-10.7 -0.1 13.9"/>
  <node name="forest_fruit" at="-11.4 1 5.6" color="#f2b33d"/>
  <node name="prop_bush" at="-12.2 1 6.9" scale="0.8"/>
  <node name="prop_bush_berry" at="-6.2 0 15.4" scale="1.1"/>
  <node name="prop_bush" at="-4.8 0 17" turn="50" scale="1.2"/>
  <node name="prop_sunflower" at="-7.4 0 14" turn="150"/>

  <!-- The canteen. -->
  <node name="canteen" shape="cylinder" at="12.7 -5.25 11" size="8.5 11 8.5" color="#ecc987" trim="#d4864c"/>
  <node name="prop_stall" at="12.6 0.25 12.2" turn="-125"/>
  <node name="prop_bench" at="10.6 0.25 9.2" turn="-140"/>
  <node name="prop_barrel" at="14.6 0.25 10.2"/>
  <node name="prop_barrel" at="15.4 0.25 11" turn="40" scale="0.85"/>
  <node name="prop_well" at="9.4 -0.6 5" turn="-30"/>
  <node name="prop_bush" at="6.9 0 16.4" scale="1.2"/>
  <node name="prop_bush_berry" at="8.2 0 14.8"/>
  <node name="prop_fern" at="5 0 17" scale="1.3"/>
  <node name="prop_sunflower" at="8.9 0 13.4" turn="200"/>

  <!-- On the crags. -->
  <node name="prop_tent" at="7.6 7 21" turn="200" scale="0.9"/>
  <node name="prop_bush" at="5 7 19.4"/>
  <node name="prop_pine" at="9.2 7 23.4" scale="0.8"/>
  <node name="prop_bunting" at="-6.7 5.5 18.6"/>
  <node name="prop_pine" at="-9 5.5 22.6" scale="0.8"/>
  <node name="prop_bush_berry" at="-8.8 5.5 20.2"/>

  <!-- The seed's garden. -->
  <node name="forest_fruit" at="4.2 0.3 31.2" scale="0.75"/>
  <node name="prop_bush" at="3.2 0.3 29.2"/>
  <node name="prop_bush_berry" at="-2.6 0.3 33"/>
  <node name="prop_sunflower" at="2 0.3 34.2" turn="180"/>
  <node name="prop_mushrooms" at="2.4 0.3 30.4" scale="1.5"/>
</level>
