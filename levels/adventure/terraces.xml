<!-- Mellut's terraced fields: puzzles 11 to 15, left and right of a lane that climbs to a windmill. -->
<level version="1">
  <node name="themezone_mellut" at="0 0 79" size="124 40 154" title="place.terraces" color="#86cf58" trim="#e6b684"/>

  <!-- The head plaza. -->
  <node name="neck" shape="box" at="0 -6.98 0" size="8 14 10" color="#a6cc4e" trim="#dda474"/>
  <node name="plaza" shape="cylinder" at="0 -7.95 11" size="23 16 19" color="#86cf58" trim="#e6b684"/>
  <node name="gateway" shape="box" at="0 -5.02 26" size="6 10 16" color="#a6cc4e" trim="#dda474"/>
  <node name="waystone_terraces" at="-4.5 0.05 7" turn="90" title="place.terraces"/>
  <node name="marker_terraces" at="0 0.05 9"/>
  <node name="plaza_things" at="0 0.05 11">
    <node name="prop_haystack" at="7.6 0 2"/>
    <node name="prop_haystack" at="6 0 5.4" turn="60" scale="0.7"/>
    <node name="prop_wheelbarrow" at="5.4 0 -1.6" turn="-30"/>
    <node name="prop_sacks" at="8 0 -2"/>
    <node name="forest_fruit" at="-8 0 3"/>
    <node name="prop_bush_berry" at="-5.6 0 6"/>
    <node name="prop_signpost" at="3.4 0 -6" turn="200"/>
    <node name="prop_sunflower" at="-7.4 0 -4" turn="120"/>
    <node name="npc_villager_still_farmer" at="3.6 0 2" turn="-120" color="#e8c34a"/>
  </node>

  <!-- The gate. An unseen wall stops a leap round it or over it. -->
  <node name="forcefield_terraces_fixed" at="0 2.2 23.6" size="4.4 4.4 0.4" unless="terracesopen"/>
  <node name="invisible_wall" shape="box" at="0 10 24.2" size="36 60 0.4" unless="terracesopen"/>
  <node name="gatepost" shape="cylinder" at="-4.6 -3 24" size="5 17 4.4" color="#a6cc4e" trim="#efc697"/>
  <node name="gatepost" shape="cylinder" at="4.6 -3 24" size="5 17 4.4" color="#a6cc4e" trim="#efc697"/>
  <node name="gate_top" at="0 5.5 24">
    <node name="prop_haystack" at="-4.6 0 0"/>
    <node name="forest_fruit" at="4.6 0 0" scale="0.8"/>
  </node>

  <!-- Five round fields, each a metre above the last, and the mill at the top. -->
  <node name="causeway" shape="box" at="0 -3.05 37" size="6 6 10" color="#a6cc4e" trim="#dda474"/>
  <node name="field" shape="cylinder" at="-3 -7 45" size="17 14 17" color="#86cf58" trim="#e6b684"/>
  <node name="bank" shape="box" at="0 -4.04 56" size="5 8 14" color="#a6cc4e" trim="#dda474"/>
  <node name="slope" shape="ramp" at="0 0.47 55.5" size="4.6 1 6" color="#a6cc4e" trim="#dda474"/>
  <node name="landing" shape="box" at="0 -1.03 60.5" size="4.6 4 4" color="#a6cc4e" trim="#dda474"/>
  <node name="field" shape="cylinder" at="3 -7 67" size="17 16 17" color="#86cf58" trim="#e6b684"/>
  <node name="bank" shape="box" at="0 -3.04 78" size="5 8 14" color="#a6cc4e" trim="#dda474"/>
  <node name="slope" shape="ramp" at="0 1.47 77.5" size="4.6 1 6" color="#a6cc4e" trim="#dda474"/>
  <node name="landing" shape="box" at="0 -0.03 82.5" size="4.6 4 4" color="#a6cc4e" trim="#dda474"/>
  <node name="field" shape="cylinder" at="-3 -7 89" size="17 18 17" color="#86cf58" trim="#e6b684"/>
  <node name="bank" shape="box" at="0 -2.04 100" size="5 8 14" color="#a6cc4e" trim="#dda474"/>
  <node name="slope" shape="ramp" at="0 2.47 99.5" size="4.6 1 6" color="#a6cc4e" trim="#dda474"/>
  <node name="landing" shape="box" at="0 0.97 104.5" size="4.6 4 4" color="#a6cc4e" trim="#dda474"/>
  <node name="field" shape="cylinder" at="3 -7 111" size="17 20 17" color="#86cf58" trim="#e6b684"/>
  <node name="bank" shape="box" at="0 -1.04 122" size="5 8 14" color="#a6cc4e" trim="#dda474"/>
  <node name="slope" shape="ramp" at="0 3.47 121.5" size="4.6 1 6" color="#a6cc4e" trim="#dda474"/>
  <node name="landing" shape="box" at="0 1.97 126.5" size="4.6 4 4" color="#a6cc4e" trim="#dda474"/>
  <node name="field" shape="cylinder" at="-3 -7 133" size="17 22 17" color="#86cf58" trim="#e6b684"/>
  <node name="mill_hill" shape="cylinder" at="-3 -6.7 145" size="12 22 12" color="#a6cc4e" trim="#dda474"/>
  <node name="path_lane_0" at="0 0 -3" width="2.6"/>
  <node name="path_lane_1" at="0 0 9"/>
  <node name="path_lane_2" at="0 0 45"/>
  <node name="path_lane_3" at="0 0 52"/>
  <node name="path_lane_4" at="0 1 59"/>
  <node name="path_lane_5" at="0 1 74"/>
  <node name="path_lane_6" at="0 2 81"/>
  <node name="path_lane_7" at="0 2 96"/>
  <node name="path_lane_8" at="0 3 103"/>
  <node name="path_lane_9" at="0 3 118"/>
  <node name="path_lane_10" at="0 4 125"/>
  <node name="path_lane_11" at="0 4 133"/>
  <node name="path_lane_12" at="-2 4 139"/>
  <node name="barley" at="-3 0 45">
    <node name="prop_crops_dry" at="-2 0 -1.6" turn="90" unless="fed"/>
    <node name="prop_crops" at="-2 0 -1.6" turn="90" when="fed"/>
    <node name="prop_crops_dry" at="-3.4 0 -1.6" turn="90" unless="fed"/>
    <node name="prop_crops" at="-3.4 0 -1.6" turn="90" when="fed"/>
    <node name="prop_crops_dry" at="-4.8 0 -1.6" turn="90" unless="fed"/>
    <node name="prop_crops" at="-4.8 0 -1.6" turn="90" when="fed"/>
    <node name="prop_crops_dry" at="-2 0 2" turn="90" unless="fed"/>
    <node name="prop_crops" at="-2 0 2" turn="90" when="fed"/>
    <node name="prop_crops_dry" at="-3.4 0 2" turn="90" unless="fed"/>
    <node name="prop_crops" at="-3.4 0 2" turn="90" when="fed"/>
    <node name="prop_crops_dry" at="-4.8 0 2" turn="90" unless="fed"/>
    <node name="prop_crops" at="-4.8 0 2" turn="90" when="fed"/>
    <node name="prop_fence_round" at="-7.2 0 0" turn="90"/>
    <node name="prop_sunflower" at="-1 0 6" turn="180"/>
    <node name="prop_wheelbarrow" at="-2 0 -5.6" turn="60"/>
    <node name="prop_barrel" at="-4 0 5.6"/>
  </node>
  <node name="cottage" at="3 1 67" turn="180">
    <node name="prop_house_round" at="-4.4 0 0" turn="90"/>
    <node name="prop_washing" at="-2 0 5.4" turn="20"/>
    <node name="prop_barrel" at="-2.4 0 -4"/>
    <node name="prop_sacks" at="-1.4 0 -5.2"/>
    <node name="prop_bush_berry" at="-4.6 0 -4.6"/>
  </node>
  <node name="fruit_trees" at="-3 2 89">
    <node name="forest_fruit" at="-5 0 -2.6"/>
    <node name="forest_fruit" at="-3.6 0 4" scale="1.1"/>
    <node name="prop_basket_empty" at="-2 0 0" unless="fed"/>
    <node name="prop_basket_fruit" at="-2 0 0" when="fed"/>
    <node name="prop_log" at="-2 0 -5.6" turn="20"/>
    <node name="prop_bush" at="-6.6 0 1"/>
  </node>
  <node name="hayfield" at="3 3 111" turn="180">
    <node name="prop_well" at="-3.6 0 0" turn="90"/>
    <node name="prop_haystack" at="-3 0 4.6"/>
    <node name="prop_haystack" at="-5.8 0 2.8" turn="40" scale="0.7"/>
    <node name="prop_crops_dry" at="-1.6 0 -4.4" turn="90" unless="fed"/>
    <node name="prop_crops" at="-1.6 0 -4.4" turn="90" when="fed"/>
    <node name="prop_crops_dry" at="-3 0 -4.4" turn="90" unless="fed"/>
    <node name="prop_crops" at="-3 0 -4.4" turn="90" when="fed"/>
    <node name="prop_sunflower" at="-6.4 0 -2" turn="90"/>
  </node>
  <node name="flour_stall" at="-3 4 133">
    <node name="prop_stall" at="-5 0 -1" turn="90"/>
    <node name="prop_sacks" at="-4 0 2.6"/>
    <node name="prop_sacks" at="-5.2 0 3.4" turn="60" scale="0.8"/>
    <node name="prop_barrel" at="-3.4 0 -4.4"/>
    <node name="prop_sunflower" at="-1.6 0 -6" turn="120"/>
    <node name="npc_villager_still_miller" at="-1.4 0 2.4" turn="120" color="#8a7bff"/>
  </node>
  <node name="mill" at="-3 4.3 146">
    <node name="prop_windmill" at="0 0 0" turn="175" scale="1.5"/>
    <node name="prop_sunflower" at="-4 0 -2" turn="180"/>
    <node name="prop_sunflower" at="4 0 -2" turn="190"/>
  </node>
  <node name="bunting" at="0 0 36">
    <node name="prop_bunting" at="0 0 0" scale="0.75"/>
  </node>

  <!-- Off the first field. -->
  <node name="approach11" at="16 0 45" turn="90">
    <scene file="../puzzles/11-down-the-well.xml"/>
    <node name="puzzlegate" at="0 0 -4"/>
    <node name="marker_gate11" at="0 0 -9"/>
    <node name="spur" shape="box" at="0 -4.06 -7" size="6.4 8 10" color="#a6cc4e" trim="#dda474"/>
    <node name="path_to11_0" at="0 0 -16" width="2.2"/>
    <node name="path_to11_1" at="0 0 -2"/>
  </node>

  <!-- Off the second field. -->
  <node name="approach12" at="-16 1 67" turn="-90">
    <scene file="../puzzles/12-growing-up.xml"/>
    <node name="puzzlegate" at="0 0 -4"/>
    <node name="marker_gate12" at="0 0 -9"/>
    <node name="spur" shape="box" at="0 -4.06 -7" size="6.4 8 10" color="#a6cc4e" trim="#dda474"/>
    <node name="path_to12_0" at="0 0 -16" width="2.2"/>
    <node name="path_to12_1" at="0 0 -2"/>
  </node>

  <!-- Off the third field. -->
  <node name="approach13" at="16 2 89" turn="90">
    <scene file="../puzzles/13-foot-in-the-door.xml"/>
    <node name="puzzlegate" at="0 0 -4"/>
    <node name="marker_gate13" at="0 0 -9"/>
    <node name="spur" shape="box" at="0 -4.06 -7" size="6.4 8 10" color="#a6cc4e" trim="#dda474"/>
    <node name="path_to13_0" at="0 0 -16" width="2.2"/>
    <node name="path_to13_1" at="0 0 -2"/>
  </node>

  <!-- Off the fourth field. -->
  <node name="approach14" at="-16 3 111" turn="-90">
    <scene file="../puzzles/14-seesaw.xml"/>
    <node name="puzzlegate" at="0 0 -4"/>
    <node name="marker_gate14" at="0 0 -9"/>
    <node name="spur" shape="box" at="0 -4.06 -7" size="6.4 8 10" color="#a6cc4e" trim="#dda474"/>
    <node name="path_to14_0" at="0 0 -16" width="2.2"/>
    <node name="path_to14_1" at="0 0 -2"/>
  </node>

  <!-- Off the top field. -->
  <node name="approach15" at="16 4 133" turn="90">
    <scene file="../puzzles/15-before-the-tree.xml"/>
    <node name="puzzlegate" at="0 0 -4"/>
    <node name="marker_gate15" at="0 0 -9"/>
    <node name="spur" shape="box" at="0 -4.06 -7" size="6.4 8 10" color="#a6cc4e" trim="#dda474"/>
    <node name="path_to15_0" at="0 0 -16" width="2.2"/>
    <node name="path_to15_1" at="0 0 -2"/>
  </node>
</level>
