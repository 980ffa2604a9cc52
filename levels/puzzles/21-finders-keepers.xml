<!-- The key lies in a cistern with no way out, but a key is outside time: it stays with Xylos through a rewind. -->
<level version="1" title="puzzle.finders_keepers" echoes="1" difficulty="2" theme="past">
  <hint>hint.finders_keepers.1</hint>
  <hint>hint.finders_keepers.2</hint>
  <script file="21-finders-keepers.lua"/>

  <node name="playerstart" at="0 0 0"/>
  <node name="energyspawn_50" at="2 0.8 1"/>
  <node name="trigger_arrive" at="0 2 1" size="8 4 5"/>
  <node name="key_door" at="6 -0.7 20"/>
  <node name="trigger_keyed" at="6 -1 20" size="2.6 3 2.6"/>
  <node name="lock_door" at="-4 1.6 27.5" size="3.2 3.2 0.6"/>
  <node name="seed" at="-4 0.9 33"/>
  <node name="water" at="6.25 -3.35 16.5" size="15.9 2.3 21.4"/>
  <node name="forecourt" shape="box" at="0 -5.5 1.25" size="14 11 9.5" color="#a3cf5a" trim="#e3b878"/>
  <node name="causeway" shape="box" at="-4.25 -5.5 16.5" size="5.5 11 21" color="#a3cf5a" trim="#e3b878"/>
  <node name="sanctum" shape="box" at="-4 -5.5 32" size="11 11 10" color="#a3cf5a" trim="#e3b878"/>
  <node name="garden" shape="box" at="-10 -4.15 14" size="6 7.7 10" color="#a3cf5a" trim="#e3b878"/>
  <node name="bed" shape="box" at="6.25 -6.7 16.5" size="15.5 4.6 21" color="#ecd9a0" trim="#e3b878"/>
  <node name="terrace" shape="box" at="8.5 -4.5 30.5" size="14 11 7" color="#a3cf5a" trim="#e3b878"/>
  <node name="quay" shape="box" at="11.25 -4.5 4.25" size="8.5 9 3.5" color="#a3cf5a" trim="#e3b878"/>

  <!-- The cistern. Its walls are too high for a swimmer, and too far from the plinth. -->
  <node name="solid_wall" shape="box" at="14.75 -4 16.5" size="1.5 8 21" color="#f3dfb0"/>
  <node name="solid_plinth" shape="box" at="6 -3.2 20" size="2.4 2.6 2.4" color="#f3dfb0"/>
  <node name="decor_kerb" shape="box" at="-1.58 -0.17 16.5" size="0.45 0.46 21" color="#6aa6dc"/>
  <node name="decor_kerb" shape="box" at="6.1 -0.17 5.93" size="15.8 0.46 0.45" color="#6aa6dc"/>
  <node name="decor_spout" shape="box" at="4 0.5 26.65" size="1.4 0.6 1.5" color="#f3dfb0"/>
  <node name="decor_fall" shape="box" at="4 -1 26.1" size="0.9 2.6 0.3" color="#7fd8f7" opacity="0.8"/>
  <node name="decor_spout" shape="box" at="8 0.5 26.65" size="1.4 0.6 1.5" color="#f3dfb0"/>
  <node name="decor_fall" shape="box" at="8 -1 26.1" size="0.9 2.6 0.3" color="#7fd8f7" opacity="0.8"/>
  <node name="decor_spout" shape="box" at="12 0.5 26.65" size="1.4 0.6 1.5" color="#f3dfb0"/>
  <node name="decor_fall" shape="box" at="12 -1 26.1" size="0.9 2.6 0.3" color="#7fd8f7" opacity="0.8"/>

  <!-- The treasury is walled all round, and nothing to climb stands near it. -->
  <node name="solid_front" shape="box" at="-7.55 2.1 27.5" size="3.9 4.2 1" color="#f3dfb0"/>
  <node name="solid_front" shape="box" at="-0.45 2.1 27.5" size="3.9 4.2 1" color="#f3dfb0"/>
  <node name="solid_lintel" shape="box" at="-4 4.05 27.5" size="4.4 1.7 1.4" color="#d98a5b"/>
  <node name="solid_side" shape="box" at="-9 2.1 32.5" size="1 4.2 9" color="#f3dfb0"/>
  <node name="solid_side" shape="box" at="1 2.1 32.5" size="1 4.2 9" color="#f3dfb0"/>
  <node name="solid_back" shape="box" at="-4 2.1 36.5" size="9 4.2 1" color="#f3dfb0"/>
  <node name="solid_cap" shape="box" at="-9 4.6 27.5" size="1.6 0.8 1.6" color="#d98a5b"/>
  <node name="solid_cap" shape="box" at="-9 4.6 36.5" size="1.6 0.8 1.6" color="#d98a5b"/>
  <node name="solid_cap" shape="box" at="1 4.6 27.5" size="1.6 0.8 1.6" color="#d98a5b"/>
  <node name="solid_cap" shape="box" at="1 4.6 36.5" size="1.6 0.8 1.6" color="#d98a5b"/>
  <node name="decor_frieze" shape="box" at="-7.88 3.4 27.01" size="3.35 0.4 0.18" color="#6aa6dc"/>
  <node name="decor_frieze" shape="box" at="-0.12 3.4 27.01" size="3.35 0.4 0.18" color="#6aa6dc"/>
  <node name="path_in_0" at="0 0 -3.5" width="2"/>
  <node name="path_in_1" at="0 0 2.5"/>
  <node name="path_in_2" at="-4 0 4"/>
  <node name="path_in_3" at="-4 0 26"/>
  <node name="path_in_4" at="-4 0 33"/>

  <!-- The water-carriers have left their things on the quay. -->
  <node name="prop_barrel" at="9 0 3.8"/>
  <node name="prop_barrel" at="10 0 4.4" scale="0.85"/>
  <node name="prop_sacks" at="11.4 0 3.8"/>
  <node name="prop_bench" at="5.6 0 2" turn="-90"/>
  <node name="prop_lantern" at="6.2 0 5" turn="180"/>
  <node name="prop_bush" at="13.8 0 4"/>
  <node name="prop_flower_yellow" at="4.6 0 0.4"/>
  <node name="prop_bush_berry" at="5.6 0 -0.6" scale="0.8"/>
  <node name="prop_fence_square" at="-6.6 0 1" turn="90"/>
  <node name="prop_fence_square" at="-6.6 0 3" turn="90"/>
  <node name="prop_bush" at="-5.6 0 -0.8" scale="0.8"/>
  <node name="prop_sunflower" at="-6.2 0 5"/>
  <node name="prop_lantern" at="-6.4 0 21" turn="90"/>
  <node name="forest_blossom" at="-10.8 -0.3 16.4"/>
  <node name="prop_well" at="-10.2 -0.3 11.8" turn="60"/>
  <node name="prop_bush" at="-8.2 -0.3 17.8"/>
  <node name="prop_flower_white" at="-8.4 -0.3 14"/>
  <node name="prop_sunflower" at="-12 -0.3 13.8"/>
  <node name="prop_house_square_tall" at="12 1 31" turn="180"/>
  <node name="prop_statue_square" at="7.4 1 29.4" turn="180"/>
  <node name="forest_palm" at="9 1 32.8"/>
  <node name="prop_bush_berry" at="4 1 28.6"/>
  <node name="prop_bush" at="14.4 1 28"/>
  <node name="prop_pillar" at="14.75 0 12" scale="0.8"/>
  <node name="prop_pillar" at="14.75 0 19" scale="0.8"/>
  <node name="prop_lilypad" at="10 -2.18 16"/>
  <node name="prop_lilypad" at="11.4 -2.18 17.4" turn="80" scale="0.8"/>
  <node name="prop_lilypad" at="1 -2.18 23"/>
  <node name="prop_lilypad" at="12 -2.18 23.6" turn="200"/>
  <node name="prop_flower_yellow" at="-7 0 34.6"/>
  <node name="prop_flower_white" at="-1 0 34.6"/>
  <node name="prop_sunflower" at="-7.4 0 35.2"/>
  <node name="prop_sunflower" at="-0.6 0 35.2"/>
</level>
