<!-- The mainland, which is the same in both eras: its ground, roads and woods. -->
<level version="1">
  <!-- Cells are 2 m. A grey of 40% is height 0, where every place stands; black is the void beyond the cliffs. -->
  <terrain heightmap="land.png" black="hole" at="-4 4 0" size="240 40 240" color="#7cc95a" trim="#c99a6e"/>

  <!-- The ring road, round the castle and its towers. -->
  <node name="path_ring_0" at="58 0 0" width="3.5"/>
  <node name="path_ring_1" at="56 0 15"/>
  <node name="path_ring_2" at="50 0 29"/>
  <node name="path_ring_3" at="41 0 41"/>
  <node name="path_ring_4" at="29 0 50"/>
  <node name="path_ring_5" at="15 0 56"/>
  <node name="path_ring_6" at="0 0 58"/>
  <node name="path_ring_7" at="-15 0 56"/>
  <node name="path_ring_8" at="-29 0 50"/>
  <node name="path_ring_9" at="-41 0 41"/>
  <node name="path_ring_10" at="-50 0 29"/>
  <node name="path_ring_11" at="-56 0 15"/>
  <node name="path_ring_12" at="-58 0 0"/>
  <node name="path_ring_13" at="-56 0 -15"/>
  <node name="path_ring_14" at="-50 0 -29"/>
  <node name="path_ring_15" at="-41 0 -41"/>
  <node name="path_ring_16" at="-29 0 -50"/>
  <node name="path_ring_17" at="-15 0 -56"/>
  <node name="path_ring_18" at="0 0 -58"/>
  <node name="path_ring_19" at="15 0 -56"/>
  <node name="path_ring_20" at="29 0 -50"/>
  <node name="path_ring_21" at="41 0 -41"/>
  <node name="path_ring_22" at="50 0 -29"/>
  <node name="path_ring_23" at="56 0 -15"/>
  <node name="path_ring_24" at="58 0 0"/>

  <!-- East, to the quarry. -->
  <node name="path_quarry_0" at="58 0 0" on="terrain" width="3.5"/>
  <node name="path_quarry_1" at="72 0 1" on="terrain"/>
  <node name="path_quarry_2" at="84 0 0" on="terrain"/>
  <node name="path_quarry_3" at="100 0 0" on="terrain"/>

  <!-- To Mellut's south side. -->
  <node name="path_market_0" at="56 0 -15" on="terrain" width="3.5"/>
  <node name="path_market_1" at="63 0 -24" on="terrain"/>
  <node name="path_market_2" at="66 0 -32" on="terrain"/>
  <node name="path_market_3" at="66 0 -38" on="terrain"/>

  <!-- To Mellut's west side. -->
  <node name="path_mellut_0" at="15 0 -56" on="terrain" width="3.5"/>
  <node name="path_mellut_1" at="18 0 -65" on="terrain"/>
  <node name="path_mellut_2" at="24 0 -71" on="terrain"/>
  <node name="path_mellut_3" at="32 0 -72" on="terrain"/>

  <!-- Over the west river. -->
  <node name="path_bridge_0" at="-41 0 -41" on="terrain" width="3.5"/>
  <node name="path_bridge_1" at="-49 0 -44" on="terrain"/>
  <node name="path_bridge_2" at="-56 0 -45" on="terrain"/>
  <node name="path_bridge_3" at="-76 0 -45" on="terrain"/>
  <node name="path_bridge_4" at="-80 0 -45" on="terrain"/>

  <!-- From the bridge to the north-west headland. -->
  <node name="path_gorge_0" at="-80 0 -45" on="terrain" width="3.5"/>
  <node name="path_gorge_1" at="-81 0 -58" on="terrain"/>
  <node name="path_gorge_2" at="-77 0 -72" on="terrain"/>
  <node name="path_gorge_3" at="-69 0 -84" on="terrain"/>
  <node name="path_gorge_4" at="-66 0 -92" on="terrain"/>
  <node name="path_gorge_5" at="-66 0 -102" on="terrain"/>

  <!-- Over the north river, and along the cliffs. -->
  <node name="path_north_0" at="-15 0 -56" on="terrain" width="3.5"/>
  <node name="path_north_1" at="-15 0 -69" on="terrain"/>
  <node name="path_north_2" at="-15 0 -89" on="terrain"/>
  <node name="path_north_3" at="-26 0 -96" on="terrain"/>
  <node name="path_north_4" at="-42 0 -100" on="terrain"/>
  <node name="path_north_5" at="-56 0 -98" on="terrain"/>
  <node name="path_north_6" at="-66 0 -92" on="terrain"/>

  <!-- From the bridge to the town's north side. -->
  <node name="path_west_0" at="-80 0 -45" on="terrain" width="3.5"/>
  <node name="path_west_1" at="-88 0 -33" on="terrain"/>
  <node name="path_west_2" at="-92 0 -14" on="terrain"/>
  <node name="path_west_3" at="-92 0 8" on="terrain"/>
  <node name="path_west_4" at="-87 0 25" on="terrain"/>
  <node name="path_west_5" at="-78 0 33" on="terrain"/>
  <node name="path_west_6" at="-76 0 42" on="terrain"/>

  <!-- To the town's east side. -->
  <node name="path_town_0" at="-29 0 50" on="terrain" width="3.5"/>
  <node name="path_town_1" at="-32 0 62" on="terrain"/>
  <node name="path_town_2" at="-36 0 72" on="terrain"/>
  <node name="path_town_3" at="-44 0 74" on="terrain"/>

  <!-- To the south headland. -->
  <node name="path_south_0" at="15 0 56" on="terrain" width="3.5"/>
  <node name="path_south_1" at="18 0 70" on="terrain"/>
  <node name="path_south_2" at="15 0 84" on="terrain"/>
  <node name="path_south_3" at="10 0 94" on="terrain"/>
  <node name="path_south_4" at="10 0 106" on="terrain"/>

  <!-- From the town to the south headland. -->
  <node name="path_coast_0" at="-36 0 72" on="terrain" width="3.5"/>
  <node name="path_coast_1" at="-32 0 86" on="terrain"/>
  <node name="path_coast_2" at="-22 0 97" on="terrain"/>
  <node name="path_coast_3" at="-6 0 99" on="terrain"/>
  <node name="path_coast_4" at="10 0 94" on="terrain"/>

  <!-- The long way round, over the downs. -->
  <node name="path_downs_0" at="84 0 0" on="terrain" width="3.5"/>
  <node name="path_downs_1" at="88 0 16" on="terrain"/>
  <node name="path_downs_2" at="88 0 34" on="terrain"/>
  <node name="path_downs_3" at="82 0 54" on="terrain"/>
  <node name="path_downs_4" at="70 0 72" on="terrain"/>
  <node name="path_downs_5" at="52 0 85" on="terrain"/>
  <node name="path_downs_6" at="32 0 89" on="terrain"/>
  <node name="path_downs_7" at="15 0 84" on="terrain"/>

  <!-- In from the ring, to the castle gate and the towers. -->
  <node name="path_gate_0" at="-58 0 0" width="3.5"/>
  <node name="path_gate_1" at="-53 0 0"/>
  <node name="path_towera_0" at="58 0 0" width="3.5"/>
  <node name="path_towera_1" at="53 0 0"/>
  <node name="path_towerb_0" at="-29 0 50" width="3.5"/>
  <node name="path_towerb_1" at="-26.5 0 46"/>
  <node name="path_towerc_0" at="-29 0 -50" width="3.5"/>
  <node name="path_towerc_1" at="-26.5 0 -46"/>

  <!-- The headlands beyond Mellut and the town. -->
  <node name="path_terraces_0" at="66 0 -106" width="3.5"/>
  <node name="path_terraces_1" at="66 0 -110"/>
  <node name="path_library_0" at="-108 0 74" width="3.5"/>
  <node name="path_library_1" at="-114 0 74"/>

  <!-- Woods. Each box's floor is above the roads, so its trees keep to the hills. -->
  <scatter name="forest_oak" at="58 9.1 52" size="40 11.8 44" count="14" seed="1" scale="1.25"/>
  <scatter name="forest_blossom" at="72 9.1 30" size="16 11.8 24" count="4" seed="2" scale="1.25"/>
  <scatter name="forest_blossom" at="-8 9.1 80" size="36 11.8 22" count="9" seed="3" scale="1.25"/>
  <scatter name="forest_oak" at="88 9.1 -22" size="26 11.8 22" count="7" seed="4" scale="1.25"/>
  <scatter name="forest_pine" at="-104 9.1 -64" size="26 11.8 50" count="20" seed="5" scale="1.25"/>
  <scatter name="forest_pine" at="-108 9.1 4" size="18 11.8 34" count="10" seed="6" scale="1.25"/>
  <scatter name="forest_pine" at="0 9.1 -104" size="40 11.8 16" count="11" seed="7" scale="1.25"/>
  <scatter name="forest_oak" at="-38 9.1 -64" size="20 11.8 12" count="3" seed="8" scale="1.25"/>
  <scatter name="forest_pine" at="90 9.1 76" size="26 11.8 32" count="12" seed="9" scale="1.25"/>
  <scatter name="forest_oak" at="40 9.1 102" size="26 11.8 12" count="4" seed="10" scale="1.25"/>
  <scatter name="prop_bush" at="58 9.1 52" size="44 11.8 48" count="12" seed="11"/>
  <scatter name="prop_bush_berry" at="-8 9.1 80" size="36 11.8 22" count="7" seed="12"/>
  <scatter name="prop_boulder" at="-104 9.1 -64" size="26 11.8 50" count="5" seed="13"/>
  <scatter name="prop_rock" at="88 9.1 -22" size="26 11.8 22" count="4" seed="14"/>
  <scatter name="prop_rock" at="-108 9.1 4" size="18 11.8 34" count="4" seed="15"/>

  <!-- Copses on the low ground, in boxes that no road crosses. -->
  <scatter name="forest_oak" at="96 4.7 22" size="8 10 14" count="3" seed="16" scale="1.15"/>
  <scatter name="prop_bush" at="96 4.7 22" size="8 10 14" count="2" seed="17" scale="1.2"/>
  <scatter name="forest_blossom" at="70 4.7 15" size="8 10 6" count="2" seed="18" scale="1.15"/>
  <scatter name="prop_bush" at="70 4.7 15" size="8 10 6" count="2" seed="19" scale="1.2"/>
  <scatter name="forest_fruit" at="34 4.7 81" size="14 10 4" count="3" seed="20" scale="1.15"/>
  <scatter name="prop_bush" at="34 4.7 81" size="14 10 4" count="2" seed="21" scale="1.2"/>
  <scatter name="forest_oak" at="72 4.7 88" size="10 10 12" count="4" seed="22" scale="1.15"/>
  <scatter name="prop_bush" at="72 4.7 88" size="10 10 12" count="3" seed="23" scale="1.2"/>
  <scatter name="forest_blossom" at="-24 4.7 70" size="6 10 12" count="3" seed="24" scale="1.15"/>
  <scatter name="prop_bush" at="-24 4.7 70" size="6 10 12" count="2" seed="25" scale="1.2"/>
  <scatter name="forest_pine" at="-40 4.7 100" size="8 10 6" count="3" seed="26" scale="1.15"/>
  <scatter name="prop_bush" at="-40 4.7 100" size="8 10 6" count="2" seed="27" scale="1.2"/>
  <scatter name="forest_oak" at="-62 4.7 30" size="6 10 8" count="3" seed="28" scale="1.15"/>
  <scatter name="prop_bush" at="-62 4.7 30" size="6 10 8" count="2" seed="29" scale="1.2"/>
  <scatter name="forest_pine" at="-104 4.7 34" size="8 10 12" count="4" seed="30" scale="1.15"/>
  <scatter name="prop_bush" at="-104 4.7 34" size="8 10 12" count="3" seed="31" scale="1.2"/>
  <scatter name="forest_oak" at="-100 4.7 -38" size="16 10 10" count="4" seed="32" scale="1.15"/>
  <scatter name="prop_bush" at="-100 4.7 -38" size="16 10 10" count="3" seed="33" scale="1.2"/>
  <scatter name="forest_pine" at="-88 4.7 -88" size="18 10 16" count="7" seed="34" scale="1.15"/>
  <scatter name="prop_bush" at="-88 4.7 -88" size="18 10 16" count="6" seed="35" scale="1.2"/>
  <scatter name="forest_blossom" at="-76 4.7 -31" size="6 10 6" count="2" seed="36" scale="1.15"/>
  <scatter name="prop_bush" at="-76 4.7 -31" size="6 10 6" count="2" seed="37" scale="1.2"/>
  <scatter name="forest_blossom" at="-28 4.7 -69" size="12 10 6" count="3" seed="38" scale="1.15"/>
  <scatter name="prop_bush" at="-28 4.7 -69" size="12 10 6" count="2" seed="39" scale="1.2"/>
  <scatter name="forest_oak" at="32 4.7 -101" size="10 10 8" count="3" seed="40" scale="1.15"/>
  <scatter name="prop_bush" at="32 4.7 -101" size="10 10 8" count="2" seed="41" scale="1.2"/>
  <scatter name="forest_blossom" at="4 4.7 -69" size="6 10 6" count="1" seed="42" scale="1.15"/>
  <scatter name="prop_bush" at="4 4.7 -69" size="6 10 6" count="2" seed="43" scale="1.2"/>
  <scatter name="forest_oak" at="96 4.7 -38" size="10 10 8" count="3" seed="44" scale="1.15"/>
  <scatter name="prop_bush" at="96 4.7 -38" size="10 10 8" count="2" seed="45" scale="1.2"/>
  <scatter name="forest_blossom" at="2 4.7 68" size="16 10 6" count="3" seed="46" scale="1.15"/>
  <scatter name="prop_bush" at="2 4.7 68" size="16 10 6" count="2" seed="47" scale="1.2"/>
  <scatter name="forest_oak" at="-85 4.7 -6" size="3 10 20" count="2" seed="48" scale="1.15"/>
  <scatter name="prop_bush" at="-85 4.7 -6" size="3 10 20" count="2" seed="49" scale="1.2"/>
  <scatter name="forest_pine" at="-10 4.7 106" size="20 10 4" count="3" seed="50" scale="1.15"/>
  <scatter name="prop_bush" at="-10 4.7 106" size="20 10 4" count="2" seed="51" scale="1.2"/>
  <scatter name="forest_blossom" at="-32 4.7 -91" size="10 10 3" count="2" seed="52" scale="1.15"/>
  <scatter name="prop_bush" at="-32 4.7 -91" size="10 10 3" count="2" seed="53" scale="1.2"/>

  <!-- Reeds and stones, in boxes as thin as the water's edge. -->
  <scatter name="prop_reeds" at="10 -0.65 -86" size="34 0.7 26" count="14" seed="54"/>
  <scatter name="prop_rock" at="10 -0.65 -86" size="34 0.7 26" count="4" seed="55" scale="0.8"/>
  <scatter name="prop_reeds" at="-40 -0.65 -83" size="36 0.7 22" count="10" seed="56"/>
  <scatter name="prop_rock" at="-40 -0.65 -83" size="36 0.7 22" count="3" seed="57" scale="0.8"/>
  <scatter name="prop_reeds" at="-60 -0.65 -64" size="20 0.7 24" count="7" seed="58"/>
  <scatter name="prop_rock" at="-60 -0.65 -64" size="20 0.7 24" count="2" seed="59" scale="0.8"/>
  <scatter name="prop_reeds" at="-74 -0.65 -6" size="22 0.7 56" count="18" seed="60"/>
  <scatter name="prop_rock" at="-74 -0.65 -6" size="22 0.7 56" count="6" seed="61" scale="0.8"/>

  <!-- The spring under the north-west headland, where both rivers rise. -->
  <node name="rivers_head" at="-47 -0.7 -91">
    <node name="prop_spring_head" at="0 0 0" scale="1.2"/>
    <node name="prop_boulder" at="-3.6 0 0.4" turn="40"/>
    <node name="prop_boulder" at="3.8 0 0" turn="160" scale="0.9"/>
    <node name="prop_rock" at="6 0 1.6" turn="20"/>
    <node name="prop_fern" at="-5.6 0.5 0.4"/>
  </node>

  <!-- Crags. -->
  <node name="crag" shape="cylinder" at="97 2.5 62" size="9 21 9" color="#7cc95a" trim="#c99a6e"/>
  <node name="forest_pine" at="97 13 62" scale="1.12"/>
  <node name="crag" shape="cylinder" at="93 -0.5 57" size="5 15 5" color="#7cc95a" trim="#c99a6e"/>
  <node name="forest_pine" at="93 7 57" scale="0.62"/>
  <node name="crag" shape="cylinder" at="-110 3 -40" size="10 22 10" color="#7cc95a" trim="#c99a6e"/>
  <node name="forest_pine" at="-110 14 -40" scale="1.25"/>
  <node name="crag" shape="cylinder" at="-105 0 -44" size="5 16 5" color="#7cc95a" trim="#c99a6e"/>
  <node name="forest_pine" at="-105 8 -44" scale="0.62"/>
  <node name="crag" shape="cylinder" at="-97 1.5 -58" size="9 19 9" color="#7cc95a" trim="#c99a6e"/>
  <node name="forest_pine" at="-97 11 -58" scale="1.12"/>
  <node name="crag" shape="cylinder" at="-93 -1 -53" size="5 14 5" color="#7cc95a" trim="#c99a6e"/>
  <node name="forest_pine" at="-93 6 -53" scale="0.62"/>
  <node name="crag" shape="cylinder" at="2 1 -102" size="9 18 9" color="#7cc95a" trim="#c99a6e"/>
  <node name="forest_pine" at="2 10 -102" scale="1.12"/>
  <node name="crag" shape="cylinder" at="-4 -1 -100" size="6 14 6" color="#7cc95a" trim="#c99a6e"/>
  <node name="forest_pine" at="-4 6 -100" scale="0.75"/>
  <node name="crag" shape="cylinder" at="85 1 -20" size="9 18 9" color="#7cc95a" trim="#c99a6e"/>
  <node name="forest_pine" at="85 10 -20" scale="1.12"/>
  <node name="crag" shape="cylinder" at="80 -1.25 -16" size="5 13.5 5" color="#7cc95a" trim="#c99a6e"/>
  <node name="forest_pine" at="80 5.5 -16" scale="0.62"/>
  <node name="crag" shape="cylinder" at="52 1 50" size="8 18 8" color="#7cc95a" trim="#c99a6e"/>
  <node name="forest_pine" at="52 10 50"/>
  <node name="crag" shape="cylinder" at="-6 0.5 76" size="8 17 8" color="#7cc95a" trim="#c99a6e"/>
  <node name="forest_pine" at="-6 9 76"/>
  <node name="crag" shape="cylinder" at="-11 -1.25 74" size="5 13.5 5" color="#7cc95a" trim="#c99a6e"/>
  <node name="forest_pine" at="-11 5.5 74" scale="0.62"/>
</level>
