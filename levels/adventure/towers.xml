<!-- The three towers where far jumps in time work. They stand in both eras, and each faces outward. -->
<level version="1">
  <!-- The east tower, with its blossom and its stone clock. -->
  <node name="corner_1" at="46 0 0" turn="90">
    <node name="prop_tower" at="0 0 0"/>
    <node name="trigger_tower_1" at="0 1.5 4" size="2.4 3 1.6"/>
    <node name="marker_tower1" at="0 0 8.5"/>
    <node name="waystone_tower1" at="7.5 0 3.5" title="place.tower1"/>
    <node name="path_tower1_0" at="0 0 3" width="3"/>
    <node name="path_tower1_1" at="0 0 12"/>
    <node name="path_stone1_0" at="0 0 7" width="1.6"/>
    <node name="path_stone1_1" at="7.5 0 5.5"/>
    <node name="prop_lantern" at="-3.6 0 1.4"/>
    <node name="prop_lantern" at="3.6 0 1.4"/>
    <node name="prop_clock_stone" at="-8 0 2" turn="25"/>
    <node name="forest_blossom" at="-7 0 -4" scale="1.3"/>
    <node name="forest_blossom" at="8 0 -3.5" turn="70" scale="1.1"/>
    <node name="prop_sunflower" at="-4.8 0 0.6"/>
    <node name="prop_sunflower" at="-5.4 0 -0.2" turn="20" scale="0.8"/>
    <node name="prop_sunflower" at="4.9 0 0" turn="-10"/>
    <node name="prop_bush_berry" at="5.4 0 -1.6"/>
    <node name="prop_bush" at="-10.4 0 -0.5"/>
  </node>

  <!-- The south tower, among the ancients' stones. -->
  <node name="corner_2" at="-23 0 40" turn="-30">
    <node name="prop_tower" at="0 0 0"/>
    <node name="trigger_tower_2" at="0 1.5 4" size="2.4 3 1.6"/>
    <node name="marker_tower2" at="0 0 8.5"/>
    <node name="waystone_tower2" at="7.5 0 3.5" title="place.tower2"/>
    <node name="path_tower2_0" at="0 0 3" width="3"/>
    <node name="path_tower2_1" at="0 0 12"/>
    <node name="path_stone2_0" at="0 0 7" width="1.6"/>
    <node name="path_stone2_1" at="7.5 0 5.5"/>
    <node name="prop_lantern" at="-3.6 0 1.4"/>
    <node name="prop_lantern" at="3.6 0 1.4"/>
    <node name="prop_arch_square" at="-8.5 0 0" turn="30"/>
    <node name="prop_pillar" at="7 0 -3"/>
    <node name="prop_pillar_broken" at="10 0 -1" turn="60"/>
    <node name="prop_statue_square" at="-6 0 -5" turn="-20"/>
    <node name="forest_palm" at="-12 0 -3" scale="1.2"/>
    <node name="prop_fern" at="-5 0 0.6" scale="1.4"/>
    <node name="prop_fern" at="5 0 0" scale="1.3"/>
    <node name="prop_bush" at="8.6 0 -4.4"/>
  </node>

  <!-- The north tower, a stargazer's. -->
  <node name="corner_3" at="-23 0 -40" turn="-150">
    <node name="prop_tower" at="0 0 0"/>
    <node name="trigger_tower_3" at="0 1.5 4" size="2.4 3 1.6"/>
    <node name="marker_tower3" at="0 0 8.5"/>
    <node name="waystone_tower3" at="7.5 0 3.5" title="place.tower3"/>
    <node name="path_tower3_0" at="0 0 3" width="3"/>
    <node name="path_tower3_1" at="0 0 12"/>
    <node name="path_stone3_0" at="0 0 7" width="1.6"/>
    <node name="path_stone3_1" at="7.5 0 5.5"/>
    <node name="prop_lantern" at="-3.6 0 1.4"/>
    <node name="prop_lantern" at="3.6 0 1.4"/>
    <node name="prop_telescope" at="-7.5 0 3" turn="-30" scale="1.3"/>
    <node name="prop_bench" at="-8.6 0 0.6" turn="20"/>
    <node name="prop_book_pile" at="-6.2 0 0.6"/>
    <node name="forest_pine" at="-7 0 -4" scale="1.4"/>
    <node name="forest_pine" at="7 0 -4" scale="1.2"/>
    <node name="forest_pine" at="10.4 0 -2" scale="0.9"/>
    <node name="prop_boulder" at="-11 0 -2.5"/>
    <node name="prop_mushrooms" at="5 0 0" scale="1.8"/>
  </node>
</level>
