<!-- One echo walks from button to button on the ground, raising each of three lifts in turn. -->
<level version="1" title="puzzle.up_up_and_away" echoes="1" difficulty="2" theme="mellut">
  <hint>hint.up_up_and_away.1</hint>
  <hint>hint.up_up_and_away.2</hint>
  <script file="06-up-up-and-away.lua"/>

  <!-- The entrance is on a hill, so that the top of the climb is in view. -->
  <node name="playerstart" at="0 4.4 0" turn="0"/>
  <node name="energyspawn_50" at="-3.4 5.2 -1"/>
  <node name="button_1_el_low_1" at="7.5 0 19"/>
  <node name="button_1_el_middle_1" at="2.6 0 21"/>
  <node name="button_1_el_high_1" at="-4.5 0 19"/>
  <node name="elevator_start_low" at="8.5 0 27.9" size="4 0.5 4"/>
  <node name="elevator_stop_low" at="8.5 4.35 27.9"/>
  <node name="elevator_start_middle" at="4.1 4.5 32.5" size="4 0.5 4"/>
  <node name="elevator_stop_middle" at="4.1 8.85 32.5"/>
  <node name="elevator_start_high" at="-4.4 9 32.3" size="4 0.5 4"/>
  <node name="elevator_stop_high" at="-4.4 13.35 32.3"/>
  <node name="seed" at="-9.5 14.8 32"/>

  <node name="trigger_arrive" at="0 6 1" size="12 4 8"/>

  <node name="porch" shape="cylinder" at="0 -3.3 -2.2" size="13 15.4 9" color="#9ad95e" trim="#dda474"/>
  <node name="porch_shoulder" shape="cylinder" at="-7 -4 1.5" size="7.5 14 7.5" color="#86cf58" trim="#e6b684"/>
  <node name="porch_garden" shape="cylinder" at="7.2 -4 2" size="7.5 14 7.5" color="#74c45c" trim="#efc697"/>
  <node name="slope" shape="ramp" at="0 2.2 7.9" size="4.6 4.4 12.6" turn="180" color="#86cf58" trim="#e6b684"/>
  <node name="meadow" shape="cylinder" at="0 -5.54 10" size="21 10.92 19" color="#86cf58" trim="#e6b684"/>
  <node name="court" shape="cylinder" at="1.5 -5.5 22.5" size="27 11 22" color="#86cf58" trim="#e6b684"/>
  <node name="farmyard" shape="cylinder" at="-14.5 -5.25 15" size="13 11.5 13" color="#9ad95e" trim="#dda474"/>
  <node name="hayfield" shape="cylinder" at="15 -5.2 13.5" size="12 11.6 12" color="#c5d65a" trim="#dda474"/>

  <!-- Each ledge is too high to reach by a jump from its sinking lift. Nothing that can be climbed stands near one. -->
  <node name="ledge_low" shape="box" at="6.75 -3.25 34" size="10.5 15.5 8" color="#9ad95e" trim="#dda474"/>
  <node name="ledge_low_horn" shape="cylinder" at="13.5 -3.15 34" size="7 15.7 9" color="#74c45c" trim="#efc697"/>
  <node name="ledge_middle" shape="box" at="-2.5 -1 34.5" size="9 20 8" color="#86cf58" trim="#e6b684"/>
  <node name="ledge_middle_horn" shape="cylinder" at="-1.5 -0.92 39" size="9 20.15 8" color="#9ad95e" trim="#dda474"/>
  <node name="ledge_high" shape="box" at="-8.5 1.25 33.5" size="4 24.5 5" color="#74c45c" trim="#efc697"/>
  <node name="ledge_high_horn" shape="cylinder" at="-11.4 1.3 34.5" size="9 24.6 10" color="#9ad95e" trim="#dda474"/>

  <!-- The mill and the hamlet stand apart, beyond any leap. -->
  <node name="isle_mill" shape="cylinder" at="13 -2.75 54" size="15 16.5 14" color="#9ad95e" trim="#dda474"/>
  <node name="isle_mill_step" shape="cylinder" at="22 -3.8 51" size="10 14.4 10" color="#86cf58" trim="#e6b684"/>
  <node name="isle_hamlet" shape="cylinder" at="-29 -4.2 38" size="17 13.6 16" color="#86cf58" trim="#e6b684"/>
  <node name="isle_hamlet_top" shape="cylinder" at="-27 -2.5 49" size="12 17 12" color="#74c45c" trim="#efc697"/>
  <node name="isle_cottage" shape="cylinder" at="32 -4.4 31" size="13 13.2 13" color="#74c45c" trim="#efc697"/>

  <node name="path_lane_0" at="0 4.4 -3" width="2.6"/>
  <node name="path_lane_1" at="0 4.4 2"/>
  <node name="path_lane_2" at="0 0 14.2"/>
  <node name="path_lane_3" at="1.5 0 16"/>
  <node name="path_lane_4" at="7.5 0 19"/>
  <node name="path_lane_5" at="8.5 0 25.5"/>
  <node name="path_buttons_0" at="1.5 0 16" width="2"/>
  <node name="path_buttons_1" at="2.6 0 21"/>
  <node name="path_farm_0" at="1.5 0 16" width="2"/>
  <node name="path_farm_1" at="-4.5 0 19"/>
  <node name="path_farm_2" at="-10 0.5 16.5"/>
  <node name="path_farm_3" at="-13.5 0.5 16.5"/>
  <node name="path_ledge_0" at="8.5 4.5 30.5" width="1.8"/>
  <node name="path_ledge_1" at="8.5 4.5 32.5"/>
  <node name="path_ledge_2" at="5 4.5 32.5"/>
  <node name="path_upper_0" at="1.5 9 32.5" width="1.8"/>
  <node name="path_upper_1" at="-3 9 32.5"/>

  <!-- The hilltop. -->
  <node name="prop_fence_round" at="4.01 4.4 0.26" turn="42"/>
  <node name="prop_fence_round" at="5.24 4.4 -1.28" turn="61"/>
  <node name="prop_fence_round" at="-5.25 4.4 -1.29" turn="299"/>
  <node name="prop_fence_round" at="-4.02 4.4 0.25" turn="318"/>
  <node name="prop_bush" at="-5 4.4 -2.6" turn="40" scale="0.9"/>
  <node name="prop_flower_white" at="3.2 4.4 -0.6"/>
  <node name="prop_flower_yellow" at="3.7 4.4 -1.1"/>
  <node name="prop_flower_violet" at="2.9 4.4 -1.4"/>
  <node name="prop_bench" at="4.6 4.4 -4" turn="-70"/>
  <node name="prop_flower_white" at="2.6 4.4 -1.8"/>
  <node name="forest_blossom" at="-9.4 3 -0.2" turn="30" scale="0.75"/>
  <node name="prop_bush_berry" at="-6.2 3 3.8" turn="10" scale="0.9"/>
  <node name="prop_mushrooms" at="-7.6 3 2.4"/>
  <node name="prop_sunflower" at="7.4 3 4.4" turn="190"/>
  <node name="prop_sunflower" at="8.4 3 3.8" turn="170" scale="1.15"/>
  <node name="prop_sunflower" at="9.3 3 3" turn="200" scale="0.9"/>
  <node name="prop_sunflower" at="8.2 3 2.6" turn="180" scale="0.85"/>
  <node name="prop_bush" at="6 3 4.2" turn="70" scale="0.8"/>

  <!-- The farmyard. -->
  <node name="prop_house_round" at="-17 0.5 16.8" turn="125"/>
  <node name="prop_barrel" at="-14.6 0.5 19.9"/>
  <node name="prop_barrel" at="-13.7 0.5 20.2" turn="40" scale="0.8"/>
  <node name="prop_lantern" at="-12.6 0.5 13.4" turn="60"/>
  <node name="prop_well" at="-14.2 0.5 10.9" turn="150" scale="0.9"/>
  <node name="prop_sacks" at="-17 0.5 12.6" turn="20"/>
  <node name="prop_bush_berry" at="-19 0.5 12.8"/>
  <node name="prop_sunflower" at="-12.6 0.5 18.8" turn="160"/>
  <node name="prop_sunflower" at="-11.8 0.5 19.4" turn="180" scale="0.85"/>

  <!-- The hayfield. -->
  <node name="prop_haystack" at="16.5 0.6 16"/>
  <node name="prop_haystack" at="18.6 0.6 13.4" turn="70" scale="0.8"/>
  <node name="prop_haystack" at="14.2 0.6 17.2" turn="150" scale="0.65"/>
  <node name="prop_wheelbarrow" at="13.4 0.6 13.2" turn="50"/>
  <node name="prop_sacks" at="15.6 0.6 13.4" turn="90"/>
  <node name="forest_blossom" at="18 0.6 10" turn="100" scale="0.9"/>
  <node name="prop_bush" at="19.6 0.6 15.6" scale="0.8"/>
  <node name="prop_fence_round" at="14.06 0.6 8.18" turn="190"/>
  <node name="prop_fence_round" at="12.22 0.6 8.87" turn="211"/>
  <node name="prop_fence_round" at="10.75 0.6 10.17" turn="232"/>

  <!-- Shrubs at the foot of the cliffs, and blossom on top. -->
  <node name="prop_bush" at="4.6 0 29" scale="1.2"/>
  <node name="prop_bush_berry" at="3.2 0 29.2" turn="60" scale="0.9"/>
  <node name="prop_bush" at="-2.6 0 29.4" turn="120" scale="1.4"/>
  <node name="prop_bush" at="-4.4 0 29.2" turn="30"/>
  <node name="prop_sunflower" at="-0.9 0 29.6" turn="180"/>
  <node name="prop_sunflower" at="-0.1 0 29.3" turn="165" scale="0.85"/>
  <node name="prop_bush_berry" at="-8 0 27" scale="1.2"/>
  <node name="prop_bush" at="-9.2 0 25.8" turn="80" scale="0.9"/>
  <node name="prop_rock_small" at="-6.8 0 26.4"/>
  <node name="prop_bush" at="12.6 0 26" turn="10" scale="1.1"/>
  <node name="prop_fern" at="12.8 0 24.4"/>
  <node name="forest_blossom" at="14.6 4.7 35.5" scale="0.9"/>
  <node name="prop_bush" at="13.6 4.7 31.4" turn="30"/>
  <node name="prop_bush_berry" at="9 4.5 37" scale="1.1"/>
  <node name="prop_bush" at="7.4 4.5 37.2" turn="90" scale="0.8"/>
  <node name="prop_sunflower" at="11.4 4.7 36.6" turn="180"/>
  <node name="prop_bush" at="-0.4 9.15 37.6" scale="1.2"/>
  <node name="prop_bush_berry" at="-2.6 9.15 38.6" turn="40"/>
  <node name="prop_sunflower" at="1 9.15 36.4" turn="180"/>
  <node name="prop_sunflower" at="0.4 9.15 35.6" turn="200" scale="0.8"/>
  <node name="forest_blossom" at="-13.8 13.6 36.4" turn="60" scale="0.65"/>
  <node name="prop_bush" at="-13.8 13.6 32.2"/>
  <node name="prop_flower_white" at="-11.4 13.6 31.6"/>
  <node name="prop_flower_yellow" at="-11.8 13.6 33.6"/>

  <!-- Across the gap. -->
  <node name="prop_windmill" at="12.5 5.5 53" turn="190" scale="1.45"/>
  <node name="prop_haystack" at="17.6 5.5 51" scale="0.9"/>
  <node name="forest_blossom" at="8 5.5 56" scale="1.1"/>
  <node name="prop_haystack" at="22 3.4 48.4"/>
  <node name="prop_haystack" at="24.4 3.4 50.6" turn="60" scale="0.8"/>
  <node name="prop_house_round_tall" at="-25.6 2.6 36.4" turn="150" scale="1.1"/>
  <node name="prop_house_round" at="-32.4 2.6 35.6" turn="130"/>
  <node name="forest_blossom" at="-29.6 2.6 42.4" scale="1.2"/>
  <node name="prop_bush" at="-29 2.6 31.6" scale="1.3"/>
  <node name="prop_school" at="-27 6 49" turn="160"/>
  <node name="prop_house_round" at="32 2.2 32" turn="225"/>
  <node name="forest_blossom" at="34 2.2 27" turn="40" scale="1.1"/>
  <node name="prop_tree_tall" at="29 2.2 35.6"/>
  <node name="prop_bush_berry" at="28.4 2.2 28" scale="1.2"/>
</level>
