<!-- A platform leaves only once, past three seeds to the goal, so a miss is retried by rewinding. -->
<level version="1" title="puzzle.round_and_round" echoes="0" difficulty="2" theme="past">
  <hint>hint.round_and_round.1</hint>
  <hint>hint.round_and_round.2</hint>
  <script file="09-round-and-round.lua"/>

  <node name="playerstart" at="0 0 0" turn="0"/>
  <node name="energyspawn_50" at="-2.6 0.8 0.4"/>
  <node name="platform_ride_0_once" at="5.5 -3.25 15.3" size="4.4 0.5 4.4" speed="3" pause="4"/>
  <node name="platform_ride_1" at="9.8 -2.75 26"/>
  <node name="platform_ride_2" at="8 -2.25 38.7"/>
  <node name="platform_ride_3" at="-9.8 -1.75 39"/>
  <node name="platform_ride_4" at="-9.3 1.75 28.5"/>
  <node name="seed_first" at="14.5 -0.7 26"/>
  <node name="seed_second" at="9.5 -0.2 43.5"/>
  <node name="seed_third" at="-14.5 0.3 39"/>
  <node name="seed_goal" at="-1.5 3.4 28"/>

  <node name="trigger_arrive" at="0 1 1" size="12 4 8"/>
  <node name="trigger_tower" at="14.5 -1 26" size="3 2 3"/>

  <node name="porch" shape="cylinder" at="0 -7 -0.8" size="12 14 6.4" color="#a6cc4e" trim="#e0c094"/>
  <node name="slope" shape="ramp" at="0 -1.5 5.4" size="5 3 7.2" turn="180" color="#8fc44c" trim="#ecd2a4"/>
  <node name="dock" shape="box" at="1 -8.5 8" size="16 11 10" color="#8fc44c" trim="#ecd2a4"/>
  <node name="dock_round" shape="cylinder" at="0 -8.53 5" size="22 10.94 14" color="#8fc44c" trim="#ecd2a4"/>
  <node name="press_yard" shape="cylinder" at="12 -8.2 5" size="10 11.6 10" color="#7cba50" trim="#f2ddb2"/>
  <node name="porch_shoulder" shape="cylinder" at="-6.6 -7.65 1.4" size="7 12.7 7" color="#7cba50" trim="#f2ddb2"/>

  <!-- Each tower is beyond any leap from the dock or from another tower. -->
  <node name="tower_first" shape="cylinder" at="14.5 -7.9 26" size="4.6 12.2 4.6" color="#a6cc4e" trim="#e0c094"/>
  <node name="decor_band" shape="cylinder" at="14.5 -3 26" size="4.95 0.6 4.95" color="#3fb3a8"/>
  <node name="decor_band" shape="cylinder" at="14.5 -3.83 26" size="4.95 0.35 4.95" color="#f5a03c"/>
  <node name="decor_mat" shape="cylinder" at="14.5 -1.89 26" size="2.2 0.3 2.2" color="#f6e7c8"/>
  <node name="tower_second" shape="cylinder" at="9.5 -7.65 43.5" size="4.6 12.7 4.6" color="#a6cc4e" trim="#e0c094"/>
  <node name="decor_band" shape="cylinder" at="9.5 -2.5 43.5" size="4.95 0.6 4.95" color="#3fb3a8"/>
  <node name="decor_band" shape="cylinder" at="9.5 -3.33 43.5" size="4.95 0.35 4.95" color="#f5a03c"/>
  <node name="decor_mat" shape="cylinder" at="9.5 -1.39 43.5" size="2.2 0.3 2.2" color="#f6e7c8"/>
  <node name="tower_third" shape="cylinder" at="-14.5 -7.4 39" size="4.6 13.2 4.6" color="#a6cc4e" trim="#e0c094"/>
  <node name="decor_band" shape="cylinder" at="-14.5 -2 39" size="4.95 0.6 4.95" color="#3fb3a8"/>
  <node name="decor_band" shape="cylinder" at="-14.5 -2.83 39" size="4.95 0.35 4.95" color="#f5a03c"/>
  <node name="decor_mat" shape="cylinder" at="-14.5 -0.89 39" size="2.2 0.3 2.2" color="#f6e7c8"/>

  <node name="summit" shape="cylinder" at="-1.5 -6 28" size="11 16 11" color="#a6cc4e" trim="#e0c094"/>
  <node name="summit_plinth" shape="cylinder" at="-1.5 1.8 28" size="3.2 1 3.2" color="#f6e7c8"/>
  <node name="decor_band" shape="cylinder" at="-1.5 0.45 28" size="11.4 0.7 11.4" color="#3fb3a8"/>
  <node name="decor_band" shape="cylinder" at="-1.5 -0.5 28" size="11.4 0.4 11.4" color="#f5a03c"/>

  <!-- The way back: a drop from the summit, too high to climb. -->
  <node name="landing" shape="cylinder" at="-3.5 -8.58 20.5" size="8 10.84 8" color="#7cba50" trim="#f2ddb2"/>
  <node name="causeway" shape="box" at="-3.5 -8.62 15" size="4 10.75 6" color="#8fc44c" trim="#ecd2a4"/>

  <!-- The lily pond, whose banks hide the corners of its water. -->
  <node name="pond_bed" shape="cylinder" at="-10 -9.25 14.5" size="12 9.5 15" color="#d8c890" trim="#e0c094"/>
  <node name="water" at="-9.7 -4 14.5" size="9 1 10.4"/>
  <node name="pond_bank_near" shape="cylinder" at="-10.5 -8.55 8.2" size="12 10.9 5.6" color="#a6cc4e" trim="#e0c094"/>
  <node name="pond_bank_far" shape="cylinder" at="-10.4 -8.5 20.8" size="12 11 5" color="#8fc44c" trim="#ecd2a4"/>
  <node name="pond_bank_outer" shape="cylinder" at="-14.8 -8.35 14.5" size="4.4 11.3 15" color="#7cba50" trim="#f2ddb2"/>

  <node name="path_lane_0" at="0 0 -3" width="2.2"/>
  <node name="path_lane_1" at="0 0 2"/>
  <node name="path_lane_2" at="0 -3 9.4"/>
  <node name="path_lane_3" at="5.5 -3 11"/>
  <node name="path_lane_4" at="5.5 -3 12.8"/>
  <node name="path_back_0" at="0 -3 9.4" width="1.8"/>
  <node name="path_back_1" at="-3.5 -3 12"/>
  <node name="path_back_2" at="-3.5 -3.15 20"/>
  <node name="path_top_0" at="-6.6 2 28.4" width="1.8"/>
  <node name="path_top_1" at="-2.5 2.3 28"/>
  <node name="solid_plank" shape="box" at="5.5 -3.08 11.35" size="4 0.3 0.56" color="#c8935a"/>
  <node name="solid_plank" shape="box" at="5.5 -3.08 11.97" size="4 0.3 0.56" color="#d6a56a"/>
  <node name="solid_plank" shape="box" at="5.5 -3.08 12.59" size="4 0.3 0.56" color="#c8935a"/>
  <node name="prop_lantern" at="8.2 -3 12.3" turn="-90"/>
  <node name="prop_signpost" at="8.2 -3 10.4" turn="200" scale="0.8"/>

  <!-- The hilltop. -->
  <node name="prop_fence_square" at="3.73 0 0.44" turn="40"/>
  <node name="prop_fence_square" at="5 0 -1.06" turn="60"/>
  <node name="prop_flower_yellow" at="3 0 -0.8"/>
  <node name="prop_flower_white" at="3.5 0 -1.3"/>
  <node name="prop_barrel" at="-4.6 0 -1.6"/>
  <node name="prop_sacks" at="-4.2 0 -0.4" turn="50"/>
  <node name="prop_flower_white" at="-6 -1.3 3.4"/>
  <node name="prop_fern" at="-7 -1.3 3.8"/>
  <node name="prop_bush_berry" at="-8.4 -1.3 2.6"/>
  <node name="prop_log" at="-7.8 -1.3 0.4" turn="40"/>

  <!-- The harvest. -->
  <node name="prop_stall" at="13.6 -2.4 7" turn="220"/>
  <node name="prop_barrel" at="11.2 -2.4 8.2"/>
  <node name="prop_barrel" at="10.6 -2.4 7.3" turn="40" scale="0.85"/>
  <node name="prop_sacks" at="11.4 -2.4 6.2"/>
  <node name="prop_wheelbarrow" at="10 -2.4 4.4" turn="140"/>
  <node name="forest_fruit" at="14.6 -2.4 3.6" scale="1.1" color="#f5a03c"/>
  <node name="forest_fruit" at="12.4 -2.4 1.6" turn="90" scale="0.9" color="#f2cc45"/>
  <node name="prop_bush_berry" at="15.8 -2.4 6.2" scale="0.8"/>

  <!-- Round the pond. -->
  <node name="prop_lilypad" at="-9 -3.5 14" scale="1.2"/>
  <node name="prop_lilypad" at="-10.6 -3.5 16.4" turn="100"/>
  <node name="prop_lilypad" at="-11.2 -3.5 13.2" turn="200" scale="1.3"/>
  <node name="prop_lilypad" at="-7.6 -3.5 16.6" turn="40" scale="0.8"/>
  <node name="prop_reeds" at="-12.4 -3.6 17.2" scale="1.2"/>
  <node name="prop_reeds" at="-11.6 -3.6 18" turn="60"/>
  <node name="prop_reeds" at="-7.4 -3.6 11"/>
  <node name="prop_reeds" at="-12.4 -3.6 11.4" turn="90" scale="1.1"/>
  <node name="prop_reeds" at="-8.4 -3.6 18.6" turn="30"/>
  <node name="prop_statue_square" at="-15 -2.7 14.5" turn="110"/>
  <node name="forest_fruit" at="-14.6 -2.7 11" scale="1.1" color="#ea8440"/>
  <node name="forest_fruit" at="-14.6 -2.7 18" turn="70" color="#f2cc45"/>
  <node name="prop_bench" at="-12 -3.1 8.6"/>
  <node name="prop_bush_berry" at="-13.8 -3.1 7.4"/>
  <node name="prop_bush" at="-13 -3 21.4" scale="1.1"/>
  <node name="prop_bush_berry" at="-11.4 -3 21.6" turn="50" scale="0.9"/>
  <node name="prop_bush" at="-1.2 -3.15 21.8" scale="1.1"/>
  <node name="prop_fern" at="-6 -3 21.8"/>

  <!-- The summit and the towers. -->
  <node name="forest_oak" at="1.4 2 31.2" turn="20" scale="0.9" color="#f5a03c"/>
  <node name="prop_bush" at="-1.6 2 31" scale="1.7"/>
  <node name="prop_bush_berry" at="2.2 2 26.6"/>
  <node name="prop_bush" at="2.4 2 28.4" turn="60" scale="0.8"/>
  <node name="prop_bench" at="-4.4 2 30.8" turn="140"/>
  <node name="prop_flower_violet" at="1 2 25"/>
  <node name="prop_flower_white" at="1.8 2 25.2"/>
  <node name="prop_bush_berry" at="16 -1.8 26.6" scale="0.6"/>
  <node name="prop_flower_violet" at="16 -1.8 25.2"/>
  <node name="prop_bush_berry" at="10.4 -1.3 44.7" scale="0.6"/>
  <node name="prop_flower_white" at="9.2 -1.3 45.1"/>
  <node name="prop_bush_berry" at="-16 -0.8 39.6" scale="0.6"/>
  <node name="prop_flower_violet" at="-16 -0.8 38.2"/>
</level>
