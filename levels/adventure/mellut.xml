<!-- Mellut, Xylos's village, where everything is round. Roads leave it to the north, south and west. -->
<level version="1">
  <node name="themezone_mellut" at="0 0 0" size="72 40 72" title="place.mellut"/>
  <scene file="orchard.xml" at="24 0 0" turn="-90"/>
  <scene file="school.xml" at="-14 0 14" turn="135"/>
  <scene file="mellut-harvest.xml"/>
  <scene file="mellut-fortunes.xml"/>

  <!-- The square is kept clear for 7 m round its marker. -->
  <node name="marker_mellut" at="0 0 0" turn="180"/>
  <node name="trigger_arrive_mellut" at="0 2 0" size="16 4 16"/>
  <node name="waystone_mellut" at="3.6 0 -8.4" turn="-25" title="place.mellut"/>
  <node name="npc_villager_still_elder" at="-6.6 0 -3.4" turn="65" color="#b58cff" title="name.elder"/>
  <node name="decor_paving" shape="cylinder" at="0 -0.01 0" size="7 0.06 7" color="#e8a878"/>
  <node name="decor_paving" shape="cylinder" at="0 0.01 0" size="6 0.06 6" color="#fbe9c4"/>
  <node name="decor_paving" shape="cylinder" at="0 0.03 0" size="2.6 0.06 2.6" color="#8fd4cc"/>
  <node name="decor_paving" shape="cylinder" at="0 0.04 2.2" size="1 0.04 1" color="#8fb8ec"/>
  <node name="decor_paving" shape="cylinder" at="1.6 0.04 1.6" size="1 0.04 1" color="#e8a878"/>
  <node name="decor_paving" shape="cylinder" at="2.2 0.04 0" size="1 0.04 1" color="#8fb8ec"/>
  <node name="decor_paving" shape="cylinder" at="1.6 0.04 -1.6" size="1 0.04 1" color="#e8a878"/>
  <node name="decor_paving" shape="cylinder" at="0 0.04 -2.2" size="1 0.04 1" color="#8fb8ec"/>
  <node name="decor_paving" shape="cylinder" at="-1.6 0.04 -1.6" size="1 0.04 1" color="#e8a878"/>
  <node name="decor_paving" shape="cylinder" at="-2.2 0.04 0" size="1 0.04 1" color="#8fb8ec"/>
  <node name="decor_paving" shape="cylinder" at="-1.6 0.04 1.6" size="1 0.04 1" color="#e8a878"/>
  <node name="path_square_0" at="0 0 -0.1" width="20"/>
  <node name="path_square_1" at="0 0 0.1"/>

  <!-- The three roads, the way to the orchard, and the lane that rings the village. -->
  <node name="path_north_0" at="0 0 -9" width="3.5"/>
  <node name="path_north_1" at="-1 0 -16"/>
  <node name="path_north_2" at="-1 0 -22"/>
  <node name="path_north_3" at="0 0 -29"/>
  <node name="path_north_4" at="0 0 -36"/>
  <node name="path_south_0" at="0 0 9" width="3.5"/>
  <node name="path_south_1" at="1 0 16"/>
  <node name="path_south_2" at="1 0 22"/>
  <node name="path_south_3" at="0 0 29"/>
  <node name="path_south_4" at="0 0 36"/>
  <node name="path_west_0" at="-9 0 0" width="3.5"/>
  <node name="path_west_1" at="-16 0 -1"/>
  <node name="path_west_2" at="-22 0 -1"/>
  <node name="path_west_3" at="-29 0 0"/>
  <node name="path_west_4" at="-36 0 0"/>
  <node name="path_orchard_0" at="9 0 0" width="3"/>
  <node name="path_orchard_1" at="13 0 0"/>
  <node name="path_lane_0" at="18 0 -18" width="2"/>
  <node name="path_lane_1" at="12.7 0 -22.1"/>
  <node name="path_lane_2" at="6.6 0 -24.6"/>
  <node name="path_lane_3" at="0 0 -25.5"/>
  <node name="path_lane_4" at="-6.6 0 -24.6"/>
  <node name="path_lane_5" at="-12.8 0 -22.1"/>
  <node name="path_lane_6" at="-18 0 -18"/>
  <node name="path_lane_7" at="-22.1 0 -12.8"/>
  <node name="path_lane_8" at="-24.6 0 -6.6"/>
  <node name="path_lane_9" at="-25.5 0 0"/>
  <node name="path_lane_10" at="-24.6 0 6.6"/>
  <node name="path_lane_11" at="-22 0 11"/>
  <node name="path_lane_12" at="-17 0 13"/>
  <node name="path_backlane_0" at="-13 0 17" width="2"/>
  <node name="path_backlane_1" at="-11 0 22"/>
  <node name="path_backlane_2" at="-6.6 0 24.6"/>
  <node name="path_backlane_3" at="0 0 25.5"/>
  <node name="path_backlane_4" at="6.6 0 24.6"/>
  <node name="path_backlane_5" at="12.7 0 22.1"/>
  <node name="path_backlane_6" at="18 0 18"/>

  <!-- The pond. What fills it is in mellut-fortunes.xml. -->
  <node name="pond" at="-9.5 0 -9.5" turn="45">
    <node name="kerb" shape="cylinder" at="0 0.21 3.3" size="1.9 0.82 1.9" color="#e9cfa6"/>
    <node name="kerb" shape="cylinder" at="1.6 0.17 2.9" size="2.1 0.74 2.1" color="#f6e6c8"/>
    <node name="kerb" shape="cylinder" at="2.9 0.21 1.7" size="1.9 0.82 1.9" color="#e9cfa6"/>
    <node name="kerb" shape="cylinder" at="3.3 0.17 0" size="2.1 0.74 2.1" color="#f6e6c8"/>
    <node name="kerb" shape="cylinder" at="2.9 0.21 -1.6" size="1.9 0.82 1.9" color="#e9cfa6"/>
    <node name="kerb" shape="cylinder" at="1.6 0.17 -2.9" size="2.1 0.74 2.1" color="#f6e6c8"/>
    <node name="kerb" shape="cylinder" at="0 0.21 -3.3" size="1.9 0.82 1.9" color="#e9cfa6"/>
    <node name="kerb" shape="cylinder" at="-1.7 0.17 -2.9" size="2.1 0.74 2.1" color="#f6e6c8"/>
    <node name="kerb" shape="cylinder" at="-2.9 0.21 -1.7" size="1.9 0.82 1.9" color="#e9cfa6"/>
    <node name="kerb" shape="cylinder" at="-3.3 0.17 0" size="2.1 0.74 2.1" color="#f6e6c8"/>
    <node name="kerb" shape="cylinder" at="-2.9 0.21 1.7" size="1.9 0.82 1.9" color="#e9cfa6"/>
    <node name="kerb" shape="cylinder" at="-1.7 0.17 2.9" size="2.1 0.74 2.1" color="#f6e6c8"/>
    <node name="prop_reeds" at="-4.6 0 -1.6"/>
    <node name="prop_reeds" at="-4.2 0 -2.8" turn="60" scale="1.2"/>
    <node name="prop_bush" at="3 0 -4.2"/>
  </node>

  <!-- Homes, each facing the square. -->
  <node name="home" at="-7 0 -19" turn="20">
    <node name="prop_house_round" at="0 0 0"/>
    <node name="prop_barrel" at="3 0 1.4"/>
    <node name="prop_bush" at="-2.8 0 1.6"/>
  </node>
  <node name="home" at="-19.5 0 -7" turn="70">
    <node name="prop_house_round_tall" at="0 0 0"/>
    <node name="prop_bench" at="-3 0 1.6" turn="-30"/>
    <node name="prop_bush_berry" at="2.6 0 1.6"/>
  </node>
  <node name="home" at="6.5 0 -19" turn="-20">
    <node name="prop_house_round_tall" at="0 0 0"/>
    <node name="prop_lantern" at="-2.6 0 2.6"/>
    <node name="prop_bush" at="2.6 0 1.4"/>
  </node>
  <node name="home" at="15 0 -17.5" turn="-40">
    <node name="prop_house_round" at="0 0 0"/>
    <node name="prop_wheelbarrow" at="3.4 0 1.6" turn="30"/>
    <node name="prop_bush" at="-2.8 0 1.6"/>
  </node>
  <node name="home" at="7.5 0 19.5" turn="-160">
    <node name="prop_house_round" at="0 0 0"/>
    <node name="prop_lantern" at="2.8 0 2.6"/>
    <node name="prop_bush_berry" at="-2.8 0 1.4"/>
  </node>
  <node name="home" at="15.5 0 16" turn="-135">
    <node name="prop_house_round_tall" at="0 0 0"/>
    <node name="prop_barrel" at="-2.8 0 1.6"/>
    <node name="prop_bush" at="2.6 0 1.4"/>
  </node>
  <node name="home" at="-5.5 0 20" turn="165">
    <node name="prop_house_round_tall" at="0 0 0"/>
    <node name="prop_bush" at="-2.6 0 1.4"/>
    <node name="prop_barrel" at="2.6 0 -1.4"/>
  </node>
  <node name="home" at="-20.5 0 5.5" turn="105">
    <node name="prop_house_round" at="0 0 0"/>
    <node name="prop_lantern" at="2.8 0 2.4"/>
    <node name="prop_bush" at="-2.8 0 1.4"/>
  </node>
  <node name="home" at="10 0 -29.5" turn="-20">
    <node name="prop_house_round" at="0 0 0"/>
    <node name="prop_log" at="3.8 0 0.6" turn="70"/>
    <node name="prop_bush" at="-2.8 0 1.6"/>
  </node>
  <node name="home" at="11 0 29" turn="-160">
    <node name="prop_house_round" at="0 0 0"/>
    <node name="prop_bench" at="-3.4 0 1.6" turn="-20"/>
    <node name="prop_bush" at="2.8 0 1.4"/>
  </node>
  <node name="home" at="-29.5 0 -9.5" turn="70">
    <node name="prop_house_round" at="0 0 0"/>
    <node name="prop_barrel" at="3 0 1.4"/>
    <node name="prop_bush_berry" at="-2.8 0 1.6"/>
  </node>

  <!-- The mill. -->
  <node name="mill" at="-21.5 0 -21.5" turn="45">
    <node name="prop_windmill" at="0 0 0" scale="1.45"/>
    <node name="prop_haystack" at="-6 0 0"/>
    <node name="prop_haystack" at="-8 0 -1.6" turn="60" scale="0.75"/>
    <node name="prop_wheelbarrow" at="4.6 0 2" turn="40"/>
    <node name="npc_villager_rolo" at="-2.2 0 5.4" color="#8a7bff" title="name.rolo"/>
  </node>

  <!-- Hoop fences at the road mouths. -->
  <node name="mouth" at="0 0 31">
    <node name="prop_fence_round" at="-3.6 0 0" turn="-10"/>
    <node name="prop_fence_round" at="-5.5 0 -0.5" turn="-20"/>
    <node name="prop_fence_round" at="3.6 0 0" turn="10"/>
    <node name="prop_fence_round" at="5.5 0 -0.5" turn="20"/>
    <node name="prop_lantern" at="2.6 0 -0.8" turn="-90"/>
    <node name="prop_signpost" at="-2.8 0 1.4"/>
  </node>
  <node name="mouth" at="0 0 -31" turn="180">
    <node name="prop_fence_round" at="-3.6 0 0" turn="-10"/>
    <node name="prop_fence_round" at="-5.5 0 -0.5" turn="-20"/>
    <node name="prop_fence_round" at="3.6 0 0" turn="10"/>
    <node name="prop_fence_round" at="5.5 0 -0.5" turn="20"/>
    <node name="prop_lantern" at="2.6 0 -0.8" turn="-90"/>
    <node name="prop_signpost" at="-2.8 0 1.4"/>
  </node>
  <node name="mouth" at="-31 0 0" turn="270">
    <node name="prop_fence_round" at="-3.6 0 0" turn="-10"/>
    <node name="prop_fence_round" at="-5.5 0 -0.5" turn="-20"/>
    <node name="prop_fence_round" at="3.6 0 0" turn="10"/>
    <node name="prop_fence_round" at="5.5 0 -0.5" turn="20"/>
    <node name="prop_lantern" at="2.6 0 -0.8" turn="-90"/>
    <node name="prop_signpost" at="-2.8 0 1.4"/>
  </node>

  <!-- Shade trees. -->
  <node name="forest_oak" at="-10 0 -30"/>
  <node name="forest_oak" at="-31 0 9" scale="1.1"/>
  <node name="forest_blossom" at="-8.5 0 31"/>
  <node name="forest_oak" at="20 0 27"/>
  <node name="forest_pine" at="28 0 19"/>
  <node name="forest_pine" at="30.5 0 16" scale="0.8"/>
  <node name="forest_oak" at="29 0 -18"/>
  <node name="forest_pine" at="18 0 -29"/>
  <node name="forest_blossom" at="-28.5 0 17"/>
  <node name="forest_blossom" at="-16 0 29.5"/>

  <!-- The neighbours. -->
  <node name="npc_villager_grocer" at="8.4 0 -9.6" turn="-40" color="#ff9a4d" title="name.grocer"/>
  <node name="npc_villager_sprout" at="10.8 0 2.8" turn="-90" color="#e8c34a" title="name.sprout"/>
  <node name="npc_villager_angler" at="-15 0 -12.4" turn="65" color="#5b9bff" title="name.angler"/>
  <node name="npc_villager_washer" at="-14.4 0 2.4" turn="150" color="#4fd0c0" title="name.washer"/>
  <node name="npc_villager_baker" at="3.8 0 16.4" turn="-120" color="#ff8fb0" title="name.baker"/>
  <node name="npc_villager_furrow" at="20 0 -20.6" turn="-45" color="#d98a4a" title="name.furrow"/>
  <node name="npc_villager_lookout" at="-27.6 0 2.6" turn="-90" color="#6fa8ff" title="name.lookout"/>
  <node name="npc_villager_granny" at="6.4 0 26.4" turn="-120" color="#d9a0e8" title="name.granny"/>
  <node name="npc_child_hopper" at="2.4 0 -25.5" turn="-60" color="#ffd23f" title="name.hopper"/>
</level>
