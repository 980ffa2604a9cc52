<!-- A ferry and a turning beam keep the same beat and never meet, until one pause on a button shifts it for good. -->
<level version="1" title="puzzle.out_of_step" echoes="0" difficulty="3" theme="past">
  <hint>hint.out_of_step.1</hint>
  <hint>hint.out_of_step.2</hint>
  <script file="23-out-of-step.lua"/>

  <node name="playerstart" at="0 0 0"/>
  <node name="energyspawn_50" at="2 0.8 1"/>
  <node name="trigger_arrive" at="0 2 1" size="8 4 5"/>
  <node name="button_1_tt_hand_0" at="-3.4 0 2"/>

  <!-- The ferry goes there and back in sixteen seconds, and the beam makes half a turn in the same time. -->
  <node name="platform_ferry_0" at="0 -0.25 5.6" size="3 0.5 3" speed="2" pause="3.5"/>
  <node name="platform_ferry_1" at="0 -0.25 14.6"/>
  <node name="turntable_hand" at="0 -0.25 26.4" size="3.2 0.5 20" turn="-20" speed="11.25"/>
  <node name="seed" at="0 0.9 40.5"/>
  <node name="forecourt" shape="box" at="0 -5.5 0.25" size="12 11 7.5" color="#a3cf5a" trim="#e3b878"/>
  <node name="bank" shape="box" at="0 -5.5 40.8" size="10 11 8.4" color="#a3cf5a" trim="#e3b878"/>
  <node name="dial" shape="box" at="0 -8.2 26.4" size="18 5.6 18" color="#ecd9a0" trim="#e3b878"/>
  <node name="garden" shape="box" at="8.5 -4.15 0.25" size="5 7.7 5.5" color="#a3cf5a" trim="#e3b878"/>
  <node name="lawn" shape="box" at="-8.5 -4.35 0.75" size="5 9.3 5.5" color="#a3cf5a" trim="#e3b878"/>
  <node name="belfry" shape="box" at="9 -4.3 41.75" size="8 11.4 7.5" color="#a3cf5a" trim="#e3b878"/>
  <node name="source" shape="box" at="-9 -3.5 41.5" size="8 13 7" color="#a3cf5a" trim="#e3b878"/>

  <!-- The dial is a pond with twelve marks, too low to be a way across. -->
  <node name="water" at="0 -4.85 26.4" size="16.4 1.3 16.4"/>
  <node name="solid_rim" shape="box" at="-8.5 -4.7 26.4" size="1 1.6 18" color="#f3dfb0"/>
  <node name="solid_rim" shape="box" at="8.5 -4.7 26.4" size="1 1.6 18" color="#f3dfb0"/>
  <node name="solid_rim" shape="box" at="0 -4.7 17.9" size="16 1.6 1" color="#f3dfb0"/>
  <node name="solid_rim" shape="box" at="0 -4.7 34.9" size="16 1.6 1" color="#f3dfb0"/>
  <node name="solid_spindle" shape="box" at="0 -3.05 26.4" size="1.8 4.9 1.8" color="#f3dfb0"/>
  <node name="solid_hour" shape="box" at="0 -4.65 32.8" size="1.4 1.7 1.4" color="#d98a5b"/>
  <node name="solid_hour" shape="box" at="3.2 -4.65 31.94" size="0.8 1.7 0.8" color="#6aa6dc"/>
  <node name="solid_hour" shape="box" at="5.54 -4.65 29.6" size="0.8 1.7 0.8" color="#6aa6dc"/>
  <node name="solid_hour" shape="box" at="6.4 -4.65 26.4" size="1.4 1.7 1.4" color="#d98a5b"/>
  <node name="solid_hour" shape="box" at="5.54 -4.65 23.2" size="0.8 1.7 0.8" color="#6aa6dc"/>
  <node name="solid_hour" shape="box" at="3.2 -4.65 20.86" size="0.8 1.7 0.8" color="#6aa6dc"/>
  <node name="solid_hour" shape="box" at="0 -4.65 20" size="1.4 1.7 1.4" color="#d98a5b"/>
  <node name="solid_hour" shape="box" at="-3.2 -4.65 20.86" size="0.8 1.7 0.8" color="#6aa6dc"/>
  <node name="solid_hour" shape="box" at="-5.54 -4.65 23.2" size="0.8 1.7 0.8" color="#6aa6dc"/>
  <node name="solid_hour" shape="box" at="-6.4 -4.65 26.4" size="1.4 1.7 1.4" color="#d98a5b"/>
  <node name="solid_hour" shape="box" at="-5.54 -4.65 29.6" size="0.8 1.7 0.8" color="#6aa6dc"/>
  <node name="solid_hour" shape="box" at="-3.2 -4.65 31.94" size="0.8 1.7 0.8" color="#6aa6dc"/>

  <!-- Three basins drip, one into the next. -->
  <node name="solid_basin" shape="box" at="-11.2 5 40.2" size="2.2 4 2.4" color="#f3dfb0"/>
  <node name="decor_band" shape="box" at="-11.2 6.65 40.2" size="2.3 0.3 2.5" color="#6aa6dc"/>
  <node name="decor_fall" shape="box" at="-11.2 4.95 38.85" size="0.8 3.9 0.2" color="#7fd8f7" opacity="0.8"/>
  <node name="solid_basin" shape="box" at="-9 4.3 40.2" size="2.2 2.6 2.4" color="#f3dfb0"/>
  <node name="decor_band" shape="box" at="-9 5.25 40.2" size="2.3 0.3 2.5" color="#6aa6dc"/>
  <node name="decor_fall" shape="box" at="-9 4.25 38.85" size="0.8 2.5 0.2" color="#7fd8f7" opacity="0.8"/>
  <node name="solid_basin" shape="box" at="-6.8 3.6 40.2" size="2.2 1.2 2.4" color="#f3dfb0"/>
  <node name="decor_band" shape="box" at="-6.8 3.85 40.2" size="2.3 0.3 2.5" color="#6aa6dc"/>
  <node name="decor_fall" shape="box" at="-6.8 3.55 38.85" size="0.8 1.1 0.2" color="#7fd8f7" opacity="0.8"/>
  <node name="decor_fall" shape="box" at="-9 -2.98 37.85" size="1.6 12.05 0.3" color="#7fd8f7" opacity="0.8"/>
  <node name="decor_rill" shape="box" at="-9 3.02 38.45" size="5.2 0.13 1.1" color="#7fd8f7"/>
  <node name="path_in_0" at="0 0 -3.5" width="2"/>
  <node name="path_in_1" at="0 0 4"/>
  <node name="path_button_0" at="0 0 2" width="1.6"/>
  <node name="path_button_1" at="-3.4 0 2"/>
  <node name="path_out_0" at="0 0 36.6" width="2"/>
  <node name="path_out_1" at="0 0 40.5"/>
  <node name="prop_tower_square" at="9 1.4 41.8" turn="180"/>
  <node name="prop_bush" at="6.2 1.4 39"/>
  <node name="prop_bush_berry" at="11.8 1.4 39"/>
  <node name="forest_palm" at="-7 3 43.4"/>
  <node name="forest_palm" at="-11 3 43.4" turn="90" scale="1.2"/>
  <node name="prop_statue_square" at="0 0 43.6" turn="180"/>
  <node name="prop_pillar" at="-3.6 0 43.4"/>
  <node name="prop_pillar" at="3.6 0 43.4"/>
  <node name="prop_flower_yellow" at="-3 0 39"/>
  <node name="prop_flower_white" at="3 0 39.4"/>
  <node name="prop_bush" at="-3.8 0 41" scale="0.8"/>

  <!-- Benches, for those who came to watch it strike. -->
  <node name="prop_bench" at="7.6 -0.3 1.6"/>
  <node name="prop_bench" at="9.6 -0.3 1.2" turn="-15"/>
  <node name="prop_lantern" at="10.3 -0.3 -0.6"/>
  <node name="prop_bush" at="7.4 -0.3 -1.4"/>
  <node name="prop_flower_yellow" at="5 0 3"/>
  <node name="prop_flower_white" at="5.3 0 2.2"/>
  <node name="forest_blossom" at="-9.4 0.3 0.6" scale="0.8"/>
  <node name="prop_bush_berry" at="-7.2 0.3 2.6" scale="0.8"/>
  <node name="prop_sunflower" at="-10.2 0.3 2.8"/>
  <node name="prop_fence_square" at="-4.8 0 3.7"/>
  <node name="prop_fence_square" at="4.8 0 3.7"/>
  <node name="prop_lilypad" at="3 -4.18 30"/>
  <node name="prop_lilypad" at="-3.4 -4.18 29" turn="100"/>
</level>
