<!-- Two buttons pressed at once open a field for good, so Xylos and his echo take one each. -->
<level version="1" title="puzzle.seeing_double" echoes="1" difficulty="1" theme="quarry">
  <hint>hint.seeing_double.1</hint>
  <hint>hint.seeing_double.2</hint>
  <script file="04-seeing-double.lua"/>

  <node name="playerstart" at="0 0.2 0" turn="0"/>
  <node name="energyspawn_50" at="2.5 1 2"/>
  <node name="button_1_ff_gate_1_round" at="6.5 0.2 12"/>
  <node name="button_1_ff_gate_1_square" at="-6.5 0.2 11"/>
  <node name="forcefield_gate_latch" at="0 2.75 21" size="6 5.5 0.4"/>
  <node name="seed" at="0 1.4 36"/>

  <node name="trigger_arrive" at="0 2 2" size="12 4 8"/>
  <node name="trigger_press" at="6.5 0.3 12" size="1.1 0.2 1.1"/>
  <node name="trigger_press" at="-6.5 0.3 11" size="1.1 0.2 1.1"/>
  <node name="trigger_through" at="0 2 23" size="6 4 2"/>

  <node name="porch" shape="cylinder" at="0 -4.8 0.4" size="10 10 8.8" color="#8fce5a" trim="#d4864c"/>
  <node name="court" shape="box" at="0 -6.5 11" size="14 13 16" color="#ecc987" trim="#d98e52"/>
  <node name="lawn_round" shape="cylinder" at="7 -5.3 12" size="9 11 9" color="#8fce5a" trim="#de975a"/>
  <node name="lawn_square" shape="box" at="-7 -5.3 11" size="8 11 8" turn="12" color="#8fce5a" trim="#d4864c"/>

  <!-- The crags are wider than the neck behind them, so that no jump gets round the field. -->
  <node name="crag_tall" shape="cylinder" at="-7.2 0.2 21" size="8 14 8" color="#8fce5a" trim="#de975a"/>
  <node name="crag_short" shape="cylinder" at="6.7 -1.5 21" size="7 14 7" color="#8fce5a" trim="#d4864c"/>
  <node name="crag_spur" shape="box" at="10.5 -0.5 22.5" size="4 14 4" turn="25" color="#ecc987" trim="#d98e52"/>
  <node name="neck" shape="box" at="0 -4.9 23" size="6.6 10 10" color="#ecc987" trim="#d98e52"/>

  <node name="garden" shape="box" at="0.5 -5.7 31" size="10 12 8" turn="-8" color="#8fce5a" trim="#d98e52"/>
  <node name="garden_shelf" shape="cylinder" at="6.5 -5 31.5" size="5 9 5" color="#ecc987" trim="#de975a"/>
  <node name="plinth" shape="cylinder" at="0 -4.5 36" size="3.2 10 3.2" color="#ecc987" trim="#d4864c"/>

  <!-- The crystal springs, where everything comes in twos. Whatever can be climbed stays too low, or too far off, for a jump to the crags. -->
  <node name="path_in_0" at="0 0.2 -4" width="2.4"/>
  <node name="path_in_1" at="0 0.2 0"/>
  <node name="path_in_2" at="0 0.2 4.5"/>
  <node name="path_out_0" at="0 0.1 26" width="2"/>
  <node name="path_out_1" at="0.3 0.3 31"/>
  <node name="path_out_2" at="0 0.5 35"/>
  <node name="path_buttons_0" at="6.5 0.2 12" width="1.8"/>
  <node name="path_buttons_1" at="0 0 11"/>
  <node name="path_buttons_2" at="-6.5 0.2 11"/>
  <node name="prop_lantern" at="3.8 0.2 0.6" turn="180"/>
  <node name="prop_lantern" at="-3.8 0.2 0.6" turn="180"/>
  <node name="prop_crystal" at="3.6 0.2 -0.8" turn="40" scale="0.6"/>
  <node name="prop_crystal" at="-3.6 0.2 -0.8" turn="160" scale="0.6"/>

  <!-- The left pond. -->
  <node name="pond_bank" shape="cylinder" at="6.6 -5.62 1.4" size="4.2 11 4.2" color="#8fce5a" trim="#de975a"/>
  <node name="pond_bank" shape="cylinder" at="10.3 -5.55 0.2" size="5 11 5" color="#8fce5a" trim="#d4864c"/>
  <node name="pond_bank" shape="cylinder" at="14.2 -5.4 3.2" size="5 11 5" color="#8fce5a" trim="#d98e52"/>
  <node name="pond_bank" shape="cylinder" at="13.5 -5.05 8.6" size="7 11 7" color="#8fce5a" trim="#de975a"/>
  <node name="pond_bed" shape="box" at="10 -6.6 5.4" size="6.8 10 6.8" color="#ecc987" trim="#d4864c"/>
  <node name="water" at="10 -1 5.4" size="7 1.4 7"/>
  <node name="forest_blossom" at="14.6 0.45 10" turn="40" scale="1.1"/>
  <node name="prop_crystal" at="12 0.45 9.6" turn="70"/>
  <node name="prop_bush" at="15.4 0.45 6.8" turn="40"/>
  <node name="prop_bush_berry" at="14.8 0.1 3" turn="40"/>
  <node name="prop_rock" at="10.8 -0.05 -0.4" turn="40" scale="0.8"/>
  <node name="prop_bush" at="6.8 -0.12 0.8" turn="40" scale="0.8"/>
  <node name="prop_reeds" at="11.3 -0.45 5.6" turn="297"/>
  <node name="prop_reeds" at="10.2 -0.45 6.9" turn="198"/>
  <node name="prop_reeds" at="7.8 -0.45 3.8" turn="342"/>
  <node name="prop_lilypad" at="9.6 -0.28 4.2" turn="144"/>
  <node name="prop_lilypad" at="8.4 -0.28 5.8" turn="36"/>

  <!-- The right pond. -->
  <node name="pond_bank" shape="cylinder" at="-6.6 -5.62 1.4" size="4.2 11 4.2" color="#8fce5a" trim="#d98e52"/>
  <node name="pond_bank" shape="cylinder" at="-10.3 -5.55 0.2" size="5 11 5" color="#8fce5a" trim="#de975a"/>
  <node name="pond_bank" shape="cylinder" at="-14.2 -5.4 3.2" size="5 11 5" color="#8fce5a" trim="#d4864c"/>
  <node name="pond_bank" shape="cylinder" at="-13.5 -5.05 8.6" size="7 11 7" color="#8fce5a" trim="#d98e52"/>
  <node name="pond_bed" shape="box" at="-10 -6.6 5.4" size="6.8 10 6.8" color="#ecc987" trim="#de975a"/>
  <node name="water" at="-10 -1 5.4" size="7 1.4 7"/>
  <node name="forest_blossom" at="-14.6 0.45 10" turn="-40" scale="1.1"/>
  <node name="prop_crystal" at="-12 0.45 9.6" turn="-10"/>
  <node name="prop_bush" at="-15.4 0.45 6.8" turn="-40"/>
  <node name="prop_bush_berry" at="-14.8 0.1 3" turn="-40"/>
  <node name="prop_rock" at="-10.8 -0.05 -0.4" turn="-40" scale="0.8"/>
  <node name="prop_bush" at="-6.8 -0.12 0.8" turn="-40" scale="0.8"/>
  <node name="prop_reeds" at="-11.3 -0.45 5.6" turn="297"/>
  <node name="prop_reeds" at="-10.2 -0.45 6.9" turn="198"/>
  <node name="prop_reeds" at="-7.8 -0.45 3.8" turn="342"/>
  <node name="prop_lilypad" at="-9.6 -0.28 4.2" turn="144"/>
  <node name="prop_lilypad" at="-8.4 -0.28 5.8" turn="36"/>

  <!-- At the foot of the crags, and on them. -->
  <node name="prop_bush" at="8.2 0.2 15.2" scale="1.1"/>
  <node name="prop_bush_berry" at="9.8 0.2 13.8"/>
  <node name="prop_fern" at="4.8 0 17.4" scale="1.4"/>
  <node name="prop_rock_small" at="5.8 0 17" scale="1.5"/>
  <node name="prop_bush" at="-8.2 0.2 14" scale="1.1"/>
  <node name="prop_bush_berry" at="-9.6 0.2 12.6"/>
  <node name="prop_fern" at="-4.4 0 17.4" scale="1.4"/>
  <node name="prop_rock_small" at="-5.6 0 16.4" scale="1.5"/>
  <node name="prop_crystal" at="5.8 5.5 19.6" scale="2"/>
  <node name="prop_crystal" at="7.6 5.5 19" turn="90" scale="1.1"/>
  <node name="prop_pine" at="10.6 6.5 22.6" scale="0.8"/>
  <node name="prop_crystal" at="-6 7.2 19.4" turn="180" scale="1.9"/>
  <node name="prop_crystal" at="-8 7.2 18.8" turn="40" scale="1.1"/>
  <node name="prop_pine" at="-8.6 7.2 22" scale="0.8"/>
  <node name="prop_bush" at="4.6 5.5 21.6"/>

  <!-- The seed's garden. -->
  <node name="prop_crystal" at="3.2 0.3 33" scale="0.9"/>
  <node name="prop_crystal" at="-3 0.3 32.6" turn="90" scale="0.9"/>
  <node name="prop_bush" at="3.4 0.3 29.4"/>
  <node name="prop_bush_berry" at="-3 0.3 29"/>
  <node name="forest_blossom" at="7.2 -0.5 31.6"/>
</level>
