<!-- The two shapes above the gate show which two of three buttons open it, and the third must be left alone. -->
<level version="1" title="puzzle.combination_is_key" echoes="1" difficulty="2" theme="past">
  <hint>hint.combination_is_key.1</hint>
  <hint>hint.combination_is_key.2</hint>
  <script file="07-combination-is-key.lua"/>

  <node name="playerstart" at="0 0 0" turn="0"/>
  <node name="energyspawn_50" at="-2.6 0.8 0.4"/>
  <node name="button_1_ff_gate_1_secret_ball" at="8 -1.4 11"/>
  <node name="button_1_ff_gate_0_secret_pyramid" at="-8.5 -1.4 11"/>
  <node name="button_1_ff_gate_1_secret_block" at="-3.6 -1.4 14.5"/>
  <node name="forcefield_gate_latch" at="0 1.15 25" size="6 5.5 0.4"/>
  <node name="seed" at="0 0.3 35"/>

  <node name="trigger_arrive" at="0 1.4 1" size="12 4 8"/>

  <node name="porch" shape="box" at="0 -6.3 -1" size="10 12.6 6" color="#a9c44c" trim="#7f8fb2"/>
  <node name="solid_step" shape="box" at="0 -1.06 2.3" size="7 1.48 0.62" color="#c9d2e2"/>
  <node name="solid_step" shape="box" at="0 -1.22 2.9" size="7.6 1.16 0.62" color="#aab6cf"/>
  <node name="solid_step" shape="box" at="0 -1.38 3.5" size="8.2 0.84 0.62" color="#c9d2e2"/>
  <node name="solid_step" shape="box" at="0 -1.54 4.1" size="8.8 0.52 0.62" color="#aab6cf"/>
  <node name="court" shape="box" at="0 -7.1 12" size="24 11 21" color="#b9c94e" trim="#8d9dbb"/>
  <node name="aisle_ball" shape="box" at="14.5 -6.8 11" size="5 11.6 15" color="#9cbc50" trim="#9aa9c4"/>
  <node name="aisle_pyramid" shape="box" at="-14.5 -6.8 9.5" size="5 11.6 14" color="#a9c44c" trim="#7f8fb2"/>

  <!-- The crags are wider than the neck behind them, so that no jump gets round the field. -->
  <node name="crag_left" shape="box" at="8.2 -4.35 25.5" size="10 16.5 6" color="#9cbc50" trim="#9aa9c4"/>
  <node name="crag_right" shape="box" at="-8.2 -4.35 25.5" size="10 16.5 6" color="#9cbc50" trim="#9aa9c4"/>
  <node name="crag_spur_left" shape="box" at="14.5 -3.6 27.5" size="5 18 6" color="#b9c94e" trim="#8d9dbb"/>
  <node name="crag_spur_right" shape="box" at="-14.5 -3.9 27" size="5 17.4 6" color="#a9c44c" trim="#7f8fb2"/>
  <node name="neck" shape="box" at="0 -7.05 26.5" size="6.6 11.1 11" color="#b9c94e" trim="#8d9dbb"/>
  <node name="garden" shape="box" at="0 -6.95 37" size="14 11.3 12" color="#a9c44c" trim="#7f8fb2"/>
  <node name="garden_dais" shape="box" at="0 -1.32 35" size="4.6 0.55 4.6" color="#aab6cf"/>
  <node name="garden_plinth" shape="box" at="0 -1.2 35" size="3 0.8 3" color="#c9d2e2"/>

  <!-- The clue: each button lies on a slab of the colour of the shape beside it, and two of the shapes stand again on the gate. -->
  <node name="solid_slab_ball" shape="box" at="8 -1.6 11" size="3 0.4 3" color="#ffd23f"/>
  <node name="solid_pedestal" shape="box" at="10.9 -1.25 11.6" size="2.4 0.7 2.4" color="#c9d2e2"/>
  <node name="solid_ball" shape="sphere" at="10.9 0.1 11.6" size="2 2 2" color="#ffd23f"/>
  <node name="solid_slab_pyramid" shape="box" at="-8.5 -1.6 11" size="3 0.4 3" color="#a06cf0"/>
  <node name="solid_pedestal" shape="box" at="-11.3 -1.25 11.6" size="2.4 0.7 2.4" color="#c9d2e2"/>
  <node name="solid_pyramid" shape="pyramid" at="-11.3 0.2 11.6" size="2.2 2.2 2.2" color="#a06cf0"/>
  <node name="solid_slab_block" shape="box" at="-3.6 -1.6 14.5" size="3 0.4 3" color="#38b0f5"/>
  <node name="solid_pedestal" shape="box" at="-6.1 -1.25 17.3" size="2.4 0.7 2.4" color="#c9d2e2"/>
  <node name="solid_block" shape="box" at="-6.1 -0.1 17.3" size="1.6 1.6 1.6" turn="20" color="#38b0f5"/>
  <node name="solid_lintel" shape="box" at="0 4.4 24" size="9.6 1 3.6" color="#c9d2e2"/>
  <node name="solid_tablet" shape="box" at="0 6.65 25.4" size="8.4 3.5 0.7" color="#6674ad"/>
  <node name="solid_gate_ball" shape="sphere" at="1.9 6.3 23.7" size="2.8 2.8 2.8" color="#ffd23f"/>
  <node name="solid_gate_block" shape="box" at="-1.9 6.05 23.7" size="2.3 2.3 2.3" turn="25" color="#38b0f5"/>
  <node name="solid_jamb" shape="box" at="4 1.15 22.9" size="1.5 5.5 1.2" color="#aab6cf"/>
  <node name="solid_jamb" shape="box" at="-4 1.15 22.9" size="1.5 5.5 1.2" color="#aab6cf"/>

  <!-- What is left of the paving. -->
  <node name="solid_flag" shape="box" at="-1 -1.7 6" size="1.8 0.3 1.8" turn="3" color="#aab6cf"/>
  <node name="solid_flag" shape="box" at="1 -1.7 6.2" size="1.7 0.3 1.7" turn="-4" color="#c9d2e2"/>
  <node name="solid_flag" shape="box" at="0.9 -1.7 8.3" size="1.8 0.3 1.8" turn="2" color="#b8c2d8"/>
  <node name="solid_flag" shape="box" at="-1.1 -1.7 8.1" size="1.5 0.3 1.5" turn="-8" color="#aab6cf"/>
  <node name="solid_flag" shape="box" at="-0.8 -1.7 10.4" size="1.8 0.3 1.8" color="#c9d2e2"/>
  <node name="solid_flag" shape="box" at="1.2 -1.7 12.2" size="1.7 0.3 1.7" turn="6" color="#b8c2d8"/>
  <node name="solid_flag" shape="box" at="-0.7 -1.7 12.6" size="1.4 0.3 1.4" turn="-5" color="#aab6cf"/>
  <node name="solid_flag" shape="box" at="1 -1.7 14.6" size="1.8 0.3 1.8" turn="-3" color="#c9d2e2"/>
  <node name="solid_flag" shape="box" at="-0.8 -1.7 17" size="1.8 0.3 1.8" turn="4" color="#b8c2d8"/>
  <node name="solid_flag" shape="box" at="1.1 -1.7 16.8" size="1.5 0.3 1.5" color="#aab6cf"/>
  <node name="solid_flag" shape="box" at="1 -1.7 19" size="1.8 0.3 1.8" turn="-2" color="#c9d2e2"/>
  <node name="solid_flag" shape="box" at="-1 -1.7 19.3" size="1.7 0.3 1.7" turn="5" color="#b8c2d8"/>
  <node name="solid_flag" shape="box" at="-1 -1.7 21.4" size="1.8 0.3 1.8" color="#aab6cf"/>
  <node name="solid_flag" shape="box" at="1 -1.7 21.3" size="1.8 0.3 1.8" color="#c9d2e2"/>
  <node name="solid_flag" shape="box" at="3.2 -1.7 8.6" size="1.4 0.3 1.4" turn="12" color="#b8c2d8"/>
  <node name="solid_flag" shape="box" at="5.2 -1.7 9.8" size="1.3 0.3 1.3" turn="-6" color="#aab6cf"/>
  <node name="solid_flag" shape="box" at="-3.4 -1.7 8.2" size="1.4 0.3 1.4" turn="-10" color="#c9d2e2"/>
  <node name="solid_flag" shape="box" at="-5.6 -1.7 9.4" size="1.3 0.3 1.3" turn="8" color="#b8c2d8"/>
  <node name="path_way_0" at="0 -1.5 22.5" width="2.6"/>
  <node name="path_way_1" at="0 -1.3 32"/>

  <!-- The porch. -->
  <node name="solid_flag" shape="box" at="2.2 -0.1 -2" size="1.3 0.3 1.3" turn="8" color="#aab6cf"/>
  <node name="solid_flag" shape="box" at="-2 -0.1 -2.4" size="1.4 0.3 1.4" turn="-6" color="#aab6cf"/>
  <node name="solid_flag" shape="box" at="0.1 -0.1 -2.6" size="1.6 0.3 1.6" turn="2" color="#aab6cf"/>
  <node name="solid_flag" shape="box" at="-2.4 -0.1 0.9" size="1.2 0.3 1.2" turn="10" color="#aab6cf"/>
  <node name="prop_pillar_broken" at="4.1 0 -0.8" turn="100" scale="0.6"/>
  <node name="prop_rubble" at="-4.1 0 1" turn="30" scale="0.7"/>
  <node name="prop_fern" at="-4.2 0 -2.2" turn="40" scale="1.2"/>
  <node name="prop_flower_violet" at="3.6 0 -2.2"/>
  <node name="prop_flower_white" at="-3.6 0 -2.8"/>
  <node name="prop_bush" at="6.4 -1.6 2.8" scale="0.7"/>
  <node name="prop_rubble" at="8 -1.6 3" turn="70"/>
  <node name="prop_fern" at="9.4 -1.6 3.2"/>
  <node name="prop_bush" at="-6.6 -1.6 2.6" turn="50"/>
  <node name="prop_pillar_broken" at="-9.4 -1.6 3.2" turn="120" scale="0.9"/>
  <node name="prop_fern" at="-8 -1.6 4.4"/>

  <!-- The aisles, whose walls are too far from the crags to climb by. -->
  <node name="prop_pillar" at="13.4 -1 4.6"/>
  <node name="prop_pillar_broken" at="14.4 -1 7.2" turn="90"/>
  <node name="prop_pillar" at="13.4 -1 9.6"/>
  <node name="prop_pillar" at="16 -1 17.4" scale="1.2"/>
  <node name="prop_arch_square" at="14.6 -1 14.6" scale="0.85"/>
  <node name="prop_wall_ruined" at="16.2 -1 6" turn="-90"/>
  <node name="prop_bush" at="14 -1 16.8" scale="1.1"/>
  <node name="prop_fern" at="15 -1 10.6" scale="1.3"/>
  <node name="forest_pine" at="15.4 -1 11.4" scale="0.9"/>
  <node name="prop_statue_square" at="-13.8 -1 11.8" turn="140" scale="1.15"/>
  <node name="prop_wall_ruined" at="-16.2 -1 8" turn="90"/>
  <node name="prop_pillar" at="-14 -1 7.6"/>
  <node name="prop_pillar_broken" at="-14.6 -1 4.4" turn="60"/>
  <node name="forest_pine" at="-15.2 -1 15" turn="50" scale="0.9"/>
  <node name="prop_bush" at="-15.8 -1 11.2"/>
  <node name="prop_fern" at="-13 -1 15.2" scale="1.3"/>
  <node name="prop_mushrooms" at="-15 -1 9"/>

  <!-- The gatehouse. Its masonry is too shallow to stand on. -->
  <node name="decor_ashlar" shape="box" at="6.4 2.73 22.6" size="1.9 0.85 0.6" color="#c9d2e2"/>
  <node name="decor_ashlar" shape="box" at="8.4 2.73 22.6" size="1.7 0.85 0.6" color="#c9d2e2"/>
  <node name="decor_ashlar" shape="box" at="7.3 1.72 22.6" size="2 0.85 0.6" color="#aab6cf"/>
  <node name="decor_ashlar" shape="box" at="11.4 0.42 22.6" size="1.8 0.85 0.6" color="#aab6cf"/>
  <node name="decor_ashlar" shape="box" at="12 1.42 22.6" size="1.5 0.85 0.6" color="#c9d2e2"/>
  <node name="decor_ashlar" shape="box" at="-6.5 2.02 22.6" size="1.8 0.85 0.6" color="#c9d2e2"/>
  <node name="decor_ashlar" shape="box" at="-7.4 2.92 22.6" size="2 0.85 0.6" color="#aab6cf"/>
  <node name="decor_ashlar" shape="box" at="-10.2 1.22 22.6" size="2 0.85 0.6" color="#c9d2e2"/>
  <node name="decor_ashlar" shape="box" at="-11.4 2.22 22.6" size="1.8 0.85 0.6" color="#aab6cf"/>
  <node name="decor_ashlar" shape="box" at="-12.1 1.22 22.6" size="1.4 0.85 0.6" color="#c9d2e2"/>
  <node name="prop_bush" at="6.2 -1.6 21.5" scale="1.3"/>
  <node name="prop_bush" at="7.8 -1.6 21.7" turn="70"/>
  <node name="prop_fern" at="9.4 -1.6 21.4" scale="1.4"/>
  <node name="prop_bush" at="-9.6 -1.6 21.4" turn="30" scale="1.4"/>
  <node name="prop_bush" at="-7.8 -1.6 21.7" turn="100" scale="0.9"/>
  <node name="prop_fern" at="-6 -1.6 21.6" scale="1.3"/>
  <node name="prop_wall_ruined" at="9.6 3.9 23.6" turn="180"/>
  <node name="prop_pillar" at="6.4 3.9 23.6" scale="0.8"/>
  <node name="prop_pillar_broken" at="-6.8 3.9 24" turn="180"/>
  <node name="prop_wall_ruined" at="-10.4 3.9 23.8" turn="170" scale="0.9"/>
  <node name="forest_pine" at="14.6 5.4 28" scale="0.9"/>
  <node name="prop_bush" at="13.2 5.4 25.4"/>
  <node name="forest_pine" at="-14.8 4.8 27.6" turn="70" scale="0.8"/>
  <node name="prop_bush" at="-8.4 3.9 26.4" scale="1.2"/>

  <!-- The shrine. -->
  <node name="prop_statue_square" at="0 -1.3 40.6" turn="180" scale="1.4"/>
  <node name="prop_pillar" at="3.6 -1.3 39.6"/>
  <node name="prop_pillar" at="-3.6 -1.3 39.6"/>
  <node name="prop_pillar" at="5.4 -1.3 35.6"/>
  <node name="prop_pillar_broken" at="-5 -1.3 35.4" turn="90"/>
  <node name="prop_wall_ruined" at="4.6 -1.3 42" turn="180"/>
  <node name="prop_bush" at="-5.4 -1.3 41.4" scale="1.3"/>
  <node name="prop_fern" at="2.4 -1.3 38.4"/>
  <node name="prop_flower_violet" at="-2.8 -1.3 37.8"/>
  <node name="prop_flower_white" at="3 -1.3 33"/>
  <node name="prop_fern" at="-4.6 -1.3 32.6"/>
</level>
