<!-- A beam swaps its ends round a mill that nobody can pass, so Xylos must ride the end that has the crate on it. -->
<level version="1" title="puzzle.the_other_end" echoes="1" difficulty="3" theme="past">
  <hint>hint.the_other_end.1</hint>
  <hint>hint.the_other_end.2</hint>
  <script file="22-the-other-end.lua"/>

  <node name="playerstart" at="0 0 0"/>
  <node name="energyspawn_50" at="2 0.8 1"/>
  <node name="trigger_arrive" at="0 2 1" size="8 4 5"/>
  <node name="button_1_tt_beam_1" at="-3 0 3"/>
  <node name="turntable_beam" at="0 -0.25 16.2" size="18 0.5 3" speed="18"/>
  <node name="crate" at="6.5 0 16.2"/>
  <node name="seed" at="-9.5 3.4 35"/>
  <node name="water" at="0 -5 16.2" size="22.4 2 18.8"/>
  <node name="forecourt" shape="box" at="0 -5.5 1.75" size="10 11 10.5" color="#a3cf5a" trim="#e3b878"/>
  <node name="landing" shape="box" at="7 -4.5 -1" size="4 9 3" color="#a3cf5a" trim="#e3b878"/>
  <node name="stair" shape="ramp" at="6.5 -1.85 3.25" size="3 3.7 5.5" turn="180" color="#ecc987" trim="#e3b878"/>
  <node name="footing" shape="box" at="7 -6.85 3.25" size="4 6.3 5.5" color="#a3cf5a" trim="#e3b878"/>
  <node name="bed" shape="box" at="0 -7.95 16.2" size="24 4.1 20.4" color="#ecd9a0" trim="#e3b878"/>
  <node name="bank" shape="box" at="0 -5.5 28.7" size="10 11 6.6" color="#a3cf5a" trim="#e3b878"/>
  <node name="ledge" shape="box" at="0 -4.25 36" size="12 13.5 8" color="#a3cf5a" trim="#e3b878"/>
  <node name="garden" shape="box" at="-7.5 -4.15 0.75" size="5 7.7 5.5" color="#a3cf5a" trim="#e3b878"/>
  <node name="loft" shape="box" at="9.5 -1.9 37" size="7 14.2 8" color="#a3cf5a" trim="#e3b878"/>
  <node name="orchard" shape="box" at="-9.5 -3.25 36" size="7 11.5 8" color="#a3cf5a" trim="#e3b878"/>

  <!-- The pond lies too low to climb out of, even from the crate, except by the stair. -->
  <node name="solid_rim" shape="box" at="-11.5 -4.85 16.2" size="1 2.3 20.4" color="#f3dfb0"/>
  <node name="solid_rim" shape="box" at="11.5 -4.85 16.2" size="1 2.3 20.4" color="#f3dfb0"/>
  <node name="solid_rim" shape="box" at="-8 -4.85 6.5" size="6 2.3 1" color="#f3dfb0"/>
  <node name="solid_rim" shape="box" at="8 -4.85 6.5" size="6 2.3 1" color="#f3dfb0"/>
  <node name="solid_rim" shape="box" at="-8 -4.85 25.9" size="6 2.3 1" color="#f3dfb0"/>
  <node name="solid_rim" shape="box" at="8 -4.85 25.9" size="6 2.3 1" color="#f3dfb0"/>

  <!-- The mill is too wide to jump round. -->
  <node name="solid_mill" shape="box" at="0 -1.2 16.2" size="6 9.6 6" color="#f3dfb0"/>
  <node name="solid_eaves" shape="box" at="0 3.85 16.2" size="6.6 0.5 6.6" color="#d98a5b"/>
  <node name="decor_frieze" shape="box" at="0 2.8 16.2" size="6.1 0.4 6.1" color="#6aa6dc"/>
  <node name="decor_slot" shape="box" at="0 -0.25 16.2" size="6.08 0.7 6.08" color="#7a5a48"/>
  <node name="decor_window" shape="box" at="-1.5 1.5 16.2" size="0.9 1 6.12" color="#7a5a48"/>
  <node name="decor_window" shape="box" at="1.5 1.5 16.2" size="0.9 1 6.12" color="#7a5a48"/>
  <node name="prop_house_square" at="0 4.1 16.2" turn="180" scale="0.95"/>
  <node name="decor_flume" shape="box" at="0 -1.35 12.85" size="2 0.5 1.1" color="#f3dfb0"/>
  <node name="decor_fall" shape="box" at="0 -2.8 12.5" size="1.4 2.6 0.3" color="#7fd8f7" opacity="0.8"/>
  <node name="path_in_0" at="0 0 -3.5" width="2"/>
  <node name="path_in_1" at="0 0 7"/>
  <node name="path_button_0" at="0 0 3" width="1.6"/>
  <node name="path_button_1" at="-3 0 3"/>
  <node name="path_out_0" at="0 0 25.4" width="2"/>
  <node name="path_out_1" at="0 0 31.6"/>
  <node name="path_top_0" at="0 2.5 32.2" width="2"/>
  <node name="path_top_1" at="0 2.5 35"/>
  <node name="path_top_2" at="-9.5 2.5 35"/>

  <!-- The miller's yard. -->
  <node name="prop_sacks" at="-6.4 -0.3 2.2"/>
  <node name="prop_sacks" at="-7.6 -0.3 1.4" turn="70"/>
  <node name="prop_wheelbarrow" at="-6.4 -0.3 -0.2" turn="30"/>
  <node name="prop_haystack" at="-8.6 -0.3 -0.6" scale="0.8"/>
  <node name="prop_sunflower" at="-9 -0.3 2.6"/>
  <node name="prop_sunflower" at="-8.2 -0.3 2.9" scale="0.85"/>
  <node name="prop_barrel" at="8.2 0 -1.7"/>
  <node name="prop_bush" at="6.4 0 -1.7" scale="0.8"/>
  <node name="prop_flower_yellow" at="4.2 0 2"/>
  <node name="prop_flower_white" at="4.2 0 3"/>
  <node name="prop_flower_yellow" at="-4.3 0 6"/>
  <node name="prop_sunflower" at="-4.2 0 30.8"/>
  <node name="prop_sunflower" at="-3.4 0 31.2" scale="0.85"/>
  <node name="prop_flower_white" at="3.4 0 27"/>
  <node name="prop_bush" at="3.8 0 30.8" scale="0.8"/>
  <node name="prop_arch_square" at="-9.5 2.5 37.6"/>
  <node name="prop_lantern" at="4.6 2.5 33" turn="-90"/>
  <node name="prop_bush_berry" at="-4.4 2.5 38.4"/>
  <node name="prop_bush" at="4.4 2.5 38.4"/>
  <node name="prop_windmill" at="9.6 5.2 37.4" turn="200"/>
  <node name="prop_sacks" at="7.2 5.2 34"/>
  <node name="forest_blossom" at="-2 2.5 38.4"/>
  <node name="forest_palm" at="2 2.5 38.6"/>
  <node name="prop_flower_yellow" at="-7 2.5 33"/>
  <node name="prop_bush_berry" at="-12 2.5 33.4" scale="0.8"/>
  <node name="prop_lilypad" at="-8 -3.98 22"/>
  <node name="prop_lilypad" at="-9.4 -3.98 20.6" turn="90"/>
  <node name="prop_lilypad" at="8.6 -3.98 23"/>
  <node name="prop_reeds" at="10.2 -4.2 24.6"/>
  <node name="prop_reeds" at="-10.2 -4.2 24.6"/>
</level>
