<!-- Worf's storeyards: puzzles 31 to 35, along a tramway and its siding. -->
<level version="1">
  <node name="themezone_castle" at="0 0 79" size="124 40 154" title="place.storeyards" color="#62b088" trim="#a8937c"/>

  <!-- The head plaza. -->
  <node name="neck" shape="box" at="0 -6.98 0" size="8 14 10" color="#d9c9a0" trim="#8a7a70"/>
  <node name="plaza" shape="box" at="0 -7.95 11" size="22 16 17" color="#62b088" trim="#a8937c"/>
  <node name="gateway" shape="box" at="0 -5.02 26" size="6 10 16" color="#d9c9a0" trim="#8a7a70"/>
  <node name="waystone_storeyards" at="-4.5 0.05 7" turn="90" title="place.storeyards"/>
  <node name="marker_storeyards" at="0 0.05 9"/>
  <node name="plaza_things" at="0 0.05 11">
    <node name="prop_statue_worf" at="7.4 0 4" turn="-130"/>
    <node name="prop_lamp_triangle" at="7 0 -7"/>
    <node name="prop_lamp_triangle" at="-7 0 -7"/>
    <node name="prop_fence_triangle" at="10 0 -7" turn="90"/>
    <node name="prop_fence_triangle" at="10 0 -5" turn="90"/>
    <node name="prop_fence_triangle" at="10 0 -3" turn="90"/>
    <node name="prop_barrel" at="-8 0 5"/>
    <node name="prop_barrel" at="-9 0 6" turn="30"/>
    <node name="prop_barrel" at="-7.8 0 6.4" scale="0.85"/>
    <node name="prop_sacks" at="-9 0 3"/>
    <node name="prop_minecart" at="-8.6 0 -1"/>
    <node name="prop_banner" at="-4.6 0 7" turn="180"/>
    <node name="prop_banner" at="4 0 7.4" turn="180"/>
  </node>

  <!-- The gate. An unseen wall stops a leap round it or over it. -->
  <node name="forcefield_storeyards_fixed" at="0 2.2 23.6" size="4.4 4.4 0.4" unless="storeyardsopen"/>
  <node name="invisible_wall" shape="box" at="0 10 24.2" size="36 60 0.4" unless="storeyardsopen"/>
  <node name="gatepost" shape="box" at="-4.6 -3 24" size="5 17 4.4" color="#d9c9a0" trim="#665698"/>
  <node name="gatepost" shape="box" at="4.6 -3 24" size="5 17 4.4" color="#d9c9a0" trim="#665698"/>
  <node name="gate_top" at="0 5.5 24">
    <node name="prop_castle_tower" at="-4.6 0 0" turn="180" scale="0.55"/>
    <node name="prop_castle_tower" at="4.6 0 0" turn="180" scale="0.55"/>
  </node>

  <!-- A tramway runs through three yards of all that Worf has hoarded. -->
  <node name="tramway" shape="box" at="0 -4.04 83" size="6 8 102" color="#d9c9a0" trim="#8a7a70"/>
  <node name="goods_yard" shape="box" at="-3 -5 45" size="18 10 18" color="#62b088" trim="#a8937c"/>
  <node name="crane_yard" shape="box" at="-3 -6 91" size="20 12 20" color="#62b088" trim="#a8937c"/>
  <node name="top_yard" shape="box" at="0 -7 132" size="18 14 18" color="#62b088" trim="#a8937c"/>
  <node name="siding" shape="box" at="-22 -4.03 91" size="6 8 24" turn="-90" color="#d9c9a0" trim="#8a7a70"/>
  <node name="weighbridge" shape="box" at="-39 -6 91" size="14 12 10" color="#62b088" trim="#a8937c"/>
  <node name="path_tramway_0" at="0 0 -3" width="3"/>
  <node name="path_tramway_1" at="0 0 9"/>
  <node name="path_tramway_2" at="0 0 133"/>
  <node name="path_siding_0" at="0 0 91" width="2.4"/>
  <node name="path_siding_1" at="-39 0 91"/>
  <node name="tramlines" at="0 0 0">
    <node name="prop_rails" at="0 0 56"/>
    <node name="prop_rails" at="0 0 60"/>
    <node name="prop_rails" at="0 0 64"/>
    <node name="prop_rails" at="0 0 68"/>
    <node name="prop_rails" at="0 0 72"/>
    <node name="prop_rails" at="0 0 76"/>
    <node name="prop_rails" at="0 0 80"/>
    <node name="prop_rails" at="0 0 103"/>
    <node name="prop_rails" at="0 0 107"/>
    <node name="prop_rails" at="0 0 111"/>
    <node name="prop_rails" at="0 0 115"/>
    <node name="prop_rails" at="0 0 119"/>
    <node name="prop_lamp_triangle" at="2.3 0 62"/>
    <node name="prop_lamp_triangle" at="-2.3 0 74"/>
    <node name="prop_lamp_triangle" at="2.3 0 112"/>
    <node name="prop_castle_gate" at="0 0 122" turn="180" scale="1.2"/>
  </node>
  <node name="goods" at="-3 0 45">
    <node name="prop_tent" at="-5 0 4" turn="90"/>
    <node name="prop_sacks" at="-2 0 -5"/>
    <node name="prop_sacks" at="-3.2 0 -5.8" turn="60"/>
    <node name="prop_sacks" at="-2.6 0.7 -5.4" turn="20"/>
    <node name="prop_barrel" at="-6 0 -2"/>
    <node name="prop_barrel" at="-7 0 -1.2"/>
    <node name="prop_barrel" at="-6.8 0 -3" turn="40"/>
    <node name="prop_blocks" at="-6 0 -6.4"/>
    <node name="prop_minecart" at="-1 0 6.6"/>
    <node name="prop_banner" at="6.6 0 7" turn="180"/>
    <node name="prop_fence_triangle" at="-8.2 0 -4" turn="90"/>
    <node name="prop_fence_triangle" at="-8.2 0 -2" turn="90"/>
    <node name="prop_fence_triangle" at="-8.2 0 0" turn="90"/>
    <node name="npc_villager_still_clerk" at="-1.6 0 -1" turn="110" color="#b58cff"/>
  </node>
  <node name="crane" at="-3 0 91">
    <node name="prop_crane" at="-6 0 6" turn="130" scale="1.3"/>
    <node name="prop_scaffold" at="-6.6 0 -6.6"/>
    <node name="prop_blocks" at="-2.6 0 -7"/>
    <node name="prop_haystack" at="-1.6 0 7.4"/>
    <node name="prop_barrel" at="7 0 7"/>
    <node name="prop_barrel" at="8 0 6.4"/>
    <node name="prop_sacks" at="7.4 0 -7.6"/>
    <node name="prop_lamp_triangle" at="-9 0 2.8"/>
  </node>
  <node name="scales" at="-39 0 91">
    <node name="prop_minecart" at="-4.6 0 0"/>
    <node name="prop_sacks" at="-5.4 0 2.6"/>
    <node name="prop_barrel" at="-5 0 -2.6"/>
    <node name="prop_lamp_triangle" at="5.6 0 3.6"/>
  </node>
  <node name="hoard" at="0 0 132">
    <node name="prop_statue_worf" at="0 0 6" turn="180" scale="1.5"/>
    <node name="prop_banner" at="-4.6 0 7" turn="180"/>
    <node name="prop_banner" at="4.6 0 7" turn="180"/>
    <node name="prop_basket_fruit" at="-5 0 2"/>
    <node name="prop_basket_fruit" at="-6 0 1" turn="50"/>
    <node name="prop_basket_fruit" at="-5.8 0 3"/>
    <node name="prop_haystack" at="-6.4 0 -5"/>
    <node name="prop_barrel" at="-7 0 -1.6"/>
    <node name="prop_sacks" at="6.6 0 -6"/>
    <node name="prop_crystal" at="7 0 6"/>
  </node>

  <!-- Off the goods yard. -->
  <node name="approach31" at="16 0 45" turn="90">
    <scene file="../puzzles/31-note-to-self.xml"/>
    <node name="puzzlegate" at="0 0 -4"/>
    <node name="marker_gate31" at="0 0 -9"/>
    <node name="spur" shape="box" at="0 -4.06 -7" size="6.4 8 10" color="#d9c9a0" trim="#8a7a70"/>
    <node name="path_to31_0" at="0 0 -16" width="2.2"/>
    <node name="path_to31_1" at="0 0 -2"/>
  </node>

  <!-- Off the crane yard. -->
  <node name="approach32" at="16 0 89" turn="90">
    <scene file="../puzzles/32-pincer.xml"/>
    <node name="puzzlegate" at="0 0 -4"/>
    <node name="marker_gate32" at="0 0 -9"/>
    <node name="spur" shape="box" at="0 -4.06 -7" size="6.4 8 10" color="#d9c9a0" trim="#8a7a70"/>
    <node name="path_to32_0" at="0 0 -16" width="2.2"/>
    <node name="path_to32_1" at="0 0 -2"/>
  </node>

  <!-- Back from the weighbridge. -->
  <node name="approach33" at="-39 0 77" turn="180">
    <scene file="../puzzles/33-bodyguard.xml"/>
    <node name="puzzlegate" at="0 0 -4"/>
    <node name="marker_gate33" at="0 0 -9"/>
    <node name="spur" shape="box" at="0 -4.06 -6.5" size="6.4 8 9" color="#d9c9a0" trim="#8a7a70"/>
    <node name="path_to33_0" at="0 0 -14" width="2.2"/>
    <node name="path_to33_1" at="0 0 -2"/>
  </node>

  <!-- On from the weighbridge. -->
  <node name="approach34" at="-39 0 104">
    <scene file="../puzzles/34-kennel.xml"/>
    <node name="puzzlegate" at="0 0 -4"/>
    <node name="marker_gate34" at="0 0 -9"/>
    <node name="spur" shape="box" at="0 -4.06 -6.5" size="6.4 8 9" color="#d9c9a0" trim="#8a7a70"/>
    <node name="path_to34_0" at="0 0 -13" width="2.2"/>
    <node name="path_to34_1" at="0 0 -2"/>
  </node>

  <!-- Off the top yard. -->
  <node name="approach35" at="16 0 133" turn="90">
    <scene file="../puzzles/35-been-there.xml"/>
    <node name="puzzlegate" at="0 0 -4"/>
    <node name="marker_gate35" at="0 0 -9"/>
    <node name="spur" shape="box" at="0 -4.06 -5.5" size="6.4 8 7" color="#d9c9a0" trim="#8a7a70"/>
    <node name="path_to35_0" at="0 0 -16" width="2.2"/>
    <node name="path_to35_1" at="0 0 -2"/>
  </node>
</level>
