<!-- One button raises a low lift and lowers a high one to meet it, so letting go is the second half of the ride. -->
<level version="1" title="puzzle.seesaw" echoes="1" difficulty="2" theme="mellut">
  <hint>hint.seesaw.1</hint>
  <hint>hint.seesaw.2</hint>
  <script file="14-seesaw.lua"/>

  <node name="playerstart" at="0 0 0"/>
  <node name="energyspawn_50" at="2.4 0.8 0.6"/>
  <node name="trigger_arrive" at="0 2 1" size="10 4 6"/>
  <node name="button_2_el_low_1_el_high_1" at="6 0 9"/>
  <node name="elevator_start_low" at="2.05 0 22" size="4 0.5 4"/>
  <node name="elevator_stop_low" at="2.05 3.5 22"/>
  <node name="elevator_start_high" at="-2.05 7 22" size="4 0.5 4"/>
  <node name="elevator_stop_high" at="-2.05 3.5 22"/>
  <node name="seed" at="-2 8.1 27"/>

  <node name="porch" shape="cylinder" at="0 -5 0.3" size="8.6 10 8.6" color="#74c45c" trim="#efc697"/>
  <node name="lane" shape="cylinder" at="-0.5 -4.06 8" size="10 8 10" color="#86cf58" trim="#e6b684"/>
  <node name="knoll" shape="cylinder" at="6 -5.5 9" size="8 11 8" color="#c5d65a" trim="#dda474"/>
  <node name="mill_yard" shape="cylinder" at="0 -5.03 19" size="15 10 15" color="#9ad95e" trim="#dda474"/>
  <node name="playground" shape="cylinder" at="-8.5 -4.4 9" size="9 8 9" color="#a6cc4e" trim="#e0c094"/>
  <node name="mill_hill" shape="cylinder" at="-2 -0.9 29.6" size="11 16.2 11" color="#86cf58" trim="#e6b684"/>
  <node name="shoulder" shape="cylinder" at="5 -1.45 28.6" size="8 17.1 8" color="#a6cc4e" trim="#e0c094"/>
  <node name="mill_top" shape="cylinder" at="-9 -0.2 31" size="9 15.6 9" color="#74c45c" trim="#efc697"/>
  <node name="low_field" shape="cylinder" at="12 -3.5 31" size="8 13 8" color="#c5d65a" trim="#dda474"/>

  <node name="path_in_0" at="0 0 -3.5" width="2"/>
  <node name="path_in_1" at="0 -0.06 8"/>
  <node name="path_in_2" at="2 -0.03 19.6"/>
  <node name="path_button_0" at="0 -0.06 6" width="1.6"/>
  <node name="path_button_1" at="6 0 9"/>
  <node name="path_out_0" at="-2 7.2 24.6" width="2"/>
  <node name="path_out_1" at="-2 7.2 27"/>

  <!-- The mill's hoist. -->
  <node name="decor_post" shape="cylinder" at="-4.3 4.4 23.8" size="0.4 8.8 0.4" color="#a8744a"/>
  <node name="decor_knob" shape="sphere" at="-4.3 9 23.8" size="0.8 0.8 0.8" color="#f5a03c"/>
  <node name="decor_post" shape="cylinder" at="4.3 4.4 23.8" size="0.4 8.8 0.4" color="#a8744a"/>
  <node name="decor_knob" shape="sphere" at="4.3 9 23.8" size="0.8 0.8 0.8" color="#f5a03c"/>
  <node name="prop_windmill" at="-9.4 7.6 31.4" turn="165" scale="0.8"/>
  <node name="prop_sacks" at="-5 7.2 27.2"/>
  <node name="prop_sacks" at="-3.8 7.2 29.2" turn="60"/>
  <node name="prop_barrel" at="1.2 7.2 28"/>
  <node name="forest_oak" at="-1 7.2 32.6" scale="0.8"/>
  <node name="prop_haystack" at="5.6 7.1 28.4" scale="0.8"/>
  <node name="prop_bush" at="3.8 7.1 26.4"/>
  <node name="forest_blossom" at="12.6 3 31"/>
  <node name="prop_bush_berry" at="11.6 3 28.4"/>
  <node name="prop_sunflower" at="-6 -0.03 20" turn="180"/>
  <node name="prop_sunflower" at="-6.4 -0.03 18.4" turn="170" scale="0.8"/>
  <node name="prop_fern" at="6 -0.03 19"/>
  <node name="prop_flower_white" at="5.6 -0.03 17.4"/>
  <node name="prop_bush" at="8.4 0 10.4" scale="0.8"/>
  <node name="prop_flower_yellow" at="8.6 0 8"/>
  <node name="prop_flower_violet" at="-3.2 0 0"/>

  <!-- The miller's children have one too. -->
  <node name="solid_pivot" shape="sphere" at="-8 -0.3 8.6" size="1 1 1" color="#f5a03c"/>
  <node name="solid_plank" shape="box" at="-8 0.26 8.6" size="4.4 0.16 0.7" turn="20" color="#5a9fd0"/>
  <node name="decor_handle" shape="cylinder" at="-9.4 0.55 9.11" size="0.12 0.5 0.12" color="#f6e7c8"/>
  <node name="decor_knob" shape="sphere" at="-9.4 0.85 9.11" size="0.3 0.3 0.3" color="#f5a03c"/>
  <node name="decor_handle" shape="cylinder" at="-6.6 0.55 8.09" size="0.12 0.5 0.12" color="#f6e7c8"/>
  <node name="decor_knob" shape="sphere" at="-6.6 0.85 8.09" size="0.3 0.3 0.3" color="#f5a03c"/>
  <node name="prop_bench" at="-9 -0.4 11.6" turn="170"/>
  <node name="prop_bush" at="-11.2 -0.4 10.6"/>
  <node name="prop_sunflower" at="-7 -0.4 12" turn="180"/>
  <node name="prop_flower_white" at="-10.6 -0.4 6.6"/>
</level>
