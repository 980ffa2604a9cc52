<!-- The gorge: puzzles 26 to 30, off ledges joined by bridges, and the river's source at the far end. -->
<level version="1">
  <node name="themezone_mellut" at="0 0 79" size="124 40 154" title="place.gorge" color="#6cbf62" trim="#c99a6e"/>

  <!-- The head plaza. -->
  <node name="neck" shape="box" at="0 -6.98 0" size="8 14 10" color="#5aae66" trim="#b98460"/>
  <node name="plaza" shape="cylinder" at="0 -7.95 11" size="23 16 19" color="#6cbf62" trim="#c99a6e"/>
  <node name="gateway" shape="box" at="0 -5.02 26" size="6 10 16" color="#5aae66" trim="#b98460"/>
  <node name="waystone_gorge" at="-4.5 0.05 7" turn="90" title="place.gorge"/>
  <node name="marker_gorge" at="0 0.05 9"/>
  <node name="plaza_things" at="0 0.05 11">
    <node name="forest_pine" at="8 0 3" scale="1.2"/>
    <node name="forest_pine" at="-8 0 4"/>
    <node name="prop_boulder" at="6.6 0 -3"/>
    <node name="prop_rowboat" at="4.6 0 4.6" turn="30"/>
    <node name="prop_reeds" at="3.4 0 6.6"/>
    <node name="prop_signpost" at="3.4 0 -6" turn="200"/>
    <node name="prop_fern" at="-5.6 0 6"/>
    <node name="prop_log" at="-7.6 0 -1" turn="70"/>
  </node>

  <!-- The gate. An unseen wall stops a leap round it or over it. -->
  <node name="forcefield_gorge_fixed" at="0 2.2 23.6" size="4.4 4.4 0.4" unless="gorgeopen"/>
  <node name="invisible_wall" shape="box" at="0 10 24.2" size="36 60 0.4" unless="gorgeopen"/>
  <node name="gatepost" shape="cylinder" at="-4.6 -3 24" size="5 17 4.4" color="#5aae66" trim="#c99a6e"/>
  <node name="gatepost" shape="cylinder" at="4.6 -3 24" size="5 17 4.4" color="#5aae66" trim="#c99a6e"/>
  <node name="gate_top" at="0 5.5 24">
    <node name="forest_pine" at="-4.6 0 0"/>
    <node name="forest_pine" at="4.6 0 0" scale="0.8"/>
  </node>

  <!-- Ledges joined by bridges, between walls of rock too high to climb. -->
  <node name="causeway" shape="box" at="0 -3.05 37" size="6 6 10" color="#5aae66" trim="#b98460"/>
  <node name="ledge" shape="cylinder" at="3 -5 45" size="16 10 14" color="#6cbf62" trim="#c99a6e"/>
  <node name="ledge" shape="cylinder" at="-3 -6 66" size="16 12 14" color="#6cbf62" trim="#c99a6e"/>
  <node name="ledge" shape="cylinder" at="3 -7 88" size="16 14 14" color="#6cbf62" trim="#c99a6e"/>
  <node name="ledge" shape="cylinder" at="-3 -5 109" size="16 10 14" color="#6cbf62" trim="#c99a6e"/>
  <node name="ledge" shape="cylinder" at="3 -6 131" size="16 12 14" color="#6cbf62" trim="#c99a6e"/>
  <node name="bridges" at="0 0 0">
    <node name="prop_bridge_round" at="0 0 55.5"/>
    <node name="prop_bridge_round" at="0 0 77"/>
    <node name="prop_bridge_round" at="0 0 98.5"/>
    <node name="prop_bridge_round" at="0 0 120"/>
  </node>
  <node name="crag" shape="cylinder" at="14 -1 42" size="9 26 9" color="#5aae66" trim="#b98460"/>
  <node name="forest_pine" at="14 12 42" scale="1.32"/>
  <node name="crag" shape="cylinder" at="12 -3.5 34" size="6 21 6" color="#5aae66" trim="#c99a6e"/>
  <node name="forest_pine" at="12 7 34" scale="0.95"/>
  <node name="crag" shape="cylinder" at="-14 0 66" size="9 28 9" color="#5aae66" trim="#b98460"/>
  <node name="forest_pine" at="-14 14 66" scale="1.32"/>
  <node name="crag" shape="cylinder" at="-11 -3 74" size="5 22 5" color="#5aae66" trim="#c99a6e"/>
  <node name="forest_pine" at="-11 8 74" scale="0.82"/>
  <node name="crag" shape="cylinder" at="14 1 88" size="9 30 9" color="#5aae66" trim="#b98460"/>
  <node name="forest_pine" at="14 16 88" scale="1.32"/>
  <node name="crag" shape="cylinder" at="11 -2.5 80" size="5 23 5" color="#5aae66" trim="#c99a6e"/>
  <node name="forest_pine" at="11 9 80" scale="0.82"/>
  <node name="crag" shape="cylinder" at="-14 -0.5 110" size="9 27 9" color="#5aae66" trim="#b98460"/>
  <node name="forest_pine" at="-14 13 110" scale="1.32"/>
  <node name="crag" shape="cylinder" at="-11 -3.5 102" size="5 21 5" color="#5aae66" trim="#c99a6e"/>
  <node name="forest_pine" at="-11 7 102" scale="0.82"/>
  <node name="crag" shape="cylinder" at="1 0.5 144" size="12 29 12" color="#5aae66" trim="#b98460"/>
  <node name="forest_pine" at="1 15 144" scale="1.7"/>
  <node name="crag" shape="cylinder" at="-7 -2.5 142" size="6 23 6" color="#5aae66" trim="#c99a6e"/>
  <node name="forest_pine" at="-7 9 142" scale="0.95"/>
  <node name="path_trail_0" at="0 0 -3" width="2.4"/>
  <node name="path_trail_1" at="0 0 9"/>
  <node name="path_trail_2" at="0 0 131"/>
  <node name="path_trail_3" at="6 0 133"/>
  <node name="path_trail_4" at="26 0 143"/>
  <node name="fallen_rocks" at="3 0 45">
    <node name="prop_boulder" at="4.6 0 1"/>
    <node name="prop_rock" at="3 0 -3.6"/>
    <node name="prop_fern" at="2.4 0 3.6"/>
    <node name="prop_reeds" at="4.6 0 -2"/>
    <node name="prop_mushrooms" at="2 0 1" scale="2"/>
  </node>
  <node name="rangers_camp" at="-3 0 66">
    <node name="prop_tent" at="-4 0 0.6" turn="90" scale="0.9"/>
    <node name="prop_log" at="-1.6 0 -4" turn="20"/>
    <node name="prop_barrel" at="-2 0 4"/>
    <node name="npc_villager_still_ranger" at="-0.6 0 2.6" turn="130" color="#6fae5a"/>
  </node>
  <node name="wreck" at="3 0 88">
    <node name="prop_rowboat" at="3.6 0 0" turn="20"/>
    <node name="prop_reeds" at="5 0 3"/>
    <node name="prop_reeds" at="2.4 0 4" turn="60"/>
    <node name="prop_stump" at="2.6 0 -4"/>
    <node name="energyspawn_50" at="0.6 0.8 2.6"/>
  </node>
  <node name="crystals" at="-3 0 109">
    <node name="prop_rock_spire" at="-4.6 0 1"/>
    <node name="prop_crystal" at="-2.6 0 -3"/>
    <node name="prop_crystal" at="-2 0 3.6" turn="70" scale="0.7"/>
    <node name="prop_fern" at="-4.6 0 -3"/>
  </node>
  <node name="last_ledge" at="3 0 131">
    <node name="prop_stump" at="3.6 0 -3.6"/>
    <node name="prop_signpost" at="0 0 4.6" turn="200"/>
    <node name="prop_fern" at="1 0 -4.6"/>
  </node>

  <!-- Off the first ledge. -->
  <node name="approach26" at="-16 0 45" turn="-90">
    <scene file="../puzzles/26-hold-your-nose.xml"/>
    <node name="puzzlegate" at="0 0 -4"/>
    <node name="marker_gate26" at="0 0 -9"/>
    <node name="spur" shape="box" at="0 -4.06 -7.5" size="6.4 8 11" color="#5aae66" trim="#b98460"/>
    <node name="path_to26_0" at="0 0 -16" width="2.2"/>
    <node name="path_to26_1" at="0 0 -2"/>
  </node>

  <!-- Off the second ledge. -->
  <node name="approach27" at="16 0 66" turn="90">
    <scene file="../puzzles/27-leaky-raft.xml"/>
    <node name="puzzlegate" at="0 0 -4"/>
    <node name="marker_gate27" at="0 0 -9"/>
    <node name="spur" shape="box" at="0 -4.06 -7.5" size="6.4 8 11" color="#5aae66" trim="#b98460"/>
    <node name="path_to27_0" at="0 0 -16" width="2.2"/>
    <node name="path_to27_1" at="0 0 -2"/>
  </node>

  <!-- Off the third ledge. -->
  <node name="approach28" at="-16 0 88" turn="-90">
    <scene file="../puzzles/28-up-the-spout.xml"/>
    <node name="puzzlegate" at="0 0 -4"/>
    <node name="marker_gate28" at="0 0 -9"/>
    <node name="spur" shape="box" at="0 -4.06 -7.5" size="6.4 8 11" color="#5aae66" trim="#b98460"/>
    <node name="path_to28_0" at="0 0 -16" width="2.2"/>
    <node name="path_to28_1" at="0 0 -2"/>
  </node>

  <!-- Off the fourth ledge. -->
  <node name="approach29" at="16 0 109" turn="90">
    <scene file="../puzzles/29-pilot-boat.xml"/>
    <node name="puzzlegate" at="0 0 -4"/>
    <node name="marker_gate29" at="0 0 -9"/>
    <node name="spur" shape="box" at="0 -4.06 -7.5" size="6.4 8 11" color="#5aae66" trim="#b98460"/>
    <node name="path_to29_0" at="0 0 -16" width="2.2"/>
    <node name="path_to29_1" at="0 0 -2"/>
  </node>

  <!-- Off the last ledge. -->
  <node name="approach30" at="-16 0 131" turn="-90">
    <scene file="../puzzles/30-soapbox.xml"/>
    <node name="puzzlegate" at="0 0 -4"/>
    <node name="marker_gate30" at="0 0 -9"/>
    <node name="spur" shape="box" at="0 -4.06 -7.5" size="6.4 8 11" color="#5aae66" trim="#b98460"/>
    <node name="path_to30_0" at="0 0 -16" width="2.2"/>
    <node name="path_to30_1" at="0 0 -2"/>
  </node>

  <!-- The way to the river's source. -->
  <node name="causeway" shape="box" at="15 -3.04 137.5" size="5 6 20" turn="63" color="#5aae66" trim="#b98460"/>
  <node name="source_ledge" shape="cylinder" at="31 -6 145" size="22 12 18" color="#6cbf62" trim="#c99a6e"/>
  <node name="source_gate" at="15 0 137.5" turn="63">
    <node name="forcefield_source_fixed" at="0 2.2 -0.4" size="4.4 4.4 0.4" unless="gorgedone"/>
    <node name="invisible_wall" shape="box" at="0 10 0.2" size="22 60 0.4" unless="gorgedone"/>
    <node name="gatepost" shape="cylinder" at="-4.3 -3 0" size="4.4 18 4" color="#5aae66" trim="#c99a6e"/>
    <node name="gatepost" shape="cylinder" at="4.3 -3 0" size="4.4 18 4" color="#5aae66" trim="#c99a6e"/>
  </node>

  <!-- The source: Worf's pipe fouls it, until Osei is used here. -->
  <node name="marker_source" at="27 0 144" turn="90"/>
  <node name="trigger_source_osei" at="31 2 145" size="18 6 16"/>
  <node name="basin" at="34.5 0 145">
    <node name="water" at="0 0.1 0" size="6 0.24 7" unless="fouled"/>
    <node name="water_polluted" at="0 0.1 0" size="6 0.24 7" when="fouled"/>
    <node name="kerb" shape="box" at="0 0.12 -3.5" size="6.6 0.4 0.6" color="#c99a6e"/>
    <node name="kerb" shape="box" at="0 0.12 3.5" size="6.6 0.4 0.6" color="#c99a6e"/>
    <node name="kerb" shape="box" at="-3 0.12 0" size="0.6 0.4 6.4" color="#c99a6e"/>
    <node name="kerb" shape="box" at="3 0.12 0" size="0.6 0.4 6.4" color="#c99a6e"/>
  </node>
  <node name="source_things" at="31 0 145">
    <node name="prop_pipe" at="7 0 0" turn="-90" when="fouled"/>
    <node name="prop_spring_head" at="6.6 0 0" turn="-90" scale="1.3" unless="fouled"/>
    <node name="prop_barrel" at="2 0 5.6" when="fouled"/>
    <node name="prop_barrel" at="1 0 6.2" turn="40" when="fouled"/>
    <node name="prop_banner" at="3 0 -5.6" turn="-90" when="fouled"/>
    <node name="prop_tree_dead" at="-2 0 6.6" when="fouled"/>
    <node name="forest_blossom" at="-2 0 6.6" unless="fouled"/>
    <node name="prop_lilypad" at="2.6 0.24 2" unless="fouled"/>
    <node name="prop_reeds" at="1 0 -4.6"/>
    <node name="prop_boulder" at="6.6 0 -5"/>
    <node name="prop_rock" at="6 0 5.4"/>
  </node>
  <node name="crag" shape="cylinder" at="46 -1 146" size="10 26 10" color="#5aae66" trim="#b98460"/>
  <node name="forest_pine" at="46 12 146" scale="1.4"/>
  <node name="crag" shape="cylinder" at="41 -3 153" size="6 22 6" color="#5aae66" trim="#c99a6e"/>
  <node name="forest_pine" at="41 8 153"/>
</level>
