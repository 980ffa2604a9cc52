<!-- The echo will be carried through blight that Xylos never meets, so he must use Acea beforehand, in clean air. -->
<level version="1" title="puzzle.prevention" echoes="1" difficulty="5" theme="past">
  <hint>hint.prevention.1</hint>
  <hint>hint.prevention.2</hint>
  <script file="40-an-ounce-of-prevention.lua"/>

  <node name="playerstart" at="0 0 0"/>
  <node name="energyspawn_50" at="2.2 0.8 1.2"/>
  <node name="trigger_arrive" at="0 2 1.5" size="10 4 7"/>
  <node name="elevator_start_tray" at="10 0.02 15.85" size="1.7 0.16 1.7" speed="2"/>
  <node name="elevator_stop_tray" at="10 0.02 34"/>
  <node name="button_1_ff_gate_1" at="10 -0.06 34"/>
  <node name="blight" at="10 1.1 25" size="4 3.4 8"/>
  <node name="lever_1_el_tray_1" at="-11.5 0 8" turn="180"/>
  <node name="forcefield_gate" at="-2 2 20.7" size="4 4 0.4"/>
  <node name="seed" at="-2 1 25.5"/>

  <!-- The tray is beyond any leap before Xylos can run to it from the lever, and the blight beyond Acea from any shore. -->
  <node name="porch" shape="box" at="0 -5.5 0.75" size="8 11 8.5" color="#9ccb56" trim="#e0b070"/>
  <node name="lawn" shape="box" at="-0.75 -5.51 7.5" size="26.5 10.98 7" color="#9ccb56" trim="#e0b070"/>
  <node name="jetty" shape="box" at="10 -5.5 12.5" size="4 11 5" color="#f0dca8" trim="#e0b070"/>
  <node name="walk" shape="box" at="-2.4 -5.52 15.2" size="7.2 10.96 10.4" color="#9ccb56" trim="#e0b070"/>
  <node name="garden" shape="box" at="-2 -6.5 25" size="9.6 13 9.6" color="#9ccb56" trim="#e0b070"/>
  <node name="wall_left" shape="box" at="-5.5 1.4 20.7" size="3 4.8 1.4" color="#f0dca8" trim="#e0b070"/>
  <node name="wall_right" shape="box" at="1.5 1.4 20.7" size="3 4.8 1.4" color="#f0dca8" trim="#e0b070"/>
  <node name="wall_west" shape="box" at="-6.5 1.3 25.1" size="1.4 4.6 9.8" color="#f0dca8" trim="#e0b070"/>
  <node name="wall_east" shape="box" at="2.5 1.3 25.1" size="1.4 4.6 9.8" color="#f0dca8" trim="#e0b070"/>
  <node name="wall_back" shape="box" at="-2 1.55 29.5" size="10 5.1 1.4" color="#f0dca8" trim="#e0b070"/>
  <node name="shrine" shape="box" at="10 -6.53 35.75" size="6 12.94 8.5" color="#9ccb56" trim="#e0b070"/>
  <node name="terrace" shape="box" at="-11 -5.25 13.75" size="8 11.5 6.5" color="#7ab552" trim="#d29c60"/>
  <node name="path_in_0" at="0 0 -3.5" width="2"/>
  <node name="path_in_1" at="0 0 6"/>
  <node name="path_in_2" at="-2 0 12"/>
  <node name="path_in_3" at="-2 0 25"/>
  <node name="path_lever_0" at="0 0 6" width="1.5"/>
  <node name="path_lever_1" at="-11.5 0 8"/>
  <node name="path_jetty_0" at="0 0 6" width="1.5"/>
  <node name="path_jetty_1" at="8 0 8"/>
  <node name="path_jetty_2" at="10 0 11"/>
  <node name="decor_lintel" shape="box" at="-2 4.25 20.7" size="5.6 0.5 1.8" color="#3fa8a0"/>
  <node name="decor_lintel" shape="box" at="-2 4.75 20.7" size="3.6 0.5 1.4" color="#f6ead0"/>

  <!-- The healers sent their remedies over to the shrine on a tray. -->
  <node name="prop_tower_square" at="10 -0.06 37.6" turn="180" scale="0.9"/>
  <node name="prop_pillar" at="7.8 -0.06 33" scale="0.7"/>
  <node name="prop_pillar" at="12.2 -0.06 33" scale="0.7"/>
  <node name="prop_lantern" at="11.6 0 14.4" turn="-90"/>
  <node name="prop_sacks" at="11.4 0 11.4" scale="0.8"/>
  <node name="prop_barrel" at="11.6 0 9.6"/>
  <node name="prop_stall" at="-9.6 0.5 13.4" turn="160" scale="0.9"/>
  <node name="forest_palm" at="-13 0.5 14" scale="1.2"/>
  <node name="prop_bush_berry" at="-12.4 0.5 11.6"/>
  <node name="prop_bench" at="-5.2 -0.04 14" turn="90"/>
  <node name="decor_bed" shape="box" at="-6.4 0.125 10.2" size="3 0.25 1.1" color="#f6ead0"/>
  <node name="decor_soil" shape="box" at="-6.4 0.14 10.2" size="2.7 0.28 0.8" color="#8a5c3c"/>
  <node name="prop_flower_white" at="-7.3 0.27 10.2" turn="170" scale="1.7"/>
  <node name="prop_flower_white" at="-6.4 0.27 10.2" turn="185" scale="1.7"/>
  <node name="prop_flower_white" at="-5.5 0.27 10.2" turn="200" scale="1.7"/>
  <node name="decor_bed" shape="box" at="10.6 0.125 5" size="2 0.25 1.1" color="#f6ead0"/>
  <node name="decor_soil" shape="box" at="10.6 0.14 5" size="1.7 0.28 0.8" color="#8a5c3c"/>
  <node name="prop_flower_yellow" at="10.15 0.27 5" turn="170" scale="1.7"/>
  <node name="prop_flower_yellow" at="11.05 0.27 5" turn="185" scale="1.7"/>
  <node name="prop_fern" at="0.4 0 13"/>
  <node name="prop_mushrooms" at="0.6 0 18" scale="2"/>
  <node name="forest_blossom" at="-2 0 27.6" scale="1.7"/>
  <node name="prop_bush_berry" at="-4.6 0 26"/>
  <node name="prop_bush_berry" at="0.6 0 26"/>
</level>
