<!-- An echo raises a lift from the floor of a ravine, to be a stepping stone rather than a ride. -->
<level version="1" title="puzzle.sinusoid" echoes="1" difficulty="2" theme="past">
  <hint>hint.sinusoid.1</hint>
  <hint>hint.sinusoid.2</hint>
  <script file="08-sinusoid.lua"/>

  <!-- The entrance looks along the ravine, so that the lift on its floor is in view. -->
  <node name="playerstart" at="14.6 1.5 13.6" turn="-80"/>
  <node name="energyspawn_50" at="15 2.3 9.6"/>
  <node name="button_1_el_stone_1" at="-10 0.2 8"/>
  <node name="elevator_start_stone" at="0 -3.45 19.5" size="5 1.5 6"/>
  <node name="elevator_stop_stone" at="0 -0.65 19.5"/>
  <node name="hazard" at="0.5 -4.05 19.5" size="22 0.3 11"/>
  <node name="seed" at="-6 3.3 34.4"/>

  <node name="trigger_arrive" at="15 3 11" size="8 4 8"/>

  <node name="porch" shape="box" at="18.4 -4.75 10.6" size="10 12.5 8.6" color="#a9c44c" trim="#d89a5c"/>
  <node name="slope_down" shape="ramp" at="11.2 0.75 11.5" size="5 1.5 4.5" turn="90" color="#b9c94e" trim="#e3ac68"/>
  <node name="near_bank" shape="box" at="0 -5.5 6" size="28 11 16" color="#b9c94e" trim="#e3ac68"/>
  <node name="market" shape="box" at="-3 -5.35 -5" size="24 11.3 8" color="#ecc878" trim="#dfa262"/>

  <node name="ravine_floor" shape="box" at="0.5 -8.1 19.5" size="22 7.8 11" color="#c98f5c" trim="#c4854e"/>

  <!-- The way back from the lowered lift. It leads only to the near bank. -->
  <node name="foothold" shape="box" at="4.8 -3 15.5" size="4 3.2 4" color="#ecc878" trim="#dfa262"/>

  <node name="far_bank" shape="box" at="-2 -5.4 31" size="23 11.2 12" color="#b9c94e" trim="#e3ac68"/>
  <node name="far_terrace" shape="box" at="-16.5 -4.9 35" size="9 12.2 11" color="#ecc878" trim="#dfa262"/>
  <node name="slope_up" shape="ramp" at="-3.5 1.1 30" size="7 1.8 5" color="#b9c94e" trim="#e3ac68"/>
  <node name="crest" shape="box" at="-5.5 -4.5 38" size="13 13 11" color="#a9c44c" trim="#d89a5c"/>
  <node name="crest_dais" shape="box" at="-6 1.95 34.4" size="2.8 0.5 2.8" color="#35b0a8"/>

  <!-- The upper town closes the ravine, and is beyond any leap from either bank. -->
  <node name="isle_town" shape="box" at="-33 -4.3 17" size="14 13.4 22" color="#a9c44c" trim="#d89a5c"/>
  <node name="isle_town_top" shape="box" at="-42 -2.8 24" size="10 16.4 18" color="#ecc878" trim="#dfa262"/>
  <node name="isle_quarter" shape="box" at="-31 -4 -4" size="11 14 11" color="#ecc878" trim="#dfa262"/>

  <node name="path_street_0" at="20 1.5 12" width="3"/>
  <node name="path_street_1" at="13.6 1.5 13.8"/>
  <node name="path_street_2" at="9 0.02 11.4"/>
  <node name="path_street_3" at="0 0 9.5"/>
  <node name="path_street_4" at="-10 0 8"/>
  <node name="path_brink_0" at="0 0 9.5" width="3"/>
  <node name="path_brink_1" at="0 0 13.4"/>
  <node name="path_market_0" at="0 0 9.5" width="2.4"/>
  <node name="path_market_1" at="-1 0 4"/>
  <node name="path_market_2" at="-2 0.3 -1"/>
  <node name="path_temple_0" at="0 0.2 25.4" width="2.8"/>
  <node name="path_temple_1" at="-2 0.2 27.5"/>
  <node name="path_temple_2" at="-5 2 32.5"/>
  <node name="solid_dais" shape="box" at="-10 0 8" size="3.4 0.4 3.4" color="#f6dfae"/>
  <node name="solid_sill" shape="box" at="0 -0.09 13.4" size="5 0.3 1" color="#f6dfae"/>
  <node name="solid_sill" shape="box" at="0 0.11 25.6" size="5 0.3 1" color="#f6dfae"/>

  <!-- The porch. -->
  <node name="prop_fence_square" at="18.4 1.5 14.6"/>
  <node name="prop_fence_square" at="20.4 1.5 14.6"/>
  <node name="prop_fence_square" at="22.4 1.5 14.6"/>
  <node name="prop_barrel" at="14.4 1.5 7.2"/>
  <node name="prop_sacks" at="15.6 1.5 7.1" turn="30"/>
  <node name="prop_bush_berry" at="17.4 1.5 7.2" turn="40" scale="0.8"/>
  <node name="prop_flower_yellow" at="17 1.5 9.4"/>
  <node name="prop_flower_white" at="17.6 1.5 9"/>

  <!-- The market street. Its roofs are too far back for a leap over the ravine. -->
  <node name="prop_house_square_tall" at="-11.6 0.3 -4.4" turn="10"/>
  <node name="prop_house_square" at="-6.2 0.3 -5.4"/>
  <node name="prop_house_square_tall" at="0.6 0.3 -6"/>
  <node name="prop_house_square" at="6 0.3 -4.6" turn="-10"/>
  <node name="prop_stall" at="-5 0 1.4" turn="30"/>
  <node name="prop_sacks" at="-2.8 0 0.8"/>
  <node name="prop_barrel" at="-7.2 0 0.6"/>
  <node name="prop_barrel" at="-7.6 0 1.5" turn="30" scale="0.8"/>
  <node name="prop_stall" at="5.4 0 2.4" turn="-20" scale="0.9"/>
  <node name="prop_blocks" at="8.4 0 1.2" turn="20"/>
  <node name="prop_bunting" at="-10.6 0 2.4" turn="70"/>
  <node name="forest_palm" at="3.2 0.3 -2.2" turn="120"/>
  <node name="forest_palm" at="11.6 0 1" turn="200" scale="0.9"/>
  <node name="prop_bush" at="-13 0 5.4"/>
  <node name="prop_bush_berry" at="-12.9 0 10.4" scale="0.8"/>
  <node name="prop_bench" at="1.8 0 2.6"/>
  <node name="prop_lantern" at="-2.4 0 2.6"/>
  <node name="prop_bush" at="11.4 0 4.4" scale="0.9"/>
  <node name="solid_planter" shape="box" at="-12.2 0.2 11.8" size="2 0.4 2" color="#35b0a8"/>
  <node name="solid_planter" shape="box" at="-12.2 0.2 4.4" size="2 0.4 2" color="#35b0a8"/>
  <node name="solid_planter" shape="box" at="4 0.2 6" size="2 0.4 2" color="#35b0a8"/>
  <node name="prop_bush_berry" at="-12.2 0.4 11.8" scale="0.9"/>
  <node name="forest_palm" at="-12.2 0.4 4.4" turn="200" scale="0.9"/>
  <node name="prop_bush" at="4 0.4 6" scale="0.8"/>
  <node name="prop_flower_white" at="4.7 0.4 6.7"/>
  <node name="prop_flower_violet" at="3.3 0.4 6.7"/>
  <node name="npc_ancient" at="-1.4 0 5" turn="60" color="#35b0a8"/>
  <node name="npc_ancient" at="7.4 0 5.6" turn="20" color="#6f8fe8"/>

  <!-- The temple on the far bank. Its dark stele sets off the seed. -->
  <node name="solid_stele" shape="box" at="-8.3 3.5 36" size="3.2 3 0.6" turn="125" color="#23589a"/>
  <node name="solid_stele_cap" shape="box" at="-8.3 5.2 36" size="3.7 0.4 1" turn="125" color="#35b0a8"/>
  <node name="prop_tower_square" at="-5 2 40.6" turn="180" scale="0.9"/>
  <node name="forest_palm" at="-0.4 2 41.6" scale="0.9"/>
  <node name="prop_bush_berry" at="-8.8 2 41"/>
  <node name="prop_bush" at="-1 2 38.6"/>
  <node name="prop_bush" at="-10.8 2 38.6" scale="1.1"/>
  <node name="prop_house_square" at="-18.2 1.2 32.4" turn="120"/>
  <node name="prop_house_square_tall" at="-16.4 1.2 37.8" turn="140" scale="0.9"/>
  <node name="prop_barrel" at="-13 1.2 30.4"/>
  <node name="prop_sacks" at="-14.2 1.2 30.4"/>
  <node name="prop_bush" at="-11.8 0.2 26.6"/>
  <node name="prop_fence_square" at="-7 0.2 25.4"/>
  <node name="prop_fence_square" at="-5 0.2 25.4"/>
  <node name="prop_fence_square" at="4.4 0.2 25.4"/>
  <node name="prop_fence_square" at="6.4 0.2 25.4"/>
  <node name="prop_lantern" at="-8 0.2 28" turn="90"/>
  <node name="prop_tent" at="6.4 0.2 33.6" turn="220"/>
  <node name="prop_barrel" at="3.6 0.2 33.6"/>
  <node name="prop_blocks" at="7.8 0.2 29.6" turn="30"/>
  <node name="prop_bush_berry" at="2.4 0.2 35.6" scale="0.9"/>

  <!-- The upper town. -->
  <node name="prop_tower_square" at="-31 2.4 15.6" turn="90" scale="1.05"/>
  <node name="prop_house_square" at="-29.6 2.4 9.6" turn="80"/>
  <node name="prop_house_square_tall" at="-30 2.4 22.6" turn="100"/>
  <node name="prop_house_square" at="-35.6 2.4 11.4" turn="90"/>
  <node name="forest_palm" at="-27.4 2.4 19"/>
  <node name="forest_palm" at="-28 2.4 26.6" turn="90" scale="1.1"/>
  <node name="prop_bush" at="-27.2 2.4 13"/>
  <node name="prop_house_square_tall" at="-41 5.4 19" turn="90"/>
  <node name="prop_house_square" at="-41 5.4 28.6" turn="100" scale="1.1"/>
  <node name="forest_palm" at="-39 5.4 24" scale="1.1"/>
  <node name="prop_house_square" at="-31 3 -3" turn="70" scale="1.1"/>
  <node name="forest_palm" at="-27.4 3 0" turn="40" scale="1.1"/>
  <node name="forest_palm" at="-28 3 -7" turn="160"/>
</level>
