<!-- Two one-way canals each hold what opens the other, so Xylos goes back to the fork and takes them turn about. -->
<level version="1" title="puzzle.leapfrog" echoes="3" difficulty="4" theme="past">
  <hint>hint.leapfrog.1</hint>
  <hint>hint.leapfrog.2</hint>
  <script file="25-leapfrog.lua"/>

  <node name="playerstart" at="0 0 0"/>
  <node name="energyspawn_50" at="2 0.8 1"/>
  <node name="trigger_arrive" at="0 2 1" size="8 4 5"/>
  <node name="button_1_ff_first_1" at="4 -1.9 14"/>
  <node name="lock_door" at="4 -0.45 19" size="6 2.9 0.6"/>
  <node name="button_1_ff_second_1" at="4 -1.9 24"/>
  <node name="forcefield_first" at="-4 -0.15 15" size="6 3.5 0.4"/>
  <node name="key_door" at="-4 -0.8 20.5"/>
  <node name="forcefield_second" at="-4 -0.15 26" size="6 3.5 0.4"/>
  <node name="seed" at="-4 -1 33"/>
  <node name="water" at="0 -3.1 7.5" size="14.4 1.8 7.4"/>
  <node name="forecourt" shape="box" at="0 -5.5 0.25" size="12 11 7.5" color="#a3cf5a" trim="#e3b878"/>
  <node name="bed" shape="box" at="0 -6.95 7.5" size="16 6.1 7" color="#ecd9a0" trim="#e3b878"/>
  <node name="lanes" shape="box" at="0 -6.45 20" size="16 9.1 18" color="#a3cf5a" trim="#e3b878"/>
  <node name="garden" shape="box" at="-3.5 -5.95 33" size="9 8.1 8" color="#a3cf5a" trim="#e3b878"/>
  <node name="steps" shape="ramp" at="0 -2.6 10.2" size="14 1.4 1.6" color="#ecc987" trim="#e3b878"/>
  <node name="terrace" shape="box" at="5.5 -4 33.5" size="9 12 9" color="#a3cf5a" trim="#e3b878"/>
  <node name="grove" shape="box" at="-11.5 -3.9 26.5" size="7 10.2 13" color="#a3cf5a" trim="#e3b878"/>
  <node name="yard" shape="box" at="11.5 -3.9 21" size="7 10.2 10" color="#a3cf5a" trim="#e3b878"/>

  <!-- The walls are too high to climb from the canals, and higher still within a leap of the fork. -->
  <node name="solid_pylon" shape="box" at="-7.5 -0.65 7.75" size="1 6.7 7.5" color="#f3dfb0"/>
  <node name="solid_wall" shape="box" at="-7.5 -0.55 24.25" size="1 2.9 25.5" color="#f3dfb0"/>
  <node name="solid_coping" shape="box" at="-7.5 2.9 7.75" size="1.3 0.4 7.8" color="#d98a5b"/>
  <node name="decor_frieze" shape="box" at="-7.5 1.9 7.75" size="1.1 0.4 7.6" color="#6aa6dc"/>
  <node name="decor_rill" shape="box" at="-7.5 0.9 24.1" size="0.5 0.1 25.2" color="#7fd8f7"/>
  <node name="solid_pylon" shape="box" at="0 -0.65 7.75" size="2 6.7 7.5" color="#f3dfb0"/>
  <node name="solid_wall" shape="box" at="0 -0.55 20.25" size="2 2.9 17.5" color="#f3dfb0"/>
  <node name="solid_coping" shape="box" at="0 2.9 7.75" size="2.3 0.4 7.8" color="#d98a5b"/>
  <node name="decor_frieze" shape="box" at="0 1.9 7.75" size="2.1 0.4 7.6" color="#6aa6dc"/>
  <node name="decor_rill" shape="box" at="0 0.9 20.1" size="1.5 0.1 17.2" color="#7fd8f7"/>
  <node name="solid_pylon" shape="box" at="7.5 -0.65 7.75" size="1 6.7 7.5" color="#f3dfb0"/>
  <node name="solid_wall" shape="box" at="7.5 -0.55 20.25" size="1 2.9 17.5" color="#f3dfb0"/>
  <node name="solid_coping" shape="box" at="7.5 2.9 7.75" size="1.3 0.4 7.8" color="#d98a5b"/>
  <node name="decor_frieze" shape="box" at="7.5 1.9 7.75" size="1.1 0.4 7.6" color="#6aa6dc"/>
  <node name="decor_rill" shape="box" at="7.5 0.9 20.1" size="0.5 0.1 17.2" color="#7fd8f7"/>
  <node name="solid_wall" shape="box" at="-3 -0.55 36.5" size="8 2.9 1" color="#f3dfb0"/>
  <node name="decor_spout" shape="box" at="2.5 1.1 28.7" size="1 0.4 1" color="#f3dfb0"/>
  <node name="decor_fall" shape="box" at="2.5 -0.45 28.4" size="0.7 2.9 0.3" color="#7fd8f7" opacity="0.8"/>
  <node name="decor_spout" shape="box" at="5.5 1.1 28.7" size="1 0.4 1" color="#f3dfb0"/>
  <node name="decor_fall" shape="box" at="5.5 -0.45 28.4" size="0.7 2.9 0.3" color="#7fd8f7" opacity="0.8"/>
  <node name="water_trough" at="4 -1.94 28.3" size="5.6 0.32 1.4"/>
  <node name="path_in_0" at="0 0 -3.5" width="2"/>
  <node name="path_in_1" at="0 0 2"/>
  <node name="path_fork_0" at="-4 0 4" width="2"/>
  <node name="path_fork_1" at="-4 0 2"/>
  <node name="path_fork_2" at="4 0 2"/>
  <node name="path_fork_3" at="4 0 4"/>
  <node name="path_left_0" at="4 -1.9 11.2" width="2"/>
  <node name="path_left_1" at="4 -1.9 24"/>
  <node name="path_right_0" at="-4 -1.9 11.2" width="2"/>
  <node name="path_right_1" at="-4 -1.9 33"/>
  <node name="prop_statue_square" at="0 3.1 5.2" turn="180" scale="0.7"/>
  <node name="prop_flower_yellow" at="-0.6 0 3.5"/>
  <node name="prop_flower_white" at="0.6 0 3.5"/>
  <node name="prop_bush" at="-5 0 -1.4" scale="0.8"/>
  <node name="prop_bush_berry" at="5 0 -1.4" scale="0.8"/>
  <node name="prop_sunflower" at="-5.4 0 0"/>
  <node name="prop_sunflower" at="5.4 0 0"/>

  <!-- The lock-keeper's house and garden. -->
  <node name="prop_house_square_tall" at="5.4 2 34" turn="180"/>
  <node name="forest_palm" at="8.8 2 31"/>
  <node name="prop_bush" at="2.4 2 30.2"/>
  <node name="prop_barrel" at="8 2 29.8"/>
  <node name="prop_house_square" at="12 1.2 22.6" turn="-120"/>
  <node name="prop_sacks" at="10 1.2 17.6"/>
  <node name="prop_barrel" at="11.4 1.2 17.2"/>
  <node name="prop_bush_berry" at="13.6 1.2 17.4"/>
  <node name="forest_blossom" at="-11.6 1.2 24"/>
  <node name="forest_palm" at="-12.6 1.2 30" scale="1.2"/>
  <node name="prop_bench" at="-9.4 1.2 27.6" turn="90"/>
  <node name="prop_bush" at="-9.6 1.2 21"/>
  <node name="prop_bush_berry" at="-13.6 1.2 21.4"/>
  <node name="prop_sunflower" at="-6.2 -1.9 35.2"/>
  <node name="prop_sunflower" at="-5.2 -1.9 35.4" scale="0.85"/>
  <node name="prop_sunflower" at="-0.4 -1.9 35"/>
  <node name="prop_flower_white" at="-1.6 -1.9 34"/>
  <node name="prop_flower_yellow" at="-6.2 -1.9 31"/>
  <node name="prop_fern" at="6.2 -1.9 21"/>
  <node name="prop_fern" at="1.8 -1.9 16.6"/>
  <node name="prop_fern" at="-6.2 -1.9 23"/>
  <node name="prop_lilypad" at="6 -2.18 7"/>
  <node name="prop_lilypad" at="-6 -2.18 8" turn="90"/>
  <node name="prop_lilypad" at="-2 -2.18 6" scale="0.8"/>
</level>
