<!-- Nobody can press the button among the thorns and live, so Xylos lowers an echo on to it and lets it break. -->
<level version="1" title="puzzle.thorny_question" echoes="1" difficulty="5" theme="past">
  <hint>hint.thorny_question.1</hint>
  <hint>hint.thorny_question.2</hint>
  <script file="39-a-thorny-question.lua"/>

  <node name="playerstart" at="0 0 0"/>
  <node name="energyspawn_50" at="2.2 0.8 1.2"/>
  <node name="trigger_arrive" at="0 2 1.5" size="10 4 7"/>
  <node name="elevator_start_hoist" at="-4 3.35 14" size="1.7 0.3 1.7" speed="1.5"/>
  <node name="elevator_stop_hoist" at="-4 0.65 14"/>
  <node name="button_1_br_span_1" at="-4 0.785 14"/>
  <node name="hazard" at="-4 0.499 14" size="4.4 0.998 4.4"/>
  <node name="lever_1_el_hoist_1" at="2.4 0 9" turn="180"/>
  <node name="bridge_span_latch" at="4 -0.2 24.75" size="3 0.4 9.5"/>
  <node name="seed" at="4 1 34"/>
  <node name="trigger_hoist" at="-5 4.75 14" size="4 2.5 2"/>

  <!-- A foot on the hoist meets the thorns in the very tick that it presses the button. The heights are exact. -->
  <node name="decor_stump" shape="cylinder" at="-4 0.393 14" size="1.8 0.785 1.8" color="#f6ead0"/>
  <node name="porch" shape="box" at="0 -5.5 0.75" size="8 11 8.5" color="#9ccb56" trim="#e0b070"/>
  <node name="lawn" shape="box" at="-1.5 -5.51 11.25" size="19 10.98 17.5" color="#9ccb56" trim="#e0b070"/>
  <node name="tower" shape="box" at="-8.7 1.25 14" size="3.8 4.5 4" color="#f0dca8" trim="#e0b070"/>
  <node name="stair" shape="ramp" at="-8.7 1.75 8.3" size="3 3.5 7.4" color="#f0dca8" trim="#e0b070"/>
  <node name="solid_plank" shape="box" at="-6.1 3.375 14" size="1.8 0.25 1.7" color="#b07a48"/>
  <node name="rosery" shape="box" at="4.5 -6.5 34.75" size="11 13 10.5" color="#9ccb56" trim="#e0b070"/>
  <node name="rosery_back" shape="box" at="-2.5 -5 37.5" size="7 12 9" color="#7ab552" trim="#d29c60"/>
  <node name="terrace" shape="box" at="10 -5.3 10" size="6 11.4 8" color="#7ab552" trim="#d29c60"/>
  <node name="path_in_0" at="0 0 -3.5" width="2"/>
  <node name="path_in_1" at="0 0 4"/>
  <node name="path_in_2" at="4 0 12"/>
  <node name="path_in_3" at="4 0 20"/>
  <node name="path_stair_0" at="0 0 3.6" width="1.5"/>
  <node name="path_stair_1" at="-8.7 0 3.8"/>
  <node name="path_out_0" at="4 0 29.5" width="2"/>
  <node name="path_out_1" at="4 0 35"/>
  <node name="decor_kerb" shape="box" at="-6.4 0.125 14" size="0.4 0.25 5.2" color="#f6ead0"/>
  <node name="decor_kerb" shape="box" at="-1.6 0.125 14" size="0.4 0.25 5.2" color="#f6ead0"/>
  <node name="decor_kerb" shape="box" at="-4 0.125 11.6" size="4.4 0.25 0.4" color="#f6ead0"/>
  <node name="decor_kerb" shape="box" at="-4 0.125 16.4" size="4.4 0.25 0.4" color="#f6ead0"/>

  <!-- The rose garden has run to thorns. -->
  <node name="prop_lantern" at="-10 3.5 15.4" turn="90"/>
  <node name="prop_bush_berry" at="-8.4 3.5 15.4" scale="0.7"/>
  <node name="prop_wheelbarrow" at="-0.4 0 17.6" turn="60"/>
  <node name="prop_bush_berry" at="-3 0 18.4"/>
  <node name="prop_bush" at="-5.4 0 18.4"/>
  <node name="prop_signpost" at="-3 0 9.6" turn="170" scale="0.8"/>
  <node name="forest_blossom" at="11 0.4 11.6" scale="1.1"/>
  <node name="prop_bench" at="8.6 0.4 9" turn="-90"/>
  <node name="decor_bed" shape="box" at="10 0.525 7" size="3 0.25 1.1" color="#f6ead0"/>
  <node name="decor_soil" shape="box" at="10 0.54 7" size="2.7 0.28 0.8" color="#8a5c3c"/>
  <node name="prop_sunflower" at="9.1 0.67 7" turn="170" scale="0.8"/>
  <node name="prop_sunflower" at="10 0.67 7" turn="185" scale="0.8"/>
  <node name="prop_sunflower" at="10.9 0.67 7" turn="200" scale="0.8"/>
  <node name="prop_pillar" at="1.4 0 19" scale="0.6"/>
  <node name="prop_pillar" at="6.6 0 19" scale="0.6"/>
  <node name="prop_arch_square" at="4 0 31" turn="180"/>
  <node name="prop_tower_square" at="-3 1 38" turn="180" scale="0.9"/>
  <node name="forest_blossom" at="7.6 0 37.6" scale="1.3"/>
  <node name="prop_statue_square" at="4 0 38" turn="180"/>
  <node name="decor_bed" shape="box" at="8 0.125 33" size="2 0.25 1.1" color="#f6ead0"/>
  <node name="decor_soil" shape="box" at="8 0.14 33" size="1.7 0.28 0.8" color="#8a5c3c"/>
  <node name="prop_flower_white" at="7.55 0.27 33" turn="170" scale="1.7"/>
  <node name="prop_flower_white" at="8.45 0.27 33" turn="185" scale="1.7"/>
  <node name="prop_bush_berry" at="0.4 0 31.4"/>
</level>
