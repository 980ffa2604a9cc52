<!-- A platform leaves only once, past three seeds to the goal, so a miss is retried by rewinding. -->
<level version="1" title="puzzle.round_and_round" echoes="0" difficulty="2" theme="mellut">
  <hint>hint.round_and_round.1</hint>
  <hint>hint.round_and_round.2</hint>
  <script file="09-round-and-round.lua"/>

  <node name="playerstart" at="0 3 0" turn="0"/>
  <node name="energyspawn_50" at="-3 3.8 -1.6"/>
  <node name="platform_ride_0_once" at="5.5 -0.25 15.3" size="4.4 0.5 4.4" speed="3" pause="4"/>
  <node name="platform_ride_1" at="13 0.25 26"/>
  <node name="platform_ride_2" at="8 0.75 42"/>
  <node name="platform_ride_3" at="-13 1.25 39"/>
  <node name="platform_ride_4" at="-9.3 4.75 28.5"/>
  <node name="seed_first" at="17.8 2.3 26"/>
  <node name="seed_second" at="9.5 2.8 46.8"/>
  <node name="seed_third" at="-17.8 3.3 39"/>
  <node name="seed_goal" at="-1.5 6.4 28"/>

  <node name="trigger_arrive" at="0 4 1" size="12 4 8"/>
  <node name="trigger_tower" at="17.8 2 26" size="3 2 3"/>

  <node name="porch" shape="cylinder" at="0 -4 -2" size="12 14 9" color="#a6cc4e" trim="#e0c094"/>
  <node name="slope" shape="ramp" at="0 1.5 5.4" size="5 3 7.2" turn="180" color="#8fc44c" trim="#ecd2a4"/>
  <node name="dock" shape="box" at="1 -5.5 8" size="16 11 10" color="#8fc44c" trim="#ecd2a4"/>
  <node name="dock_round" shape="cylinder" at="0 -5.53 5" size="22 10.94 14" color="#8fc44c" trim="#ecd2a4"/>
  <node name="press_yard" shape="cylinder" at="12.5 -5.2 5" size="10 11.6 10" color="#7cba50" trim="#f2ddb2"/>
  <node name="porch_shoulder" shape="cylinder" at="-6.6 -4.65 1.4" size="7 12.7 7" color="#7cba50" trim="#f2ddb2"/>

  <!-- Each tower is beyond any leap from the dock or from another tower. -->
  <node name="tower_first" shape="cylinder" at="17.8 -4.9 26" size="4.6 12.2 4.6" color="#a6cc4e" trim="#e0c094"/>
  <node name="decor_band" shape="cylinder" at="17.8 0 26" size="4.95 0.6 4.95" color="#3fb3a8"/>
  <node name="decor_band" shape="cylinder" at="17.8 -0.83 26" size="4.95 0.35 4.95" color="#f5a03c"/>
  <node name="decor_mat" shape="cylinder" at="17.8 1.11 26" size="2.2 0.3 2.2" color="#f6e7c8"/>
  <node name="tower_second" shape="cylinder" at="9.5 -4.65 46.8" size="4.6 12.7 4.6" color="#a6cc4e" trim="#e0c094"/>
  <node name="decor_band" shape="cylinder" at="9.5 0.5 46.8" size="4.95 0.6 4.95" color="#3fb3a8"/>
  <node name="decor_band" shape="cylinder" at="9.5 -0.33 46.8" size="4.95 0.35 4.95" color="#f5a03c"/>
  <node name="decor_mat" shape="cylinder" at="9.5 1.61 46.8" size="2.2 0.3 2.2" color="#f6e7c8"/>
  <node name="tower_third" shape="cylinder" at="-17.8 -4.4 39" size="4.6 13.2 4.6" color="#a6cc4e" trim="#e0c094"/>
  <node name="decor_band" shape="cylinder" at="-17.8 1 39" size="4.95 0.6 4.95" color="#3fb3a8"/>
  <node name="decor_band" shape="cylinder" at="-17.8 0.17 39" size="4.95 0.35 4.95" color="#f5a03c"/>
  <node name="decor_mat" shape="cylinder" at="-17.8 2.11 39" size="2.2 0.3 2.2" color="#f6e7c8"/>

  <node name="summit" shape="cylinder" at="-1.5 -3 28" size="11 16 11" color="#a6cc4e" trim="#e0c094"/>
  <node name="summit_plinth" shape="cylinder" at="-1.5 4.8 28" size="3.2 1 3.2" color="#f6e7c8"/>
  <node name="decor_band" shape="cylinder" at="-1.5 3.45 28" size="11.4 0.7 11.4" color="#3fb3a8"/>
  <node name="decor_band" shape="cylinder" at="-1.5 2.5 28" size="11.4 0.4 11.4" color="#f5a03c"/>

  <!-- The way back: a drop from the summit, too high to climb. -->
  <node name="landing" shape="cylinder" at="-3.5 -5.58 20.5" size="8 10.85 8" color="#7cba50" trim="#f2ddb2"/>
  <node name="causeway" shape="box" at="-3.5 -5.62 15" size="4 10.75 6" color="#8fc44c" trim="#ecd2a4"/>

  <!-- The lily pond, whose banks hide the corners of its water. -->
  <node name="pond_bed" shape="cylinder" at="-11.5 -6.25 14.5" size="15 9.5 15" color="#d8c890" trim="#e0c094"/>
  <node name="water" at="-11.2 -1 14.5" size="12 1 10.4"/>
  <node name="pond_bank_near" shape="cylinder" at="-12 -5.55 8" size="13 10.9 5.6" color="#a6cc4e" trim="#e0c094"/>
  <node name="pond_bank_far" shape="cylinder" at="-11.6 -5.5 21" size="12.6 11 5" color="#8fc44c" trim="#ecd2a4"/>
  <node name="pond_bank_outer" shape="cylinder" at="-19.4 -5.35 14.5" size="8 11.3 15" color="#7cba50" trim="#f2ddb2"/>

  <!-- The orchards ring the ride, beyond any leap to a tower. -->
  <node name="isle_east" shape="cylinder" at="36 -4.8 33" size="14 12.4 20" color="#8fc44c" trim="#ecd2a4"/>
  <node name="isle_east_top" shape="cylinder" at="31 -3.7 52" size="16 14.6 16" color="#7cba50" trim="#f2ddb2"/>
  <node name="isle_north" shape="cylinder" at="-6 -4.4 62" size="24 13.2 13" color="#a6cc4e" trim="#e0c094"/>
  <node name="isle_west" shape="cylinder" at="-36 -4.3 46" size="14 13.4 20" color="#8fc44c" trim="#ecd2a4"/>

  <node name="path_lane_0" at="0 3 -3" width="2.2"/>
  <node name="path_lane_1" at="0 3 2"/>
  <node name="path_lane_2" at="0 0 9.4"/>
  <node name="path_lane_3" at="5.5 0 11"/>
  <node name="path_lane_4" at="5.5 0 12.8"/>
  <node name="path_back_0" at="0 0 9.4" width="1.8"/>
  <node name="path_back_1" at="-3.5 0 12"/>
  <node name="path_back_2" at="-3.5 -0.15 20"/>
  <node name="path_top_0" at="-6.6 5 28.4" width="1.8"/>
  <node name="path_top_1" at="-2.5 5.3 28"/>
  <node name="solid_plank" shape="box" at="5.5 -0.08 11.35" size="4 0.3 0.56" color="#c8935a"/>
  <node name="solid_plank" shape="box" at="5.5 -0.08 11.97" size="4 0.3 0.56" color="#d6a56a"/>
  <node name="solid_plank" shape="box" at="5.5 -0.08 12.59" size="4 0.3 0.56" color="#c8935a"/>
  <node name="prop_lantern" at="8.2 0 12.3" turn="-90"/>
  <node name="prop_signpost" at="8.2 0 10.4" turn="200" scale="0.8"/>

  <!-- The hilltop. -->
  <node name="prop_fence_round" at="3.73 3 0.44" turn="40"/>
  <node name="prop_fence_round" at="5 3 -1.06" turn="60"/>
  <node name="prop_bush_berry" at="4.6 3 -2.2"/>
  <node name="prop_flower_yellow" at="3 3 -0.8"/>
  <node name="prop_flower_white" at="3.5 3 -1.3"/>
  <node name="prop_barrel" at="-4.6 3 -1.6"/>
  <node name="prop_sacks" at="-4.5 3 -2.8" turn="50"/>
  <node name="prop_flower_white" at="-6 1.7 3.4"/>
  <node name="prop_fern" at="-7 1.7 3.8"/>
  <node name="prop_bush_berry" at="-8.4 1.7 2.6"/>
  <node name="prop_log" at="-7.8 1.7 0.4" turn="40"/>

  <!-- The harvest. -->
  <node name="prop_stall" at="13.6 0.6 7" turn="220"/>
  <node name="prop_barrel" at="11.2 0.6 8.2"/>
  <node name="prop_barrel" at="10.6 0.6 7.3" turn="40" scale="0.85"/>
  <node name="prop_sacks" at="11.4 0.6 6.2"/>
  <node name="prop_wheelbarrow" at="10 0.6 4.4" turn="140"/>
  <node name="forest_fruit" at="15.4 0.6 3.6" scale="1.1" color="#f5a03c"/>
  <node name="forest_fruit" at="12.4 0.6 1.6" turn="90" scale="0.9" color="#f2cc45"/>
  <node name="prop_bush_berry" at="16 0.6 6.6" scale="0.8"/>

  <!-- Round the pond. -->
  <node name="prop_lilypad" at="-9 -0.5 14" scale="1.2"/>
  <node name="prop_lilypad" at="-10.6 -0.5 16.4" turn="100"/>
  <node name="prop_lilypad" at="-12.8 -0.5 13.2" turn="200" scale="1.3"/>
  <node name="prop_lilypad" at="-7.6 -0.5 16.6" turn="40" scale="0.8"/>
  <node name="prop_reeds" at="-14.6 -0.6 17.6" scale="1.2"/>
  <node name="prop_reeds" at="-13.6 -0.6 18.2" turn="60"/>
  <node name="prop_reeds" at="-7.4 -0.6 11"/>
  <node name="prop_reeds" at="-15 -0.6 11.4" turn="90" scale="1.1"/>
  <node name="prop_reeds" at="-8.4 -0.6 18.6" turn="30"/>
  <node name="prop_house_round" at="-20 0.3 15.4" turn="110" scale="0.95"/>
  <node name="forest_fruit" at="-19.4 0.3 10" scale="1.1" color="#ea8440"/>
  <node name="forest_fruit" at="-19 0.3 20" turn="70" color="#f2cc45"/>
  <node name="prop_bench" at="-12 -0.1 8.6"/>
  <node name="prop_bush_berry" at="-14.8 -0.1 8"/>
  <node name="prop_bush" at="-13 0 21.4" scale="1.1"/>
  <node name="prop_bush_berry" at="-11.4 0 21.6" turn="50" scale="0.9"/>
  <node name="prop_bush" at="-1.2 -0.15 21.8" scale="1.1"/>
  <node name="prop_fern" at="-6 0 21.8"/>

  <!-- The summit and the towers. -->
  <node name="forest_oak" at="1.4 5 31.2" turn="20" scale="0.9" color="#f5a03c"/>
  <node name="prop_bush" at="-1.6 5 31" scale="1.7"/>
  <node name="prop_bush_berry" at="2.2 5 26.6"/>
  <node name="prop_bush" at="2.4 5 28.4" turn="60" scale="0.8"/>
  <node name="prop_bench" at="-4.4 5 30.8" turn="140"/>
  <node name="prop_flower_violet" at="1 5 25"/>
  <node name="prop_flower_white" at="1.8 5 25.2"/>
  <node name="prop_bush_berry" at="19.2 1.2 26.6" scale="0.6"/>
  <node name="prop_flower_violet" at="19.2 1.2 25.2"/>
  <node name="prop_bush_berry" at="10.4 1.7 48" scale="0.6"/>
  <node name="prop_flower_white" at="9.2 1.7 48.4"/>
  <node name="prop_bush_berry" at="-19.2 2.2 39.6" scale="0.6"/>
  <node name="prop_flower_violet" at="-19.2 2.2 38.2"/>

  <!-- The orchards. -->
  <node name="forest_fruit" at="33 1.4 28" scale="1.3" color="#f5a03c"/>
  <node name="forest_fruit" at="37.6 1.4 27" turn="70" scale="1.2" color="#f2cc45"/>
  <node name="forest_fruit" at="32.4 1.4 34" turn="140" scale="1.3" color="#ea8440"/>
  <node name="forest_fruit" at="38 1.4 34" turn="200" scale="1.4" color="#f5a03c"/>
  <node name="forest_fruit" at="35 1.4 39.4" turn="20" scale="1.3" color="#f2cc45"/>
  <node name="prop_barrel" at="31 1.4 31"/>
  <node name="prop_house_round_tall" at="29 3.6 51" turn="210" scale="1.15"/>
  <node name="forest_fruit" at="34.6 3.6 50" scale="1.4" color="#f5a03c"/>
  <node name="forest_fruit" at="26.6 3.6 56" turn="90" scale="1.3" color="#f2cc45"/>
  <node name="forest_fruit" at="2 2.2 61.6" scale="1.4" color="#ea8440"/>
  <node name="forest_fruit" at="-14 2.2 61" turn="50" scale="1.4" color="#f2cc45"/>
  <node name="forest_fruit" at="-10 2.2 59" turn="120" scale="1.3" color="#f5a03c"/>
  <node name="prop_house_round" at="-4 2.2 62" turn="180" scale="1.1"/>
  <node name="forest_fruit" at="-34 2.4 40" scale="1.4" color="#f5a03c"/>
  <node name="forest_fruit" at="-39 2.4 42" turn="60" scale="1.3" color="#ea8440"/>
  <node name="prop_windmill" at="-35 2.4 49" turn="140" scale="1.1"/>
  <node name="prop_haystack" at="-31.4 2.4 44.6"/>
</level>
