<!-- An echo raises a lift from the floor of a ravine, to be a stepping stone rather than a ride. -->
<level version="1" title="puzzle.sinusoid" echoes="1" difficulty="2" theme="past">
  <hint>hint.sinusoid.1</hint>
  <hint>hint.sinusoid.2</hint>
  <script file="08-sinusoid.lua"/>

  <!-- The entrance looks along the ravine, so that the lift on its floor is in view. -->
  <node name="playerstart" at="0 0 0" turn="0"/>
  <node name="energyspawn_50" at="-2.8 0.8 0.4"/>
  <node name="button_1_el_stone_1" at="-4 -1.3 25"/>
  <node name="elevator_start_stone" at="7 -4.95 16" size="6 1.5 5"/>
  <node name="elevator_stop_stone" at="7 -2.15 16"/>
  <node name="hazard" at="7 -5.55 16" size="10 0.3 22"/>
  <node name="seed" at="11.5 1.8 38.5"/>

  <node name="trigger_arrive" at="0 2 1" size="12 4 8"/>

  <node name="porch" shape="box" at="-1 -6.25 -1" size="8 12.5 6" color="#a9c44c" trim="#d89a5c"/>
  <node name="slope_down" shape="ramp" at="-0.6 -0.75 4.25" size="5 1.5 4.5" turn="180" color="#b9c94e" trim="#e3ac68"/>
  <node name="near_bank" shape="box" at="-4.5 -7 15" size="13 11 28" color="#b9c94e" trim="#e3ac68"/>
  <node name="market" shape="box" at="-13.5 -6.85 18" size="7 11.3 22" color="#ecc878" trim="#dfa262"/>
  <node name="ravine_floor" shape="box" at="7 -9.6 16" size="10 7.8 22" color="#c98f5c" trim="#c4854e"/>

  <!-- The way back from the lowered lift. It leads only to the near bank. -->
  <node name="foothold" shape="box" at="2.8 -4.5 11.2" size="3.6 3.2 4" color="#ecc878" trim="#dfa262"/>

  <node name="far_bank" shape="box" at="14.5 -6.9 22.5" size="5 11.2 27" color="#b9c94e" trim="#e3ac68"/>
  <node name="slope_up" shape="ramp" at="14.5 -0.4 33" size="4 1.8 6" color="#b9c94e" trim="#e3ac68"/>
  <node name="crest" shape="box" at="12 -6 41" size="10 13 10" color="#a9c44c" trim="#d89a5c"/>
  <node name="crest_dais" shape="box" at="11.5 0.45 38.5" size="2.8 0.5 2.8" color="#35b0a8"/>

  <node name="path_street_0" at="0 0 -4" width="3"/>
  <node name="path_street_1" at="-0.4 0 2"/>
  <node name="path_street_2" at="-0.8 -1.5 6.5"/>
  <node name="path_street_3" at="-2.5 -1.5 16"/>
  <node name="path_street_4" at="-4 -1.5 25"/>
  <node name="path_brink_0" at="-10 -1.5 17" width="2.6"/>
  <node name="path_brink_1" at="1.4 -1.5 16"/>
  <node name="path_temple_0" at="12.4 -1.3 16" width="2.4"/>
  <node name="path_temple_1" at="14.5 -1.3 19"/>
  <node name="path_temple_2" at="14.5 -1.3 30"/>
  <node name="path_temple_3" at="14.5 0.5 37.5"/>
  <node name="solid_dais" shape="box" at="-4 -1.5 25" size="3.4 0.4 3.4" color="#f6dfae"/>
  <node name="solid_sill" shape="box" at="1.4 -1.59 16" size="1 0.3 5" color="#f6dfae"/>
  <node name="solid_sill" shape="box" at="12.6 -1.39 16" size="1 0.3 5" color="#f6dfae"/>

  <!-- The porch. -->
  <node name="prop_barrel" at="-4.3 0 1.3"/>
  <node name="prop_sacks" at="-4.3 0 0" turn="30"/>
  <node name="prop_flower_yellow" at="2.4 0 1.2"/>
  <node name="prop_flower_white" at="2.6 0 0.5"/>

  <!-- The market street. Its roofs are too far back for a leap over the ravine. -->
  <node name="prop_house_square" at="-14.2 -1.2 10.5" turn="90"/>
  <node name="prop_house_square_tall" at="-14.2 -1.2 17.5" turn="90"/>
  <node name="prop_house_square" at="-14 -1.2 25.5" turn="100"/>
  <node name="forest_palm" at="-11.4 -1.2 14" turn="120"/>
  <node name="prop_stall" at="-9 -1.5 21" turn="120"/>
  <node name="prop_sacks" at="-9.2 -1.5 18.8"/>
  <node name="prop_barrel" at="-9.2 -1.5 23.6"/>
  <node name="prop_stall" at="-8.4 -1.5 9.6" turn="110" scale="0.9"/>
  <node name="prop_basket_fruit" at="-7.2 -1.5 7.6"/>
  <node name="prop_bench" at="-8.6 -1.5 13.6" turn="90"/>
  <node name="forest_palm" at="-9.4 -1.5 4" turn="200" scale="0.9"/>
  <node name="prop_bush" at="-7.8 -1.5 3.4" scale="0.9"/>
  <node name="prop_bunting" at="-4 -1.5 28.2"/>
  <node name="solid_planter" shape="box" at="0 -1.3 27.4" size="2 0.4 2" color="#35b0a8"/>
  <node name="solid_planter" shape="box" at="-8.6 -1.3 27.4" size="2 0.4 2" color="#35b0a8"/>
  <node name="prop_bush_berry" at="0 -1.1 27.4" scale="0.9"/>
  <node name="forest_palm" at="-8.6 -1.1 27.4" turn="200" scale="0.9"/>
  <node name="npc_ancient" at="-7 -1.5 18.6" turn="150" color="#35b0a8"/>
  <node name="npc_ancient" at="-6.2 -1.5 11" turn="110" color="#6f8fe8"/>

  <!-- The temple on the far bank. Its dark stele sets off the seed. -->
  <node name="solid_stele" shape="box" at="12 2 40.6" size="3.2 3 0.6" turn="15" color="#23589a"/>
  <node name="solid_stele_cap" shape="box" at="12 3.7 40.6" size="3.7 0.4 1" turn="15" color="#35b0a8"/>
  <node name="prop_tower_square" at="12.6 0.5 43.6" turn="180" scale="0.9"/>
  <node name="forest_palm" at="8.8 0.5 43" scale="1.1"/>
  <node name="prop_bush_berry" at="8.4 0.5 37.4"/>
  <node name="prop_bush" at="15.8 0.5 41"/>
  <node name="prop_fence_square" at="12.4 -1.3 21" turn="90"/>
  <node name="prop_fence_square" at="12.4 -1.3 23" turn="90"/>
  <node name="prop_fence_square" at="12.4 -1.3 25" turn="90"/>
  <node name="prop_lantern" at="16.2 -1.3 28" turn="-90"/>
  <node name="prop_statue_square" at="15.4 -1.3 11" turn="-120"/>
  <node name="prop_bush_berry" at="13.4 -1.3 10" scale="0.9"/>
</level>
