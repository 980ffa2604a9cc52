<!-- A ride that ends in spikes still fetches the key and launches the ferry, which Xylos then meets empty, behind the door. -->
<level version="1" title="puzzle.send_it_ahead" echoes="1" difficulty="3" theme="past">
  <hint>hint.send_it_ahead.1</hint>
  <hint>hint.send_it_ahead.2</hint>
  <script file="24-send-it-ahead.lua"/>

  <node name="playerstart" at="0 0 0"/>
  <node name="energyspawn_50" at="2 0.8 1"/>
  <node name="trigger_arrive" at="0 2 1" size="8 4 5"/>
  <node name="platform_ferry_0_once" at="10 -0.25 8.8" size="3 0.5 3" speed="4" pause="1"/>
  <node name="platform_ferry_1" at="10 -0.25 23"/>
  <node name="platform_ferry_2" at="10 -0.25 36.4"/>
  <node name="key_door" at="10 0.9 12.6"/>
  <node name="hazard" at="10 1.52 18" size="4 2.95 0.8"/>
  <node name="lock_door" at="-8 1.5 18" size="3.2 3 0.6"/>
  <node name="seed" at="10 0.9 41.5"/>
  <node name="forecourt" shape="box" at="0 -5.5 0.85" size="12 11 8.7" color="#a3cf5a" trim="#e3b878"/>
  <node name="dock" shape="box" at="9.75 -4.5 3.6" size="7.5 9 7.2" color="#a3cf5a" trim="#e3b878"/>
  <node name="lawn" shape="box" at="-11 -4.5 2.6" size="10 9 5.2" color="#a3cf5a" trim="#e3b878"/>
  <node name="doorstep" shape="box" at="-10.25 -4.5 15.3" size="11.5 9 4.2" color="#a3cf5a" trim="#e3b878"/>
  <node name="quay" shape="box" at="-0.8 -4.5 21.6" size="18.4 9 6" color="#a3cf5a" trim="#e3b878"/>
  <node name="isle" shape="box" at="10 -5.5 41.75" size="9 11 7.5" color="#a3cf5a" trim="#e3b878"/>
  <node name="shrine" shape="box" at="2.25 -3.9 42.5" size="6.5 12.2 6" color="#a3cf5a" trim="#e3b878"/>

  <!-- A bath is the only way round, and too slow for anyone to launch the ferry and catch it too. -->
  <node name="water" at="-10 -0.95 9.2" size="3.8 1.3 8.4"/>
  <node name="bed" shape="box" at="-10 -2.75 9.2" size="5 2.5 8" color="#ecd9a0" trim="#e3b878"/>
  <node name="steps" shape="ramp" at="-10 -0.75 12.3" size="3.6 1.5 1.8" color="#ecc987" trim="#e3b878"/>
  <node name="solid_rim" shape="box" at="-12.15 -0.8 9.2" size="0.7 1.6 8" color="#6aa6dc"/>
  <node name="solid_rim" shape="box" at="-7.85 -0.8 9.2" size="0.7 1.6 8" color="#6aa6dc"/>

  <!-- The aqueduct. Nothing to climb stands near it. -->
  <node name="solid_wall" shape="box" at="-13.3 0 18" size="7.4 6 1.2" color="#f3dfb0"/>
  <node name="solid_wall" shape="box" at="0.8 0 18" size="14.4 6 1.2" color="#f3dfb0"/>
  <node name="solid_wall" shape="box" at="14.5 0 18" size="5 6 1.2" color="#f3dfb0"/>
  <node name="solid_sill" shape="box" at="-8 -1.5 18" size="3.2 3 1.2" color="#f3dfb0"/>
  <node name="solid_channel" shape="box" at="0 3.4 18" size="34 0.8 1.8" color="#d98a5b"/>
  <node name="decor_stream" shape="box" at="0 3.78 18" size="33.6 0.16 1" color="#7fd8f7"/>
  <node name="decor_pier" shape="box" at="-2.5 -4 18" size="1.6 14 1.6" color="#d98a5b"/>
  <node name="decor_pier" shape="box" at="2.5 -4 18" size="1.6 14 1.6" color="#d98a5b"/>
  <node name="decor_pier" shape="box" at="7 -4 18" size="1.6 14 1.6" color="#d98a5b"/>
  <node name="decor_pier" shape="box" at="13 -4 18" size="1.6 14 1.6" color="#d98a5b"/>
  <node name="decor_pier" shape="box" at="16 -4 18" size="1.6 14 1.6" color="#d98a5b"/>
  <node name="decor_gable" shape="pyramid" at="10 4.9 18" size="7.6 2.2 2.2" color="#4a8fd8"/>
  <node name="decor_gable" shape="pyramid" at="-8 4.9 18" size="6 2.2 2.2" color="#4a8fd8"/>
  <node name="decor_tiles" shape="box" at="0 0 17.38" size="3.4 6 0.1" color="#3f78b8"/>
  <node name="decor_tiles" shape="box" at="4.8 0 17.38" size="3.4 6 0.1" color="#3f78b8"/>
  <node name="decor_tiles" shape="box" at="-13.3 1.9 17.38" size="7.4 0.9 0.1" color="#3f78b8"/>
  <node name="prop_bush_berry" at="-2.5 3.8 17.6" scale="1.2"/>
  <node name="prop_bush" at="2.5 3.8 17.6"/>
  <node name="decor_spout" shape="box" at="0 2.65 16.95" size="1.2 0.5 0.9" color="#6aa6dc"/>
  <node name="decor_fall" shape="box" at="0 -3.25 16.7" size="0.8 11.5 0.3" color="#7fd8f7" opacity="0.8"/>
  <node name="decor_spout" shape="box" at="5 2.65 16.95" size="1.2 0.5 0.9" color="#6aa6dc"/>
  <node name="decor_fall" shape="box" at="5 -3.25 16.7" size="0.8 11.5 0.3" color="#7fd8f7" opacity="0.8"/>
  <node name="path_in_0" at="0 0 -3.5" width="2"/>
  <node name="path_in_1" at="0 0 3"/>
  <node name="path_across_0" at="10 0 7" width="2"/>
  <node name="path_across_1" at="10 0 3"/>
  <node name="path_across_2" at="-10 0 3"/>
  <node name="path_across_3" at="-10 0 5"/>
  <node name="path_door_0" at="-10 0 13.4" width="2"/>
  <node name="path_door_1" at="-10 0 15.2"/>
  <node name="path_door_2" at="-8 0 15.2"/>
  <node name="path_door_3" at="-8 0 22.8"/>
  <node name="path_door_4" at="8.2 0 22.8"/>
  <node name="path_out_0" at="10 0 38" width="2"/>
  <node name="path_out_1" at="10 0 41.5"/>

  <!-- Parcels wait on the dock. -->
  <node name="prop_barrel" at="7.6 0 0.8"/>
  <node name="prop_barrel" at="8.5 0 0.7" scale="0.85"/>
  <node name="prop_sacks" at="9.8 0 0.9"/>
  <node name="prop_lantern" at="12.8 0 4.6" turn="-90"/>
  <node name="prop_bush" at="12.4 0 0.9" scale="0.8"/>
  <node name="prop_fence_square" at="-2 0 4.9"/>
  <node name="prop_fence_square" at="0 0 4.9"/>
  <node name="prop_fence_square" at="2 0 4.9"/>
  <node name="prop_flower_yellow" at="4 0 4.6"/>
  <node name="prop_flower_white" at="-4 0 4.6"/>
  <node name="prop_bush_berry" at="-4.8 0 -1" scale="0.8"/>
  <node name="prop_bush" at="4.8 0 -1.4" scale="0.8"/>
  <node name="prop_bench" at="-9 0 0.7"/>
  <node name="forest_palm" at="-15 0 1"/>
  <node name="prop_bush" at="-11.4 0 0.8" scale="0.8"/>
  <node name="prop_sunflower" at="-15.4 0 16.6"/>
  <node name="prop_sunflower" at="-11 0 16.8"/>
  <node name="prop_flower_white" at="-5.2 0 14"/>
  <node name="prop_lilypad" at="-10.9 -0.28 8" scale="0.8"/>
  <node name="prop_bush" at="1 0 19.6" scale="0.8"/>
  <node name="prop_tower_square" at="2.2 2.2 42.6" turn="160"/>
  <node name="prop_arch_square" at="10 0 44.2"/>
  <node name="forest_blossom" at="13.4 0 42.4" scale="0.8"/>
  <node name="prop_bush" at="6.8 0 39.4"/>
  <node name="prop_lantern" at="13.4 0 39" turn="-90"/>
  <node name="prop_flower_yellow" at="7.4 0 42"/>
</level>
