<!-- An echo that swims a crate through blight has no hand free for Acea, so Xylos clears its way from the grating above. -->
<level version="1" title="puzzle.hands_full" echoes="1" difficulty="4" theme="past">
  <hint>hint.hands_full.1</hint>
  <hint>hint.hands_full.2</hint>
  <script file="37-hands-full.lua"/>

  <node name="playerstart" at="0 0 0"/>
  <node name="energyspawn_50" at="2.2 0.8 1.2"/>
  <node name="trigger_arrive" at="0 2 1.5" size="10 4 7"/>
  <node name="crate" at="4 0 5"/>
  <node name="button_1_ff_gate_1" at="-3 -4.8 34.6"/>
  <node name="water" at="-3 -3.25 21.9" size="3.2 3.1 28.6"/>
  <node name="blight" at="-3 -0.2 23.5" size="2.6 4.4 15"/>
  <node name="forcefield_gate" at="6.7 1.9 22.7" size="3.4 3.8 0.4"/>
  <node name="seed" at="6.7 1 27"/>
  <node name="trigger_sunk" at="-3 -0.5 31.75" size="4 7 2.5"/>

  <!-- The channel is too deep to climb out of, and its button too deep for a swimmer. -->
  <node name="porch" shape="box" at="-1.5 -5.5 2.25" size="15 11 11.5" color="#9ccb56" trim="#e0b070"/>
  <node name="bank_west" shape="box" at="-6.65 -5.51 22" size="4.7 10.98 30" color="#9ccb56" trim="#e0b070"/>
  <node name="bank_east" shape="box" at="0.15 -5.51 22" size="3.7 10.98 30" color="#9ccb56" trim="#e0b070"/>
  <node name="bank_end" shape="box" at="-3.5 -5.4 38.9" size="9 11.2 6.2" color="#7ab552" trim="#d29c60"/>
  <node name="channel" shape="box" at="-3 -8.4 22" size="4 7.2 30" color="#f0dca8" trim="#e0b070"/>
  <node name="lawn" shape="box" at="5.5 -5.52 14.2" size="9 10.96 16.4" color="#9ccb56" trim="#e0b070"/>
  <node name="garden" shape="box" at="6.7 -6.5 26.6" size="10.2 13 9.6" color="#9ccb56" trim="#e0b070"/>
  <node name="wall_left" shape="box" at="3.45 1.4 22.7" size="3.1 4.8 1.4" color="#5aa850" trim="#4a9048"/>
  <node name="wall_right" shape="box" at="9.95 1.4 22.7" size="3.1 4.8 1.4" color="#5aa850" trim="#4a9048"/>
  <node name="wall_west" shape="box" at="2.4 1.3 26.6" size="1.4 4.6 8.8" color="#5aa850" trim="#4a9048"/>
  <node name="wall_east" shape="box" at="11 1.3 26.6" size="1.4 4.6 8.8" color="#5aa850" trim="#4a9048"/>
  <node name="wall_back" shape="box" at="6.7 1.55 30.5" size="9.6 5.1 1.4" color="#5aa850" trim="#4a9048"/>
  <node name="terrace" shape="box" at="-11.25 -5.2 19" size="5.5 11.6 10" color="#7ab552" trim="#d29c60"/>
  <node name="path_in_0" at="0 0 -3.5" width="2"/>
  <node name="path_in_1" at="0 0 3"/>
  <node name="path_in_2" at="-3 0 6.5"/>
  <node name="path_in_3" at="-3 0 8"/>
  <node name="path_gate_0" at="0 0 3" width="1.7"/>
  <node name="path_gate_1" at="4 0 9"/>
  <node name="path_gate_2" at="6.7 0 14"/>
  <node name="path_gate_3" at="6.7 0 27"/>

  <!-- A grating covers all but its mouth. -->
  <node name="invisible" shape="box" at="-3 -0.05 23.7" size="2.8 0.1 24.4"/>
  <node name="decor_bar" shape="box" at="-3 -0.03 11.6" size="2.8 0.1 0.12" color="#3fa8a0"/>
  <node name="decor_bar" shape="box" at="-3 -0.03 12.8" size="2.8 0.1 0.12" color="#3fa8a0"/>
  <node name="decor_bar" shape="box" at="-3 -0.03 14" size="2.8 0.1 0.12" color="#3fa8a0"/>
  <node name="decor_bar" shape="box" at="-3 -0.03 15.2" size="2.8 0.1 0.12" color="#3fa8a0"/>
  <node name="decor_bar" shape="box" at="-3 -0.03 16.4" size="2.8 0.1 0.12" color="#3fa8a0"/>
  <node name="decor_bar" shape="box" at="-3 -0.03 17.6" size="2.8 0.1 0.12" color="#3fa8a0"/>
  <node name="decor_bar" shape="box" at="-3 -0.03 18.8" size="2.8 0.1 0.12" color="#3fa8a0"/>
  <node name="decor_bar" shape="box" at="-3 -0.03 20" size="2.8 0.1 0.12" color="#3fa8a0"/>
  <node name="decor_bar" shape="box" at="-3 -0.03 21.2" size="2.8 0.1 0.12" color="#3fa8a0"/>
  <node name="decor_bar" shape="box" at="-3 -0.03 22.4" size="2.8 0.1 0.12" color="#3fa8a0"/>
  <node name="decor_bar" shape="box" at="-3 -0.03 23.6" size="2.8 0.1 0.12" color="#3fa8a0"/>
  <node name="decor_bar" shape="box" at="-3 -0.03 24.8" size="2.8 0.1 0.12" color="#3fa8a0"/>
  <node name="decor_bar" shape="box" at="-3 -0.03 26" size="2.8 0.1 0.12" color="#3fa8a0"/>
  <node name="decor_bar" shape="box" at="-3 -0.03 27.2" size="2.8 0.1 0.12" color="#3fa8a0"/>
  <node name="decor_bar" shape="box" at="-3 -0.03 28.4" size="2.8 0.1 0.12" color="#3fa8a0"/>
  <node name="decor_bar" shape="box" at="-3 -0.03 29.6" size="2.8 0.1 0.12" color="#3fa8a0"/>
  <node name="decor_bar" shape="box" at="-3 -0.03 30.8" size="2.8 0.1 0.12" color="#3fa8a0"/>
  <node name="decor_bar" shape="box" at="-3 -0.03 32" size="2.8 0.1 0.12" color="#3fa8a0"/>
  <node name="decor_bar" shape="box" at="-3 -0.03 33.2" size="2.8 0.1 0.12" color="#3fa8a0"/>
  <node name="decor_bar" shape="box" at="-3 -0.03 34.4" size="2.8 0.1 0.12" color="#3fa8a0"/>
  <node name="decor_bar" shape="box" at="-3 -0.03 35.6" size="2.8 0.1 0.12" color="#3fa8a0"/>
  <node name="decor_bar" shape="box" at="-3.45 -0.035 23.75" size="0.08 0.09 24.3" color="#3fa8a0"/>
  <node name="decor_bar" shape="box" at="-2.55 -0.035 23.75" size="0.08 0.09 24.3" color="#3fa8a0"/>
  <node name="decor_kerb" shape="box" at="-4.5 -0.06 21.95" size="0.44 0.28 27.9" color="#f6ead0"/>
  <node name="decor_kerb" shape="box" at="-1.5 -0.06 21.95" size="0.44 0.28 27.9" color="#f6ead0"/>
  <node name="prop_arch_square" at="-3 0 31" turn="180" scale="1.0"/>

  <!-- A gold frame floats over the button. -->
  <node name="decor_frame" shape="box" at="-3.9 -1.525 34.6" size="0.16 0.45 1.8" color="#f0b43c"/>
  <node name="decor_frame" shape="box" at="-2.1 -1.525 34.6" size="0.16 0.45 1.8" color="#f0b43c"/>
  <node name="decor_frame" shape="box" at="-3 -1.525 33.7" size="1.96 0.45 0.16" color="#f0b43c"/>
  <node name="decor_frame" shape="box" at="-3 -1.525 35.5" size="1.96 0.45 0.16" color="#f0b43c"/>

  <!-- The bath house. -->
  <node name="prop_house_square_tall" at="-3 0.2 39" turn="180"/>
  <node name="prop_pillar" at="-7 0.2 37"/>
  <node name="prop_lilypad" at="-3.6 -1.68 9.4" scale="0.7"/>
  <node name="prop_reeds" at="-5.4 0 8.6"/>
  <node name="prop_reeds" at="-5.6 0 10.4" scale="0.8"/>
  <node name="forest_palm" at="-11 0.6 16.6"/>
  <node name="forest_palm" at="-11.6 0.6 21.6" scale="1.2"/>
  <node name="prop_bench" at="-9.4 0.6 19" turn="90"/>
  <node name="prop_well" at="-7 0 5.4" scale="0.8"/>
  <node name="prop_bush_berry" at="-7.6 0 8.6"/>
  <node name="prop_mushrooms" at="-5.6 0 18" scale="2"/>
  <node name="prop_mushrooms" at="-5.4 0 25" scale="2"/>
  <node name="prop_stump" at="-7 0 22"/>
  <node name="decor_bed" shape="box" at="8 0.125 9.4" size="3 0.25 1.1" color="#f6ead0"/>
  <node name="decor_soil" shape="box" at="8 0.14 9.4" size="2.7 0.28 0.8" color="#8a5c3c"/>
  <node name="prop_sunflower" at="7.1 0.27 9.4" turn="170" scale="0.8"/>
  <node name="prop_sunflower" at="8 0.27 9.4" turn="185" scale="0.8"/>
  <node name="prop_sunflower" at="8.9 0.27 9.4" turn="200" scale="0.8"/>
  <node name="decor_bed" shape="box" at="3.2 0.125 17" size="2 0.25 1.1" color="#f6ead0"/>
  <node name="decor_soil" shape="box" at="3.2 0.14 17" size="1.7 0.28 0.8" color="#8a5c3c"/>
  <node name="prop_flower_white" at="2.75 0.27 17" turn="170" scale="1.7"/>
  <node name="prop_flower_white" at="3.65 0.27 17" turn="185" scale="1.7"/>
  <node name="prop_lantern" at="9.2 0 15" turn="-90"/>
  <node name="forest_blossom" at="8.6 0 28.4" scale="1.2"/>
  <node name="decor_lintel" shape="box" at="6.7 4.05 22.7" size="4.6 0.5 1.8" color="#f6ead0"/>
</level>
