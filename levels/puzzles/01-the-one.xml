<!-- A button opens a field for good. -->
<level version="1" title="puzzle.the_one" echoes="0" difficulty="1" theme="quarry">
  <hint>hint.the_one.1</hint>
  <hint>hint.the_one.2</hint>
  <script file="01-the-one.lua"/>

  <node name="playerstart" at="0 0.2 0" turn="0"/>
  <node name="energyspawn_50" at="2.5 1 2"/>
  <node name="button_1_ff_gate_1" at="-3 0 11"/>
  <node name="forcefield_gate_latch" at="0 2.75 20" size="6 5.5 0.4"/>
  <node name="seed" at="0 1.4 35"/>

  <node name="trigger_arrive" at="0 2 2" size="12 4 8"/>
  <node name="trigger_press" at="-3 0.1 11" size="1.1 0.2 1.1"/>
  <node name="trigger_knock" at="0 2 18.5" size="6 4 2"/>

  <node name="porch" shape="cylinder" at="0 -4.8 0.4" size="10 10 8.8" color="#8fce5a" trim="#d98e52"/>
  <node name="court" shape="box" at="0.5 -6 11" size="16 12 16" color="#ecc987" trim="#d98e52"/>
  <node name="lawn" shape="cylinder" at="-8.5 -5.2 8" size="8 11 8" color="#8fce5a" trim="#d4864c"/>
  <node name="shelf" shape="box" at="8.5 -5.2 6" size="6 9 7" turn="20" color="#8fce5a" trim="#de975a"/>
  <node name="knoll" shape="cylinder" at="9 -5.4 12" size="4.5 12 4.5" color="#8fce5a" trim="#d4864c"/>

  <!-- The crags are wider than the neck behind them, so that no jump gets round the field. -->
  <node name="crag_round" shape="cylinder" at="-6.7 -1.5 20" size="7 14 7" color="#8fce5a" trim="#d4864c"/>
  <node name="crag_square" shape="box" at="6.7 -0.5 20.5" size="7 14 6" color="#8fce5a" trim="#de975a"/>
  <node name="neck" shape="box" at="0 -4.9 22" size="6.6 10 10" color="#ecc987" trim="#d98e52"/>

  <node name="garden" shape="cylinder" at="0 -5.7 29.5" size="10 12 10" color="#8fce5a" trim="#d98e52"/>
  <node name="garden_shelf" shape="box" at="-5 -5 31" size="5 9 5" turn="30" color="#ecc987" trim="#de975a"/>
  <node name="plinth" shape="cylinder" at="0 -4.5 35" size="3.2 10 3.2" color="#ecc987" trim="#d4864c"/>

  <!-- The mine head. Whatever can be climbed stays too low, or too far off, for a jump to the crags. -->
  <node name="path_in_0" at="0 0.2 -4" width="2.4"/>
  <node name="path_in_1" at="0 0.2 0"/>
  <node name="path_in_2" at="-0.4 0 4.5"/>
  <node name="path_out_0" at="0 0.1 24" width="2"/>
  <node name="path_out_1" at="0.5 0.3 29"/>
  <node name="path_out_2" at="0 0.5 34"/>
  <node name="prop_lantern" at="3.3 0.2 1.6" turn="-90"/>
  <node name="prop_lantern" at="-3.3 0.2 1.6" turn="90"/>
  <node name="prop_bush" at="3.5 0.2 -0.2" turn="40" scale="0.8"/>
  <node name="prop_bush_berry" at="-3.4 0.2 0" scale="0.8"/>
  <node name="prop_signpost" at="3.6 0 15.8" turn="170"/>

  <!-- The line runs out of a boarded-up mine. -->
  <node name="mine_mouth" at="6 0 17.45" turn="180">
    <node name="decor" shape="box" at="0 1.25 0" size="2.2 2.5 0.4" color="#3a2a4a"/>
    <node name="decor" shape="box" at="-1.2 1.3 0.15" size="0.36 2.6 0.5" color="#b97f48"/>
    <node name="decor" shape="box" at="1.2 1.3 0.15" size="0.36 2.6 0.5" color="#b97f48"/>
    <node name="decor" shape="box" at="0 2.7 0.15" size="3.2 0.42 0.6" color="#d9a566"/>
    <node name="decor" shape="box" at="0 0.85 0.3" size="2.3 0.3 0.12" color="#ecc58a"/>
    <node name="decor" shape="box" at="0 1.55 0.3" size="2.3 0.3 0.12" color="#e0b476"/>
  </node>
  <node name="prop_rails" at="6 0 7.3"/>
  <node name="prop_rails" at="6 0 11.3"/>
  <node name="prop_rails" at="6 0 15.3"/>
  <node name="prop_minecart" at="6 0.12 7"/>
  <node name="prop_pickaxe" at="7.6 0 15.6" turn="30"/>
  <node name="prop_rock_small" at="4 0 16.6" turn="20" scale="1.4"/>
  <node name="prop_rock_small" at="7.4 0 9" turn="80"/>
  <node name="prop_barrel" at="9.6 -0.7 7.2"/>
  <node name="prop_barrel" at="10.5 -0.7 6.5" turn="50"/>
  <node name="prop_sacks" at="9.7 -0.7 5.4" turn="20"/>
  <node name="prop_crystal" at="9.6 0.6 10.7" turn="30" scale="0.9"/>

  <!-- The diggers' lawn. -->
  <node name="forest_fruit" at="-11.2 0.3 7.4" scale="1.1"/>
  <node name="prop_bush" at="-8.9 0.3 10.6" turn="20" scale="1.1"/>
  <node name="prop_bush_berry" at="-10 0.3 5.6" turn="70"/>
  <node name="prop_wheelbarrow" at="-6.6 0.3 7.2" turn="130"/>
  <node name="prop_sacks" at="-7.6 0.3 5.8"/>
  <node name="prop_pickaxe" at="-7.2 0.3 9.4" turn="200"/>
  <node name="prop_bush" at="-5.9 0 15.9" turn="10" scale="1.2"/>
  <node name="prop_fern" at="-4.4 0 16.6" scale="1.3"/>
  <node name="prop_rock_small" at="-6.6 0 14" scale="1.5"/>

  <!-- On the crags. -->
  <node name="prop_scaffold" at="7.4 6.5 20" turn="180"/>
  <node name="prop_crystal" at="4.6 6.5 18.8" scale="1.2"/>
  <node name="prop_barrel" at="9.4 6.5 18.4"/>
  <node name="prop_pine" at="-7.6 5.5 21" scale="0.9"/>
  <node name="prop_pine" at="-5.3 5.5 21.4" scale="0.7"/>
  <node name="prop_bush" at="-6 5.5 18" scale="1.1"/>
  <node name="prop_bush_berry" at="-8.4 5.5 18.6"/>

  <!-- The seed's garden. -->
  <node name="forest_fruit" at="3.8 0.3 30.2"/>
  <node name="prop_bush_berry" at="3 0.3 28.4"/>
  <node name="prop_bush" at="-3 0.3 27.6"/>
  <node name="prop_sunflower" at="2 0.3 33" turn="180"/>
  <node name="prop_sunflower" at="-2 0.3 33.2" turn="170" scale="0.85"/>
  <node name="prop_crystal" at="-5.8 -0.5 31.4" scale="1.5"/>
  <node name="prop_crystal" at="-5.6 -0.5 29.6" turn="70" scale="0.8"/>
</level>
