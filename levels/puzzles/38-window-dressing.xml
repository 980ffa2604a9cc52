<!-- An echo recorded on a moored barge rides it to a place where Xylos has never been, and turns the guard's head from there. -->
<level version="1" title="puzzle.window_dressing" echoes="1" difficulty="4" theme="past">
  <hint>hint.window_dressing.1</hint>
  <hint>hint.window_dressing.2</hint>
  <script file="38-window-dressing.lua"/>

  <node name="playerstart" at="0 0 0"/>
  <node name="energyspawn_50" at="2.2 0.8 1.2"/>
  <node name="trigger_arrive" at="0 2 1.5" size="10 4 7"/>
  <node name="shieldbearer" at="0 0 20.4" turn="180"/>
  <node name="elevator_start_barge" at="10.5 0.03 15.3" size="2.6 0.5 2.6" speed="5"/>
  <node name="elevator_stop_barge" at="1 0.03 30.2"/>
  <node name="lever_1_el_barge_1" at="-7.5 0 6" turn="180"/>
  <node name="seed" at="0 1 22.7"/>

  <!-- The barge is gone long before anyone could run to it from the lever. -->
  <node name="porch" shape="box" at="0 -5.5 0.75" size="8 11 8.5" color="#9ccb56" trim="#e0b070"/>
  <node name="lawn" shape="box" at="1 -5.51 6.75" size="22 10.98 6.5" color="#9ccb56" trim="#e0b070"/>
  <node name="jetty" shape="box" at="10.5 -5.5 11.5" size="4 11 5" color="#f0dca8" trim="#e0b070"/>
  <node name="neck" shape="box" at="0 -4.5 14.6" size="4.4 9 11.2" color="#9ccb56" trim="#e0b070"/>
  <node name="floor" shape="box" at="0 -6.495 22.15" size="5.8 13.01 5.1" color="#f0dca8" trim="#e0b070"/>
  <node name="terrace" shape="box" at="-12 -5.25 10" size="6 11.5 8" color="#7ab552" trim="#d29c60"/>
  <node name="orchard" shape="box" at="-9 -5.45 16" size="6 11.1 6" color="#9ccb56" trim="#e0b070"/>
  <node name="path_in_0" at="0 0 -3.5" width="2"/>
  <node name="path_in_1" at="0 0 20"/>
  <node name="path_lever_0" at="0 0 4.6" width="1.5"/>
  <node name="path_lever_1" at="-7.5 0 6"/>
  <node name="path_jetty_0" at="0 0 4.6" width="1.5"/>
  <node name="path_jetty_1" at="8 0 7"/>
  <node name="path_jetty_2" at="10.5 0 10"/>

  <!-- The summer house. The guard fills its door, and can see out of the back between the rails. -->
  <node name="invisible" shape="box" at="-1.675 4.5 20.4" size="2.05 9 1"/>
  <node name="invisible" shape="box" at="1.675 4.5 20.4" size="2.05 9 1"/>
  <node name="invisible" shape="box" at="0 5.45 20.4" size="1.3 7.1 1"/>
  <node name="invisible" shape="box" at="-2.75 4.5 22.3" size="0.3 9 4.8"/>
  <node name="invisible" shape="box" at="2.75 4.5 22.3" size="0.3 9 4.8"/>
  <node name="invisible" shape="box" at="0 0.275 24.55" size="5.4 0.55 0.3"/>
  <node name="invisible" shape="box" at="0 5.075 24.55" size="5.4 7.85 0.3"/>
  <node name="decor_hedge" shape="box" at="-1.64 0.65 20.4" size="1.92 1.3 0.9" color="#3fa8a0"/>
  <node name="decor_side" shape="box" at="-2.75 1.8 22.4" size="0.3 3.6 4" color="#efd9a8"/>
  <node name="decor_bar" shape="box" at="-0.78 2.45 20.05" size="0.14 2.3 0.14" color="#f6ead0"/>
  <node name="decor_bar" shape="box" at="-1.415 2.45 20.05" size="0.14 2.3 0.14" color="#f6ead0"/>
  <node name="decor_bar" shape="box" at="-2.05 2.45 20.05" size="0.14 2.3 0.14" color="#f6ead0"/>
  <node name="decor_column" shape="box" at="-2.7 1.8 20.15" size="0.6 3.6 0.6" color="#f6ead0"/>
  <node name="decor_column" shape="box" at="-2.7 1.8 24.45" size="0.6 3.6 0.6" color="#f6ead0"/>
  <node name="decor_hedge" shape="box" at="1.64 0.65 20.4" size="1.92 1.3 0.9" color="#3fa8a0"/>
  <node name="decor_side" shape="box" at="2.75 1.8 22.4" size="0.3 3.6 4" color="#efd9a8"/>
  <node name="decor_bar" shape="box" at="0.78 2.45 20.05" size="0.14 2.3 0.14" color="#f6ead0"/>
  <node name="decor_bar" shape="box" at="1.415 2.45 20.05" size="0.14 2.3 0.14" color="#f6ead0"/>
  <node name="decor_bar" shape="box" at="2.05 2.45 20.05" size="0.14 2.3 0.14" color="#f6ead0"/>
  <node name="decor_column" shape="box" at="2.7 1.8 20.15" size="0.6 3.6 0.6" color="#f6ead0"/>
  <node name="decor_column" shape="box" at="2.7 1.8 24.45" size="0.6 3.6 0.6" color="#f6ead0"/>
  <node name="decor_lintel" shape="box" at="0 2 20.1" size="1.6 0.2 0.4" color="#f6ead0"/>
  <node name="decor_bar" shape="box" at="0 2.85 20.05" size="0.14 1.5 0.14" color="#f6ead0"/>
  <node name="decor_rail" shape="box" at="0 0.5 24.55" size="5.2 0.1 0.1" color="#3fa8a0"/>
  <node name="decor_rail" shape="box" at="0 1.2 24.55" size="5.2 0.1 0.1" color="#3fa8a0"/>
  <node name="decor_rail" shape="box" at="0 1.9 24.55" size="5.2 0.1 0.1" color="#3fa8a0"/>
  <node name="decor_rail" shape="box" at="0 2.6 24.55" size="5.2 0.1 0.1" color="#3fa8a0"/>
  <node name="decor_roof" shape="box" at="0 3.85 22.3" size="6.8 0.5 5.8" color="#f6ead0"/>
  <node name="decor_roof" shape="box" at="0 4.5 22.3" size="5.2 0.8 4.2" color="#3fa8a0"/>
  <node name="decor_roof" shape="box" at="0 5.2 22.3" size="3.2 0.6 2.6" color="#f6ead0"/>
  <node name="prop_statue_square" at="0 5.5 22.3" turn="180" scale="0.6"/>

  <!-- The orchard. -->
  <node name="forest_blossom" at="-9.6 0.1 16.6" scale="1.1"/>
  <node name="forest_fruit" at="-12.6 0.5 11"/>
  <node name="prop_bench" at="-10.2 0.5 9.4" turn="100"/>
  <node name="prop_bush_berry" at="-7.2 0.1 14.4"/>
  <node name="prop_sacks" at="-12.6 0.5 7.6"/>
  <node name="decor_bed" shape="box" at="-4.6 0.125 9" size="3 0.25 1.1" color="#f6ead0"/>
  <node name="decor_soil" shape="box" at="-4.6 0.14 9" size="2.7 0.28 0.8" color="#8a5c3c"/>
  <node name="prop_flower_yellow" at="-5.5 0.27 9" turn="170" scale="1.7"/>
  <node name="prop_flower_yellow" at="-4.6 0.27 9" turn="185" scale="1.7"/>
  <node name="prop_flower_yellow" at="-3.7 0.27 9" turn="200" scale="1.7"/>
  <node name="decor_bed" shape="box" at="7.4 0.125 4.3" size="3 0.25 1.1" color="#f6ead0"/>
  <node name="decor_soil" shape="box" at="7.4 0.14 4.3" size="2.7 0.28 0.8" color="#8a5c3c"/>
  <node name="prop_flower_white" at="6.5 0.27 4.3" turn="170" scale="1.7"/>
  <node name="prop_flower_white" at="7.4 0.27 4.3" turn="185" scale="1.7"/>
  <node name="prop_flower_white" at="8.3 0.27 4.3" turn="200" scale="1.7"/>
  <node name="prop_lantern" at="12 0 13.4" turn="-90"/>
  <node name="prop_barrel" at="12 0 10.6"/>
  <node name="prop_bush" at="10.8 0 4.6"/>
  <node name="prop_fern" at="-1.6 0 12"/>
  <node name="prop_flower_yellow" at="1.6 0 13" scale="1.6"/>
</level>
