<!-- One echo holds a button and teases the guard, so that a second can hold the button inside his ring. -->
<level version="1" title="puzzle.never_made" echoes="2" difficulty="3" theme="castle">
  <hint>hint.never_made.1</hint>
  <hint>hint.never_made.2</hint>
  <script file="10-the-one-that-was-never-made.lua"/>

  <node name="playerstart" at="0 2.4 0" turn="0"/>
  <node name="energyspawn_50" at="3.4 3.2 0.2"/>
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

  <node name="trigger_arrive" at="0 4 1" size="12 4 8"/>

  <node name="porch" shape="box" at="0 -4.3 -2" size="10 13.4 7.6" color="#6a5a9c" trim="#665698"/>
  <node name="slope" shape="ramp" at="0 1.2 4.8" size="5 2.4 6" turn="180" color="#7a6aa8" trim="#5a4c88"/>
  <node name="forecourt" shape="box" at="0 -5.53 9" size="15 10.94 15" turn="45" color="#4f8a80" trim="#4c4078"/>
  <node name="court" shape="box" at="1 -5.5 21" size="20 11 24" color="#7a6aa8" trim="#5a4c88"/>
  <node name="kennel" shape="cylinder" at="-6 -5.51 18" size="17 10.97 18" color="#7a6aa8" trim="#5a4c88"/>
  <node name="bank" shape="box" at="14.5 -5.25 13" size="9 11.5 9" turn="45" color="#4f8a80" trim="#4c4078"/>
  <node name="yard" shape="box" at="-15.5 -5.3 10" size="9 11.4 9" turn="45" color="#4f8a80" trim="#4c4078"/>
  <node name="arena" shape="cylinder" at="-5 -0.23 19" size="11.6 0.53 11.6" color="#cfc6e4"/>

  <!-- The lift stands in a cleft, whose only mouth is the field. -->
  <node name="cliff_inner" shape="box" at="3.5 -3 31.5" size="3.6 16 9" color="#6a5a9c" trim="#665698"/>
  <node name="cliff_outer" shape="box" at="13.2 -2.7 31" size="7 16.6 8" color="#6a5a9c" trim="#665698"/>
  <node name="cliff_back" shape="box" at="8 -2.92 35.5" size="8 16.15 6" color="#7a6aa8" trim="#5a4c88"/>

  <!-- The summit is beyond any leap from the cliff. The way back is a drop on to the landing. -->
  <node name="summit" shape="cylinder" at="-13.5 -3 33" size="8 16 8" color="#6a5a9c" trim="#665698"/>
  <node name="summit_plinth" shape="box" at="-13.5 4.8 32.5" size="2.4 1 2.4" turn="45" color="#2c2548"/>
  <node name="summit_rear" shape="box" at="-17 -2.95 37.5" size="7 16.1 7" turn="45" color="#4f8a80" trim="#4c4078"/>
  <node name="landing" shape="cylinder" at="-12 -5.58 27" size="9 10.85 9" color="#4f8a80" trim="#4c4078"/>

  <!-- The castle stands apart, beyond any leap. -->
  <node name="isle_keep" shape="box" at="-3 -2.7 60" size="36 16.6 16" color="#4f8a80" trim="#4c4078"/>
  <node name="isle_watch" shape="box" at="31 -4 31" size="10 14 10" turn="45" color="#6a5a9c" trim="#665698"/>
  <node name="isle_crag" shape="box" at="-33 -4.2 28" size="10 13.6 10" turn="45" color="#4f8a80" trim="#4c4078"/>

  <node name="path_way_0" at="0 2.4 -3" width="2.6"/>
  <node name="path_way_1" at="0 2.32 2"/>
  <node name="path_way_2" at="0 -0.06 8"/>
  <node name="path_way_3" at="4 0 11"/>
  <node name="path_way_4" at="6.5 0 17"/>
  <node name="path_way_5" at="7.5 0 27"/>
  <node name="path_tease_0" at="0 -0.06 8" width="1.8"/>
  <node name="path_tease_1" at="-4 0 10"/>
  <node name="path_tease_2" at="-8 0 12.5"/>
  <node name="solid_inlay" shape="box" at="-6 -0.11 28" size="1.5 0.3 1.5" turn="45" color="#a896d0"/>
  <node name="solid_inlay" shape="box" at="-3.6 -0.11 28" size="1.5 0.3 1.5" turn="45" color="#a896d0"/>
  <node name="solid_inlay" shape="box" at="-1.2 -0.11 28" size="1.5 0.3 1.5" turn="45" color="#a896d0"/>

  <!-- The porch. -->
  <node name="solid_inlay" shape="box" at="2.52 2.29 -2" size="1 0.3 1" turn="45" color="#a896d0"/>
  <node name="solid_inlay" shape="box" at="2.52 2.29 -0.4" size="1 0.3 1" turn="45" color="#a896d0"/>
  <node name="solid_inlay" shape="box" at="-2.52 2.29 -2" size="1 0.3 1" turn="45" color="#a896d0"/>
  <node name="solid_inlay" shape="box" at="-2.52 2.29 -0.4" size="1 0.3 1" turn="45" color="#a896d0"/>
  <node name="prop_fence_triangle" at="4.7 2.4 0.4" turn="90" scale="0.7"/>
  <node name="prop_fence_triangle" at="4.7 2.4 -1" turn="90" scale="0.7"/>
  <node name="prop_fence_triangle" at="-4.7 2.4 0.4" turn="90" scale="0.7"/>
  <node name="prop_fence_triangle" at="-4.7 2.4 -1" turn="90" scale="0.7"/>
  <node name="prop_crystal" at="-3.6 2.4 0.9" scale="0.6"/>
  <node name="prop_lamp_triangle" at="4.4 2.4 -5" scale="0.8"/>
  <node name="prop_lamp_triangle" at="-4.4 2.4 -5" scale="0.8"/>
  <node name="prop_lamp_triangle" at="12.4 0.5 15.6"/>
  <node name="prop_crystal" at="10 0 25.4" turn="50" scale="0.8"/>
  <node name="prop_crystal" at="8.4 -0.06 8.4" turn="40" scale="0.8"/>
  <node name="prop_crystal" at="-8.6 -0.06 8" turn="100" scale="0.6"/>
  <node name="prop_crystal" at="-4.4 0 31.6" scale="0.6"/>

  <!-- Worf's statue, and the guard's stores. -->
  <node name="prop_statue_worf" at="15.4 0.5 13.6" turn="235"/>
  <node name="prop_banner" at="14.4 0.5 17.2" turn="200"/>
  <node name="prop_banner" at="18.4 0.5 12" turn="250"/>
  <node name="prop_crystal" at="13 0.5 9.6" scale="0.9"/>
  <node name="prop_fern" at="12 0.5 11"/>
  <node name="prop_crystal" at="11.4 0.5 14.4" turn="70" scale="0.6"/>
  <node name="forest_pine" at="-18.4 0.4 10.4" color="#3c4a78"/>
  <node name="forest_pine" at="-15.6 0.4 6" turn="60" scale="0.7" color="#5a3f92"/>
  <node name="prop_barrel" at="-15.4 0.4 12.8"/>
  <node name="prop_barrel" at="-16.2 0.4 13.5" turn="30" scale="0.85"/>
  <node name="prop_sacks" at="-14.8 0.4 11.6"/>
  <node name="prop_banner" at="-15.2 0.4 14.8" turn="140"/>
  <node name="prop_crystal" at="-17 0.4 7.8" scale="1.1"/>

  <!-- Spikes mark the rim of the guard's yard. -->
  <node name="solid_spike" shape="pyramid" at="-13.53 0.7 15.88" size="0.9 1.5 0.9" turn="255" color="#2c2548"/>
  <node name="solid_spike" shape="pyramid" at="-13.8 0.7 17.71" size="0.9 1.5 0.9" turn="268" color="#2c2548"/>
  <node name="solid_spike" shape="pyramid" at="-13.66 0.7 19.56" size="0.9 1.5 0.9" turn="281" color="#2c2548"/>
  <node name="solid_spike" shape="pyramid" at="-13.13 0.7 21.34" size="0.9 1.5 0.9" turn="294" color="#2c2548"/>
  <node name="solid_spike" shape="pyramid" at="-12.23 0.7 22.93" size="0.9 1.5 0.9" turn="307" color="#2c2548"/>

  <!-- The gatehouse. Its buttresses are too steep to climb. -->
  <node name="decor_buttress" shape="pyramid" at="2.7 2.3 27.05" size="1.6 4.6 0.9" color="#9458dc"/>
  <node name="decor_buttress" shape="pyramid" at="4.4 2.3 27.05" size="1.6 4.6 0.9" color="#9458dc"/>
  <node name="decor_buttress" shape="pyramid" at="10.7 2.3 27.05" size="1.6 4.6 0.9" color="#9458dc"/>
  <node name="solid_merlon" shape="pyramid" at="2.2 5.6 27.6" size="1 1.2 1" color="#2c2548"/>
  <node name="solid_merlon" shape="pyramid" at="3.5 5.6 27.6" size="1 1.2 1" color="#2c2548"/>
  <node name="solid_merlon" shape="pyramid" at="4.8 5.6 27.6" size="1 1.2 1" color="#2c2548"/>
  <node name="solid_merlon" shape="pyramid" at="10.2 6.2 27.6" size="1 1.2 1" color="#2c2548"/>
  <node name="solid_merlon" shape="pyramid" at="11.5 6.2 27.6" size="1 1.2 1" color="#2c2548"/>
  <node name="prop_castle_tower" at="14 5.6 31.6" turn="180" scale="0.7"/>
  <node name="prop_banner" at="6 5.15 37.4" turn="180"/>
  <node name="prop_banner" at="9.6 5.15 37.4" turn="180"/>

  <!-- The summit. -->
  <node name="prop_castle_tower" at="-17.4 5.1 38" turn="150" scale="0.6"/>
  <node name="prop_banner" at="-11.8 5 35.8" turn="180" scale="0.8"/>
  <node name="prop_banner" at="-16.6 5 32.4" turn="140" scale="0.8"/>
  <node name="prop_crystal" at="-14.4 5.1 35.4" scale="0.7"/>
  <node name="prop_fern" at="-14.6 -0.15 25"/>
  <node name="prop_flower_violet" at="-13.4 -0.15 26"/>
  <node name="prop_flower_violet" at="-15 -0.15 26.6"/>
  <node name="prop_fern" at="-9.4 -0.15 28.6" scale="1.2"/>

  <!-- The castle. -->
  <node name="prop_castle_keep" at="-4 5.6 62" turn="180" scale="0.56"/>
  <node name="prop_castle_gate" at="-4 5.6 54" turn="180" scale="0.8"/>
  <node name="prop_castle_wall" at="0.9 5.6 54" turn="180" scale="0.8"/>
  <node name="prop_castle_wall" at="-8.9 5.6 54" turn="180" scale="0.8"/>
  <node name="prop_castle_tower" at="5.2 5.6 55" turn="180" scale="0.75"/>
  <node name="prop_castle_tower" at="-13.2 5.6 55" turn="180" scale="0.75"/>
  <node name="forest_pine" at="11.6 5.6 55" scale="1.2" color="#3c4a78"/>
  <node name="prop_crystal" at="-18 5.6 54" scale="2"/>
  <node name="prop_castle_tower" at="31 3 31" turn="220" scale="0.9"/>
  <node name="prop_crystal" at="27.6 3 29.6" scale="1.5"/>
  <node name="forest_pine" at="-33 2.6 30" scale="1.4" color="#3c4a78"/>
  <node name="forest_pine" at="-35.4 2.6 26.6" turn="40" color="#5a3f92"/>
  <node name="prop_crystal" at="-30.6 2.6 26.6" scale="2"/>
  <node name="prop_crystal" at="-32.4 2.6 24.6" turn="70" scale="1.2"/>
</level>
