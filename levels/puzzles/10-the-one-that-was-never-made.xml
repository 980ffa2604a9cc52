<!-- One echo holds a button and teases the guard, so that a second can hold the button inside his ring. -->
<level version="1" title="puzzle.never_made" echoes="2" difficulty="3" theme="past">
  <hint>hint.never_made.1</hint>
  <hint>hint.never_made.2</hint>
  <script file="10-the-one-that-was-never-made.lua"/>

  <node name="playerstart" at="0 0 0" turn="0"/>
  <node name="energyspawn_50" at="3.4 0.8 0.2"/>
  <node name="enemy_5" at="-5 -2.4 19" turn="180"/>
  <node name="button_1_el_lift_1_teasing" at="-8 -2.4 12.5"/>
  <node name="button_1_el_lift_1_guarded" at="-3.5 -2.4 21"/>
  <node name="button_1_ff_gate_1" at="6.5 -2.4 17"/>
  <node name="forcefield_gate_latch" at="7.5 0.1 27.5" size="4.2 5 0.4"/>
  <node name="elevator_start_lift" at="7.5 -2.4 30.4" size="4.2 0.5 4"/>
  <node name="elevator_stop_lift" at="7.5 2.45 30.4"/>
  <node name="platform_ferry_0" at="-0.4 2.35 33" size="4 0.5 4" speed="3" pause="2.5"/>
  <node name="platform_ferry_1" at="-7.4 2.35 33"/>
  <node name="seed" at="-13.5 3.8 32.5"/>

  <node name="trigger_arrive" at="0 1.6 1" size="12 4 8"/>

  <node name="porch" shape="box" at="0 -6.7 -1.1" size="10 13.4 5.8" color="#a9c44c" trim="#d89a5c"/>
  <node name="slope" shape="ramp" at="0 -1.2 4.8" size="5 2.4 6" turn="180" color="#b9c94e" trim="#e3ac68"/>
  <node name="forecourt" shape="box" at="0 -7.93 9" size="15 10.94 15" turn="45" color="#9cbc50" trim="#cf9058"/>
  <node name="court" shape="box" at="1 -7.9 21" size="20 11 24" color="#b9c94e" trim="#e3ac68"/>
  <node name="kennel" shape="cylinder" at="-6 -7.91 18" size="17 10.97 18" color="#b9c94e" trim="#e3ac68"/>
  <node name="bank" shape="box" at="12.4 -7.65 12.5" size="6.5 11.5 6.5" turn="45" color="#9cbc50" trim="#cf9058"/>
  <node name="yard" shape="box" at="-12.4 -7.7 8" size="6.5 11.4 6.5" turn="45" color="#9cbc50" trim="#cf9058"/>
  <node name="arena" shape="cylinder" at="-5 -2.63 19" size="11.6 0.53 11.6" color="#f6dfae"/>

  <!-- The lift stands in a cleft, whose only mouth is the field. -->
  <node name="cliff_inner" shape="box" at="3.5 -5.4 31.5" size="3.6 16 9" color="#a9c44c" trim="#d89a5c"/>
  <node name="cliff_outer" shape="box" at="13.2 -5.1 31" size="7 16.6 8" color="#a9c44c" trim="#d89a5c"/>
  <node name="cliff_back" shape="box" at="8 -5.32 35.5" size="8 16.15 6" color="#b9c94e" trim="#e3ac68"/>

  <!-- The summit is beyond any leap from the cliff. The way back is a drop on to the landing. -->
  <node name="summit" shape="cylinder" at="-13.25 -5.4 33" size="7.5 16 8" color="#a9c44c" trim="#d89a5c"/>
  <node name="summit_plinth" shape="box" at="-13.5 2.4 32.5" size="2.4 1 2.4" turn="45" color="#2c2548"/>
  <node name="summit_rear" shape="box" at="-13.4 -5.35 38.5" size="5 16.1 5" turn="45" color="#9cbc50" trim="#cf9058"/>
  <node name="landing" shape="cylinder" at="-12 -7.98 27" size="9 10.85 9" color="#9cbc50" trim="#cf9058"/>

  <node name="path_way_0" at="0 0 -3" width="2.6"/>
  <node name="path_way_1" at="0 -0.08 2"/>
  <node name="path_way_2" at="0 -2.46 8"/>
  <node name="path_way_3" at="4 -2.4 11"/>
  <node name="path_way_4" at="6.5 -2.4 17"/>
  <node name="path_way_5" at="7.5 -2.4 27"/>
  <node name="path_tease_0" at="0 -2.46 8" width="1.8"/>
  <node name="path_tease_1" at="-4 -2.4 10"/>
  <node name="path_tease_2" at="-8 -2.4 12.5"/>
  <node name="solid_inlay" shape="box" at="-6 -2.51 28" size="1.5 0.3 1.5" turn="45" color="#a896d0"/>
  <node name="solid_inlay" shape="box" at="-3.6 -2.51 28" size="1.5 0.3 1.5" turn="45" color="#a896d0"/>
  <node name="solid_inlay" shape="box" at="-1.2 -2.51 28" size="1.5 0.3 1.5" turn="45" color="#a896d0"/>

  <!-- The porch. -->
  <node name="solid_inlay" shape="box" at="2.52 -0.11 -2" size="1 0.3 1" turn="45" color="#a896d0"/>
  <node name="solid_inlay" shape="box" at="2.52 -0.11 -0.4" size="1 0.3 1" turn="45" color="#a896d0"/>
  <node name="solid_inlay" shape="box" at="-2.52 -0.11 -2" size="1 0.3 1" turn="45" color="#a896d0"/>
  <node name="solid_inlay" shape="box" at="-2.52 -0.11 -0.4" size="1 0.3 1" turn="45" color="#a896d0"/>
  <node name="prop_fence_triangle" at="4.7 0 0.4" turn="90" scale="0.7"/>
  <node name="prop_fence_triangle" at="4.7 0 -1" turn="90" scale="0.7"/>
  <node name="prop_fence_triangle" at="-4.7 0 0.4" turn="90" scale="0.7"/>
  <node name="prop_fence_triangle" at="-4.7 0 -1" turn="90" scale="0.7"/>
  <node name="prop_crystal" at="-3.6 0 0.9" scale="0.6"/>
  <node name="prop_lamp_triangle" at="10.6 -1.9 14.2"/>
  <node name="prop_crystal" at="10 -2.4 25.4" turn="50" scale="0.8"/>
  <node name="prop_crystal" at="8.4 -2.46 8.4" turn="40" scale="0.8"/>
  <node name="prop_crystal" at="-8.6 -2.46 8" turn="100" scale="0.6"/>
  <node name="prop_crystal" at="-4.4 -2.4 31.6" scale="0.6"/>

  <!-- Worf's statue, and the guard's stores. -->
  <node name="prop_statue_worf" at="13.6 -1.9 12.5" turn="235" scale="0.9"/>
  <node name="prop_banner" at="12.6 -1.9 16" turn="200"/>
  <node name="prop_crystal" at="12.4 -1.9 9.4" scale="0.9"/>
  <node name="prop_fern" at="11 -1.9 10.6"/>
  <node name="prop_crystal" at="9.4 -1.9 12.4" turn="70" scale="0.6"/>
  <node name="forest_pine" at="-14.8 -2 8"/>
  <node name="prop_barrel" at="-12.8 -2 10.2"/>
  <node name="prop_sacks" at="-11.6 -2 9.4"/>
  <node name="prop_banner" at="-12.4 -2 11.6" turn="140"/>
  <node name="prop_crystal" at="-12.4 -2 5.4" scale="1.1"/>

  <!-- Spikes mark the rim of the guard's yard. -->
  <node name="solid_spike" shape="pyramid" at="-13.53 -1.7 15.88" size="0.9 1.5 0.9" turn="255" color="#2c2548"/>
  <node name="solid_spike" shape="pyramid" at="-13.8 -1.7 17.71" size="0.9 1.5 0.9" turn="268" color="#2c2548"/>
  <node name="solid_spike" shape="pyramid" at="-13.66 -1.7 19.56" size="0.9 1.5 0.9" turn="281" color="#2c2548"/>
  <node name="solid_spike" shape="pyramid" at="-13.13 -1.7 21.34" size="0.9 1.5 0.9" turn="294" color="#2c2548"/>
  <node name="solid_spike" shape="pyramid" at="-12.23 -1.7 22.93" size="0.9 1.5 0.9" turn="307" color="#2c2548"/>

  <!-- The gatehouse. Its buttresses are too steep to climb. -->
  <node name="decor_buttress" shape="pyramid" at="2.7 -0.1 27.05" size="1.6 4.6 0.9" color="#9458dc"/>
  <node name="decor_buttress" shape="pyramid" at="4.4 -0.1 27.05" size="1.6 4.6 0.9" color="#9458dc"/>
  <node name="decor_buttress" shape="pyramid" at="10.7 -0.1 27.05" size="1.6 4.6 0.9" color="#9458dc"/>
  <node name="solid_merlon" shape="pyramid" at="2.2 3.2 27.6" size="1 1.2 1" color="#2c2548"/>
  <node name="solid_merlon" shape="pyramid" at="3.5 3.2 27.6" size="1 1.2 1" color="#2c2548"/>
  <node name="solid_merlon" shape="pyramid" at="4.8 3.2 27.6" size="1 1.2 1" color="#2c2548"/>
  <node name="solid_merlon" shape="pyramid" at="10.2 3.8 27.6" size="1 1.2 1" color="#2c2548"/>
  <node name="solid_merlon" shape="pyramid" at="11.5 3.8 27.6" size="1 1.2 1" color="#2c2548"/>
  <node name="prop_castle_tower" at="14 3.2 31.6" turn="180" scale="0.7"/>
  <node name="prop_banner" at="6 2.75 37.4" turn="180"/>
  <node name="prop_banner" at="9.6 2.75 37.4" turn="180"/>

  <!-- The summit. -->
  <node name="prop_castle_tower" at="-13.4 2.7 39" turn="150" scale="0.6"/>
  <node name="prop_banner" at="-11.8 2.6 35.8" turn="180" scale="0.8"/>
  <node name="prop_banner" at="-15.8 2.6 33.4" turn="140" scale="0.8"/>
  <node name="prop_crystal" at="-14.4 2.7 35.4" scale="0.7"/>
  <node name="prop_fern" at="-14.6 -2.55 25"/>
  <node name="prop_flower_violet" at="-13.4 -2.55 26"/>
  <node name="prop_flower_violet" at="-15 -2.55 26.6"/>
  <node name="prop_fern" at="-9.4 -2.55 28.6" scale="1.2"/>
</level>
