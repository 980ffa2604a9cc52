<!-- One echo walks from button to button on the ground, raising each of three lifts in turn. -->
<level version="1" title="puzzle.up_up_and_away" echoes="1" difficulty="2" theme="past">
  <hint>hint.up_up_and_away.1</hint>
  <hint>hint.up_up_and_away.2</hint>
  <script file="06-up-up-and-away.lua"/>

  <!-- The entrance is on a hill, so that the top of the climb is in view. -->
  <node name="playerstart" at="0 0 0" turn="0"/>
  <node name="energyspawn_50" at="-2.6 0.8 0.4"/>
  <node name="button_1_el_low_1" at="7.5 -4.4 19"/>
  <node name="button_1_el_middle_1" at="2.6 -4.4 21"/>
  <node name="button_1_el_high_1" at="-4.5 -4.4 20"/>
  <node name="elevator_start_low" at="8.5 -4.4 27.9" size="4 0.5 4"/>
  <node name="elevator_stop_low" at="8.5 -0.05 27.9"/>
  <node name="elevator_start_middle" at="4.1 0.1 32.5" size="4 0.5 4"/>
  <node name="elevator_stop_middle" at="4.1 4.45 32.5"/>
  <node name="elevator_start_high" at="-4.4 4.6 32.3" size="4 0.5 4"/>
  <node name="elevator_stop_high" at="-4.4 8.95 32.3"/>
  <node name="seed" at="-9.5 10.4 32"/>

  <node name="trigger_arrive" at="0 1.6 1" size="12 4 8"/>

  <node name="porch" shape="cylinder" at="0 -7 -0.8" size="13 14 6.4" color="#9ad95e" trim="#dda474"/>
  <node name="porch_shoulder" shape="cylinder" at="-7 -7.7 1.5" size="7.5 12.6 7.5" color="#86cf58" trim="#e6b684"/>
  <node name="porch_garden" shape="cylinder" at="7.2 -7.7 2" size="7.5 12.6 7.5" color="#74c45c" trim="#efc697"/>
  <node name="slope" shape="ramp" at="0 -2.2 7.9" size="4.6 4.4 12.6" turn="180" color="#86cf58" trim="#e6b684"/>
  <node name="meadow" shape="cylinder" at="0 -9.24 10" size="21 9.52 19" color="#86cf58" trim="#e6b684"/>
  <node name="court" shape="cylinder" at="1.5 -9.2 22.5" size="27 9.6 22" color="#86cf58" trim="#e6b684"/>
  <node name="farmyard" shape="cylinder" at="-10.5 -8.95 14" size="13 10.1 13" color="#9ad95e" trim="#dda474"/>
  <node name="hayfield" shape="cylinder" at="11 -8.9 12.5" size="12 10.2 12" color="#c5d65a" trim="#dda474"/>

  <!-- Each ledge is too high to reach by a jump from its sinking lift. Nothing that can be climbed stands near one. -->
  <node name="ledge_low" shape="box" at="6.75 -6.95 34" size="10.5 14.1 8" color="#9ad95e" trim="#dda474"/>
  <node name="ledge_low_horn" shape="cylinder" at="13.5 -6.85 34" size="7 14.3 9" color="#74c45c" trim="#efc697"/>
  <node name="ledge_middle" shape="box" at="-2.5 -4.7 34.5" size="9 18.6 8" color="#86cf58" trim="#e6b684"/>
  <node name="ledge_middle_horn" shape="cylinder" at="-1.5 -4.62 39" size="9 18.75 8" color="#9ad95e" trim="#dda474"/>
  <node name="ledge_high" shape="box" at="-8.5 -2.45 33.5" size="4 23.1 5" color="#74c45c" trim="#efc697"/>
  <node name="ledge_high_horn" shape="cylinder" at="-11.4 -2.4 34.5" size="9 23.2 10" color="#9ad95e" trim="#dda474"/>

  <!-- A board behind each lift shows how far it goes. -->
  <node name="decor_board" shape="box" at="8.5 -2.35 29.75" size="4 4.4 0.3" color="#e8488c"/>
  <node name="decor_arrow" shape="pyramid" at="8.5 -1.35 29.55" size="2.8 1.6 0.2" color="#fff6dc"/>
  <node name="decor_arrow" shape="box" at="8.5 -2.85 29.55" size="1 1.5 0.16" color="#fff6dc"/>
  <node name="solid_board" shape="box" at="4.1 2.3 34.75" size="4 4.4 0.3" color="#2f9fe0"/>
  <node name="decor_arrow" shape="pyramid" at="4.1 3.3 34.55" size="2.8 1.6 0.2" color="#fff6dc"/>
  <node name="decor_arrow" shape="box" at="4.1 1.8 34.55" size="1 1.5 0.16" color="#fff6dc"/>
  <node name="solid_board" shape="box" at="-4.4 6.8 34.55" size="4 4.4 0.3" color="#f59a23"/>
  <node name="decor_arrow" shape="pyramid" at="-4.4 7.8 34.35" size="2.8 1.6 0.2" color="#fff6dc"/>
  <node name="decor_arrow" shape="box" at="-4.4 6.3 34.35" size="1 1.5 0.16" color="#fff6dc"/>

  <node name="path_lane_0" at="0 0 -3" width="2.6"/>
  <node name="path_lane_1" at="0 0 2"/>
  <node name="path_lane_2" at="0 -4.4 14.2"/>
  <node name="path_lane_3" at="1.5 -4.4 16"/>
  <node name="path_lane_4" at="7.5 -4.4 19"/>
  <node name="path_lane_5" at="8.5 -4.4 25.5"/>
  <node name="path_buttons_0" at="1.5 -4.4 16" width="2"/>
  <node name="path_buttons_1" at="2.6 -4.4 21"/>
  <node name="path_farm_0" at="1.5 -4.4 16" width="2"/>
  <node name="path_farm_1" at="-4.5 -4.4 20"/>
  <node name="path_farm_2" at="-7 -3.9 16"/>
  <node name="path_farm_3" at="-10 -3.9 15.5"/>
  <node name="path_ledge_0" at="8.5 0.1 30.5" width="1.8"/>
  <node name="path_ledge_1" at="8.5 0.1 32.5"/>
  <node name="path_ledge_2" at="5 0.1 32.5"/>
  <node name="path_upper_0" at="1.5 4.6 32.5" width="1.8"/>
  <node name="path_upper_1" at="-3 4.6 32.5"/>

  <!-- The hilltop. -->
  <node name="prop_fence_square" at="4.01 0 0.26" turn="42"/>
  <node name="prop_fence_square" at="5.24 0 -1.28" turn="61"/>
  <node name="prop_fence_square" at="-5.25 0 -1.29" turn="299"/>
  <node name="prop_fence_square" at="-4.02 0 0.25" turn="318"/>
  <node name="prop_flower_white" at="3.2 0 -0.6"/>
  <node name="prop_flower_yellow" at="3.7 0 -1.1"/>
  <node name="prop_flower_violet" at="2.9 0 -1.4"/>
  <node name="prop_flower_white" at="2.6 0 -1.8"/>
  <node name="forest_blossom" at="-9.4 -1.4 -0.2" turn="30" scale="0.75"/>
  <node name="prop_bush_berry" at="-6.2 -1.4 3.8" turn="10" scale="0.9"/>
  <node name="prop_mushrooms" at="-7.6 -1.4 2.4"/>
  <node name="prop_sunflower" at="7.4 -1.4 4.4" turn="190"/>
  <node name="prop_sunflower" at="8.4 -1.4 3.8" turn="170" scale="1.15"/>
  <node name="prop_sunflower" at="9.3 -1.4 3" turn="200" scale="0.9"/>
  <node name="prop_sunflower" at="8.2 -1.4 2.6" turn="180" scale="0.85"/>
  <node name="prop_bush" at="6 -1.4 4.2" turn="70" scale="0.8"/>

  <!-- The farmyard. -->
  <node name="prop_windmill" at="-14.4 -3.9 15.8" turn="150" scale="0.55"/>
  <node name="prop_barrel" at="-10.6 -3.9 18.9"/>
  <node name="prop_barrel" at="-9.7 -3.9 19.2" turn="40" scale="0.8"/>
  <node name="prop_lantern" at="-8.6 -3.9 12.4" turn="60"/>
  <node name="prop_sacks" at="-13 -3.9 11.6" turn="20"/>
  <node name="prop_bush_berry" at="-15 -3.9 11.8"/>
  <node name="prop_sunflower" at="-8.6 -3.9 17.8" turn="160"/>

  <!-- The hayfield. -->
  <node name="prop_haystack" at="12.5 -3.8 15"/>
  <node name="prop_haystack" at="14.6 -3.8 12.4" turn="70" scale="0.8"/>
  <node name="prop_haystack" at="10.2 -3.8 16.2" turn="150" scale="0.65"/>
  <node name="prop_wheelbarrow" at="9.4 -3.8 12.2" turn="50"/>
  <node name="prop_sacks" at="11.6 -3.8 12.4" turn="90"/>
  <node name="forest_blossom" at="14 -3.8 9" turn="100" scale="0.9"/>
  <node name="prop_bush" at="15.6 -3.8 14.6" scale="0.8"/>
  <node name="prop_fence_square" at="10.06 -3.8 7.18" turn="190"/>
  <node name="prop_fence_square" at="8.22 -3.8 7.87" turn="211"/>
  <node name="prop_fence_square" at="6.75 -3.8 9.17" turn="232"/>

  <!-- Shrubs at the foot of the cliffs, and blossom on top. -->
  <node name="prop_bush" at="4.6 -4.4 29" scale="1.2"/>
  <node name="prop_bush_berry" at="3.2 -4.4 29.2" turn="60" scale="0.9"/>
  <node name="prop_bush" at="-2.6 -4.4 29.4" turn="120" scale="1.4"/>
  <node name="prop_bush" at="-4.4 -4.4 29.2" turn="30"/>
  <node name="prop_sunflower" at="-0.9 -4.4 29.6" turn="180"/>
  <node name="prop_bush_berry" at="-8 -4.4 27" scale="1.2"/>
  <node name="prop_bush" at="-9.2 -4.4 25.8" turn="80" scale="0.9"/>
  <node name="prop_rock_small" at="-6.8 -4.4 26.4"/>
  <node name="prop_bush" at="12.6 -4.4 26" turn="10" scale="1.1"/>
  <node name="prop_fern" at="12.8 -4.4 24.4"/>
  <node name="forest_blossom" at="14.6 0.3 35.5" scale="0.9"/>
  <node name="prop_bush" at="13.6 0.3 31.4" turn="30"/>
  <node name="prop_bush_berry" at="9 0.1 37" scale="1.1"/>
  <node name="prop_sunflower" at="11.4 0.3 36.6" turn="180"/>
  <node name="prop_bush" at="-0.4 4.75 37.6" scale="1.2"/>
  <node name="prop_bush_berry" at="-2.6 4.75 38.6" turn="40"/>
  <node name="prop_sunflower" at="1 4.75 36.4" turn="180"/>
  <node name="forest_blossom" at="-13.8 9.2 36.4" turn="60" scale="0.65"/>
  <node name="prop_bush" at="-13.8 9.2 32.2"/>
  <node name="prop_flower_white" at="-11.4 9.2 31.6"/>
  <node name="prop_flower_yellow" at="-11.8 9.2 33.6"/>
</level>
