<!-- Blight breaks the echo on its way to the button, unless Xylos uses Acea first, for then the echo does too. -->
<level version="1" title="puzzle.fresh_air" echoes="1" difficulty="3" theme="past">
  <hint>hint.fresh_air.1</hint>
  <hint>hint.fresh_air.2</hint>
  <script file="36-fresh-air.lua"/>

  <node name="playerstart" at="0 0 0"/>
  <node name="energyspawn_50" at="2.2 0.8 1.2"/>
  <node name="trigger_arrive" at="0 2 1.5" size="10 4 7"/>
  <node name="button_1_ff_gate_1" at="-4.5 0 10"/>
  <node name="blight" at="-4.5 1.2 10" size="4 2.4 4"/>
  <node name="forcefield_gate" at="2 2 19.7" size="4 4 0.4"/>
  <node name="seed" at="2 1 24.5"/>
  <node name="trigger_mist" at="-4.5 1.5 10" size="6 3 6"/>
  <node name="porch" shape="box" at="0 -5.5 0.75" size="8 11 8.5" color="#9ccb56" trim="#e0b070"/>
  <node name="lawn" shape="box" at="0 -5.51 11.7" size="18 10.98 15.4" color="#9ccb56" trim="#e0b070"/>
  <node name="garden" shape="box" at="2 -6.5 24.1" size="12.8 13 10.6" color="#9ccb56" trim="#e0b070"/>
  <node name="wall_left" shape="box" at="-2 1.4 19.7" size="4 4.8 1.4" color="#5aa850" trim="#4a9048"/>
  <node name="wall_right" shape="box" at="6 1.4 19.7" size="4 4.8 1.4" color="#5aa850" trim="#4a9048"/>
  <node name="wall_west" shape="box" at="-3.5 1.3 24.1" size="1.4 4.6 9.8" color="#5aa850" trim="#4a9048"/>
  <node name="wall_east" shape="box" at="7.5 1.3 24.1" size="1.4 4.6 9.8" color="#5aa850" trim="#4a9048"/>
  <node name="wall_back" shape="box" at="2 1.55 28.5" size="12 5.1 1.4" color="#5aa850" trim="#4a9048"/>
  <node name="terrace_west" shape="box" at="-11 -5.25 12" size="6 11.5 8" color="#7ab552" trim="#d29c60"/>
  <node name="terrace_east" shape="box" at="10.5 -5.3 8.5" size="5 11.4 7" color="#7ab552" trim="#d29c60"/>
  <node name="mount" shape="box" at="2.5 -5.1 32.5" size="9 11.8 7" color="#7ab552" trim="#d29c60"/>
  <node name="path_in_0" at="0 0 -3.5" width="2"/>
  <node name="path_in_1" at="0 0 6"/>
  <node name="path_in_2" at="2 0 10"/>
  <node name="path_in_3" at="2 0 24"/>
  <node name="path_button_0" at="0 0 6" width="1.5"/>
  <node name="path_button_1" at="-4.5 0 10"/>
  <node name="decor_lintel" shape="box" at="2 4.3 19.7" size="5.6 0.6 1.8" color="#f6ead0"/>
  <node name="decor_lintel" shape="box" at="2 4.8 19.7" size="3.2 0.4 1.4" color="#3fa8a0"/>

  <!-- The herb garden: sick on one side of the path, and well on the other. -->
  <node name="prop_stump" at="-7.4 0 13.4"/>
  <node name="prop_mushrooms" at="-6.2 0 13" scale="2"/>
  <node name="prop_mushrooms" at="-7.4 0 8" scale="2"/>
  <node name="prop_log" at="-7.6 0 16.4" turn="70" scale="0.7"/>
  <node name="decor_bed" shape="box" at="6 0.125 9" size="3 0.25 1.1" color="#f6ead0"/>
  <node name="decor_soil" shape="box" at="6 0.14 9" size="2.7 0.28 0.8" color="#8a5c3c"/>
  <node name="prop_sunflower" at="5.1 0.27 9" turn="170" scale="0.8"/>
  <node name="prop_sunflower" at="6 0.27 9" turn="185" scale="0.8"/>
  <node name="prop_sunflower" at="6.9 0.27 9" turn="200" scale="0.8"/>
  <node name="decor_bed" shape="box" at="6 0.125 12" size="3 0.25 1.1" color="#f6ead0"/>
  <node name="decor_soil" shape="box" at="6 0.14 12" size="2.7 0.28 0.8" color="#8a5c3c"/>
  <node name="prop_flower_white" at="5.1 0.27 12" turn="170" scale="1.7"/>
  <node name="prop_flower_white" at="6 0.27 12" turn="185" scale="1.7"/>
  <node name="prop_flower_white" at="6.9 0.27 12" turn="200" scale="1.7"/>
  <node name="decor_bed" shape="box" at="6 0.125 15" size="3 0.25 1.1" color="#f6ead0"/>
  <node name="decor_soil" shape="box" at="6 0.14 15" size="2.7 0.28 0.8" color="#8a5c3c"/>
  <node name="prop_flower_yellow" at="5.1 0.27 15" turn="170" scale="1.7"/>
  <node name="prop_flower_yellow" at="6 0.27 15" turn="185" scale="1.7"/>
  <node name="prop_flower_yellow" at="6.9 0.27 15" turn="200" scale="1.7"/>
  <node name="prop_wheelbarrow" at="9.4 0.4 6.4" turn="40"/>
  <node name="prop_bench" at="9.4 0.4 9" turn="-90"/>
  <node name="forest_blossom" at="11.4 0.4 10"/>
  <node name="prop_house_square" at="-11.3 0.5 12.6" turn="110" scale="0.85"/>
  <node name="prop_bush_berry" at="-9.4 0.5 9"/>
  <node name="prop_sunflower" at="-1 0 18.3" turn="170" scale="1.2"/>
  <node name="prop_sunflower" at="5 0 18.3" turn="190" scale="1.2"/>
  <node name="prop_statue_square" at="2 0 26.6" turn="180" scale="0.8"/>
  <node name="prop_bush_berry" at="-1 0 26"/>
  <node name="prop_bush_berry" at="5 0 26"/>
  <node name="forest_blossom" at="2.6 0.8 32.6" scale="1.9"/>
</level>
