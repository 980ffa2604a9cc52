<!-- The meadow where Mellut will stand, and where a few ancients are trying out round huts. -->
<level version="1">
  <node name="themezone_past" at="0 0 0" size="72 40 72" title="place.meadow"/>
  <node name="marker_meadow" at="0 0 0" turn="180"/>

  <!-- Footpaths, where Mellut's roads will run. -->
  <node name="path_north_0" at="0 0 0" width="2"/>
  <node name="path_north_1" at="-1 0 -16"/>
  <node name="path_north_2" at="-1 0 -22"/>
  <node name="path_north_3" at="0 0 -36"/>
  <node name="path_south_0" at="0 0 0" width="2"/>
  <node name="path_south_1" at="1 0 16"/>
  <node name="path_south_2" at="1 0 22"/>
  <node name="path_south_3" at="0 0 36"/>
  <node name="path_west_0" at="0 0 0" width="2"/>
  <node name="path_west_1" at="-16 0 -1"/>
  <node name="path_west_2" at="-22 0 -1"/>
  <node name="path_west_3" at="-36 0 0"/>
  <node name="path_green_0" at="0 0 -0.1" width="7"/>
  <node name="path_green_1" at="0 0 0.1"/>

  <!-- A ring of stones marks out the square. -->
  <node name="prop_rock" at="2.1 0 7.7" turn="15" scale="0.55"/>
  <node name="prop_rock" at="5.7 0 5.7" turn="45" scale="0.55"/>
  <node name="prop_rock" at="7.7 0 2.1" turn="75" scale="0.55"/>
  <node name="prop_rock" at="7.7 0 -2.1" turn="105" scale="0.55"/>
  <node name="prop_rock" at="5.7 0 -5.7" turn="135" scale="0.55"/>
  <node name="prop_rock" at="2.1 0 -7.7" turn="165" scale="0.55"/>
  <node name="prop_rock" at="-2.1 0 -7.7" turn="195" scale="0.55"/>
  <node name="prop_rock" at="-5.7 0 -5.7" turn="225" scale="0.55"/>
  <node name="prop_rock" at="-7.7 0 -2.1" turn="255" scale="0.55"/>
  <node name="prop_rock" at="-7.7 0 2.1" turn="285" scale="0.55"/>
  <node name="prop_rock" at="-5.7 0 5.7" turn="315" scale="0.55"/>
  <node name="prop_rock" at="-2.1 0 7.7" turn="345" scale="0.55"/>

  <!-- The pond. -->
  <node name="pond" at="-9.5 0 -9.5" turn="45">
    <node name="kerb" shape="cylinder" at="0 0.21 3.3" size="1.9 0.82 1.9" color="#c9b898"/>
    <node name="kerb" shape="cylinder" at="1.6 0.17 2.9" size="2.1 0.74 2.1" color="#dccdb0"/>
    <node name="kerb" shape="cylinder" at="2.9 0.21 1.7" size="1.9 0.82 1.9" color="#c9b898"/>
    <node name="kerb" shape="cylinder" at="3.3 0.17 0" size="2.1 0.74 2.1" color="#dccdb0"/>
    <node name="kerb" shape="cylinder" at="2.9 0.21 -1.6" size="1.9 0.82 1.9" color="#c9b898"/>
    <node name="kerb" shape="cylinder" at="1.6 0.17 -2.9" size="2.1 0.74 2.1" color="#dccdb0"/>
    <node name="kerb" shape="cylinder" at="0 0.21 -3.3" size="1.9 0.82 1.9" color="#c9b898"/>
    <node name="kerb" shape="cylinder" at="-1.7 0.17 -2.9" size="2.1 0.74 2.1" color="#dccdb0"/>
    <node name="kerb" shape="cylinder" at="-2.9 0.21 -1.7" size="1.9 0.82 1.9" color="#c9b898"/>
    <node name="kerb" shape="cylinder" at="-3.3 0.17 0" size="2.1 0.74 2.1" color="#dccdb0"/>
    <node name="kerb" shape="cylinder" at="-2.9 0.21 1.7" size="1.9 0.82 1.9" color="#c9b898"/>
    <node name="kerb" shape="cylinder" at="-1.7 0.17 2.9" size="2.1 0.74 2.1" color="#dccdb0"/>
    <node name="water" at="0 0.15 0" size="5.2 0.6 5.2"/>
    <node name="prop_reeds" at="-4.6 0 -1.6"/>
    <node name="prop_reeds" at="-4.2 0 -2.8" turn="60" scale="1.2"/>
    <node name="prop_reeds" at="1.4 0 -1.4"/>
    <node name="prop_bush" at="3 0 -4.2"/>
    <node name="prop_lilypad" at="-0.8 0.46 0.6"/>
  </node>

  <!-- The first round huts, and a third going up. -->
  <node name="hut" at="-7 0 -19" turn="20">
    <node name="prop_house_round" at="0 0 0" scale="0.8"/>
    <node name="prop_barrel" at="2.6 0 1.4"/>
    <node name="prop_sunflower" at="-2.4 0 2"/>
  </node>
  <node name="hut" at="7.5 0 19.5" turn="-160">
    <node name="prop_house_round" at="0 0 0" scale="0.8"/>
    <node name="prop_bench" at="2.8 0 2" turn="20"/>
    <node name="prop_bush_berry" at="-2.4 0 1.4"/>
  </node>
  <node name="site" at="-19.5 0 6.5" turn="110">
    <node name="footing" shape="cylinder" at="0 0.4 0" size="4.6 1.2 4.6" color="#f3dfb4"/>
    <node name="prop_scaffold" at="0 0 -3.6"/>
    <node name="prop_blocks" at="4 0 0" turn="30"/>
    <node name="prop_log" at="-3.8 0 1" turn="70"/>
    <node name="prop_haystack" at="-4.6 0 -2" scale="0.7"/>
    <node name="npc_ancient_rounder" at="1 0 3.8" color="#ff9a4d" title="name.rounder"/>
  </node>
  <node name="npc_ancient_settler" at="4.4 0 14.6" turn="-150" color="#4fd0c0" title="name.settler"/>

  <!-- Wild fruit grows where the orchard will be. -->
  <node name="grove" at="24 0 0">
    <node name="forest_fruit" at="3.5 0 6.1" scale="1.3"/>
    <node name="forest_fruit" at="6.9 0 -1.2" scale="1.3" color="#ffb0cf"/>
    <node name="forest_fruit" at="2.4 0 -6.6" scale="1.3"/>
    <node name="forest_fruit" at="-5.4 0 -4.5" scale="1.3" color="#ffb0cf"/>
    <node name="forest_fruit" at="-5.4 0 4.5" scale="1.3"/>
    <node name="prop_basket_fruit" at="-1 0 1"/>
    <node name="prop_basket_fruit" at="0 0 1.6" turn="60"/>
    <node name="prop_log" at="1.6 0 -1" turn="40"/>
    <node name="npc_ancient_picker" at="-3 0 -0.5" turn="-90" color="#ffd23f" title="name.picker"/>
  </node>

  <!-- Hay, flowers and shade. -->
  <node name="prop_haystack" at="-21 0 -21"/>
  <node name="prop_haystack" at="-18 0 -23.5" turn="60" scale="0.8"/>
  <node name="prop_haystack" at="-24 0 -18" turn="120" scale="0.7"/>
  <node name="prop_wheelbarrow" at="-18 0 -19.5" turn="40"/>
  <node name="prop_kite" at="10 0 -14" turn="30"/>
  <node name="prop_tent" at="-14 0 16" turn="135"/>
  <node name="prop_stump" at="-11 0 17.5"/>
  <node name="prop_boulder" at="14 0 -24"/>
  <node name="prop_rock" at="16.2 0 -23"/>
  <node name="prop_fern" at="12.4 0 -22.4"/>
  <node name="forest_oak" at="-10 0 -30" scale="0.6"/>
  <node name="forest_oak" at="-31 0 9" scale="0.7"/>
  <node name="forest_blossom" at="-8.5 0 31"/>
  <node name="forest_oak" at="20 0 27" scale="0.6"/>
  <node name="forest_pine" at="28 0 19"/>
  <node name="forest_oak" at="29 0 -18" scale="0.6"/>
  <node name="forest_pine" at="18 0 -29"/>
  <node name="forest_blossom" at="-28.5 0 17"/>
  <node name="forest_blossom" at="-21 0 22" scale="1.3"/>
  <node name="forest_blossom" at="-28 0 -10"/>
  <node name="forest_blossom" at="13 0 -9"/>
  <node name="forest_blossom" at="-5.5 0 14" scale="0.9"/>
  <node name="prop_tree_round" at="15 0 15"/>
  <node name="prop_tree_tall" at="18 0 17"/>
  <node name="prop_bush_berry" at="13.4 0 17"/>
  <node name="prop_tree_round" at="-18 0 -8"/>
  <node name="prop_tree_tall" at="-21 0 -9.5"/>
  <node name="prop_bush" at="-17 0 -5.4"/>
  <node name="prop_tree_tall" at="5 0 -25"/>
  <node name="prop_tree_round" at="8 0 -28"/>
  <node name="prop_bush" at="4 0 -22.6"/>
  <node name="plot" at="9 0 12" turn="-145">
    <node name="earth" shape="cylinder" at="0 -0.05 0" size="4.6 0.3 4.6" color="#8a5434"/>
    <node name="prop_crops" at="0 0.1 -1.1"/>
    <node name="prop_crops" at="0 0.1 0"/>
    <node name="prop_crops" at="0 0.1 1.1"/>
  </node>
  <scatter name="prop_sunflower" at="9 0 -15" size="8 2 8" count="16" seed="1"/>
  <scatter name="prop_flower_violet" at="-9 0 11" size="8 2 6" count="18" seed="2" scale="1.8"/>
  <scatter name="prop_flower_white" at="14 0 6" size="6 2 8" count="18" seed="3" scale="1.8"/>
  <scatter name="prop_bush" at="-18 0 26" size="12 2 5" count="4" seed="4"/>
</level>
