<!-- The ancients' waterworks, where Osei is kept: puzzles 21 to 25, along a canal and round a reservoir. -->
<level version="1">
  <node name="themezone_past" at="0 0 79" size="124 40 154" title="place.waterworks" color="#a3cf5a" trim="#e3b878"/>

  <!-- The head plaza. -->
  <node name="neck" shape="box" at="0 -6.98 0" size="8 14 10" color="#e8d8b0" trim="#d8c49a"/>
  <node name="plaza" shape="box" at="0 -7.95 11" size="22 16 17" color="#a3cf5a" trim="#e3b878"/>
  <node name="gateway" shape="box" at="0 -5.02 26" size="6 10 16" color="#e8d8b0" trim="#d8c49a"/>
  <node name="waystone_waterworks" at="-4.5 0.05 7" turn="90" title="place.waterworks"/>
  <node name="marker_waterworks" at="0 0.05 9"/>
  <node name="prop_shrine" at="7.5 0.05 12" turn="-90"/>
  <node name="decor_osei" model="game:assets/models/parts/osei.glb" at="7.5 1.5 12" scale="1.8" unless="tookosei"/>
  <node name="marker_shrine_waterworks" at="3 0.05 12" turn="90"/>
  <node name="npc_ploo_still_waterworks" at="4 0.05 15.5" turn="-140" color="#b58cff" when="journey2" unless="waterworksdone"/>
  <node name="plaza_things" at="0 0.05 11">
    <node name="prop_fountain" at="-7 0 4"/>
    <node name="prop_reeds" at="-9.6 0 0.4"/>
    <node name="forest_palm" at="-9 0 -6"/>
    <node name="forest_palm" at="9 0 -6" turn="90"/>
    <node name="prop_barrel" at="9.4 0 6.6"/>
    <node name="prop_barrel" at="8.4 0 7" turn="30" scale="0.8"/>
    <node name="prop_lantern" at="9.6 0 -4.6" turn="-90"/>
  </node>

  <!-- The gate. An unseen wall stops a leap round it or over it. -->
  <node name="forcefield_waterworks_fixed" at="0 2.2 23.6" size="4.4 4.4 0.4" unless="waterworksopen"/>
  <node name="invisible_wall" shape="box" at="0 10 24.2" size="36 60 0.4" unless="waterworksopen"/>
  <node name="gatepost" shape="box" at="-4.6 -3 24" size="5 17 4.4" color="#e8d8b0" trim="#7fc4c0"/>
  <node name="gatepost" shape="box" at="4.6 -3 24" size="5 17 4.4" color="#e8d8b0" trim="#7fc4c0"/>
  <node name="gate_top" at="0 5.5 24">
    <node name="forest_palm" at="-4.6 0 0" scale="0.8"/>
    <node name="forest_palm" at="4.6 0 0" turn="90" scale="0.8"/>
  </node>

  <!-- A quay with a canal down one side, and a reservoir half-way along. -->
  <node name="quay" shape="box" at="2 -6 52" size="12 12 40" color="#a3cf5a" trim="#e3b878"/>
  <node name="quay" shape="box" at="2 -7 121" size="12 14 38" color="#a3cf5a" trim="#e3b878"/>
  <node name="reservoir" shape="box" at="8 -7.98 87" size="26 16 18" color="#a3cf5a" trim="#e3b878"/>
  <node name="sluice" shape="box" at="0 -1.03 75" size="4 2 10" color="#e8d8b0" trim="#d8c49a"/>
  <node name="sluice" shape="box" at="0 -1.03 99" size="4 2 10" color="#e8d8b0" trim="#d8c49a"/>
  <node name="pier" shape="box" at="28 -4.03 91" size="6 8 16" turn="90" color="#e8d8b0" trim="#d8c49a"/>
  <node name="pump_yard" shape="box" at="40 -7 91" size="14 14 10" color="#a3cf5a" trim="#e3b878"/>
  <node name="path_quay_0" at="0 0 -3" width="3"/>
  <node name="path_quay_1" at="0 0 9"/>
  <node name="path_quay_2" at="0 0 133"/>
  <node name="path_pier_0" at="0 0 91" width="2.4"/>
  <node name="path_pier_1" at="40 0 91"/>
  <node name="basin" at="5 0 52">
    <node name="water" at="0 0.1 0" size="3.4 0.24 30"/>
    <node name="kerb" shape="box" at="0 0.12 -15" size="4 0.4 0.6" color="#7fc4c0"/>
    <node name="kerb" shape="box" at="0 0.12 15" size="4 0.4 0.6" color="#7fc4c0"/>
    <node name="kerb" shape="box" at="-1.7 0.12 0" size="0.6 0.4 29.4" color="#7fc4c0"/>
    <node name="kerb" shape="box" at="1.7 0.12 0" size="0.6 0.4 29.4" color="#7fc4c0"/>
  </node>
  <node name="basin" at="5 0 119">
    <node name="water" at="0 0.1 0" size="3.4 0.24 24"/>
    <node name="kerb" shape="box" at="0 0.12 -12" size="4 0.4 0.6" color="#7fc4c0"/>
    <node name="kerb" shape="box" at="0 0.12 12" size="4 0.4 0.6" color="#7fc4c0"/>
    <node name="kerb" shape="box" at="-1.7 0.12 0" size="0.6 0.4 23.4" color="#7fc4c0"/>
    <node name="kerb" shape="box" at="1.7 0.12 0" size="0.6 0.4 23.4" color="#7fc4c0"/>
  </node>
  <node name="basin" at="11 0.02 83.6">
    <node name="water" at="0 0.1 0" size="14 0.24 7"/>
    <node name="kerb" shape="box" at="0 0.12 -3.5" size="14.6 0.4 0.6" color="#7fc4c0"/>
    <node name="kerb" shape="box" at="0 0.12 3.5" size="14.6 0.4 0.6" color="#7fc4c0"/>
    <node name="kerb" shape="box" at="-7 0.12 0" size="0.6 0.4 6.4" color="#7fc4c0"/>
    <node name="kerb" shape="box" at="7 0.12 0" size="0.6 0.4 6.4" color="#7fc4c0"/>
  </node>
  <node name="lower_canal" at="5 0 52">
    <node name="prop_spring_head" at="0 0 17" turn="180"/>
    <node name="prop_lilypad" at="0 0.24 -10"/>
    <node name="prop_lilypad" at="0.4 0.24 2" turn="90"/>
    <node name="prop_rowboat" at="0 0.1 -4" scale="0.8"/>
    <node name="prop_reeds" at="1 0 9"/>
    <node name="prop_reeds" at="0.8 0 -13"/>
    <node name="forest_palm" at="1 0 -18"/>
    <node name="prop_pillar" at="-7.6 0 6" scale="0.8"/>
    <node name="prop_pillar" at="-7.6 0 14" scale="0.8"/>
    <node name="prop_pillar" at="-7.6 0 -14" scale="0.8"/>
  </node>
  <node name="reservoir_things" at="11 0.02 84">
    <node name="prop_fountain" at="0 0 -0.4" scale="1.3"/>
    <node name="prop_lilypad" at="-4 0.26 1"/>
    <node name="prop_lilypad" at="4.6 0.26 -1" turn="70" scale="1.3"/>
    <node name="prop_reeds" at="6 0 2"/>
    <node name="prop_tower_square" at="7.6 0 9.8" turn="180" scale="0.7"/>
    <node name="forest_palm" at="-4 0 10.4"/>
    <node name="prop_bench" at="1 0 10.4" turn="180"/>
    <node name="npc_ancient_still_plumber" at="-7.6 0 4.4" turn="-120" color="#4fb0e0"/>
  </node>
  <node name="sluice_bridges" at="0 0 0">
    <node name="prop_bridge_square" at="0 0 75" scale="0.8"/>
    <node name="prop_bridge_square" at="0 0 99" scale="0.8"/>
  </node>
  <node name="upper_canal" at="5 0 119">
    <node name="prop_spring_head" at="0 0 14" turn="180"/>
    <node name="prop_lilypad" at="0 0.24 -6"/>
    <node name="prop_lilypad" at="0 0.24 5" turn="90"/>
    <node name="prop_reeds" at="1 0 0"/>
    <node name="forest_palm" at="1 0 -15"/>
    <node name="prop_pillar" at="-7.6 0 -8" scale="0.8"/>
    <node name="prop_pillar" at="-7.6 0 2" scale="0.8"/>
    <node name="prop_tower_square" at="-4 0 18.6" turn="180"/>
  </node>
  <node name="pump" at="40 0 91">
    <node name="prop_well" at="4.6 0 0" turn="-90"/>
    <node name="prop_barrel" at="5.4 0 3"/>
    <node name="prop_barrel" at="4.6 0 -3.2"/>
    <node name="prop_reeds" at="5.8 0 -2.6"/>
  </node>

  <!-- Off the lower quay. -->
  <node name="approach21" at="-16 0 45" turn="-90">
    <scene file="../puzzles/21-finders-keepers.xml"/>
    <node name="puzzlegate" at="0 0 -4"/>
    <node name="marker_gate21" at="0 0 -9"/>
    <node name="spur" shape="box" at="0 -4.06 -7.5" size="6.4 8 11" color="#e8d8b0" trim="#d8c49a"/>
    <node name="path_to21_0" at="0 0 -16" width="2.2"/>
    <node name="path_to21_1" at="0 0 -2"/>
  </node>

  <!-- Off the reservoir. -->
  <node name="approach22" at="-16 0 89" turn="-90">
    <scene file="../puzzles/22-the-other-end.xml"/>
    <node name="puzzlegate" at="0 0 -4"/>
    <node name="marker_gate22" at="0 0 -9"/>
    <node name="spur" shape="box" at="0 -4.06 -7.5" size="6.4 8 11" color="#e8d8b0" trim="#d8c49a"/>
    <node name="path_to22_0" at="0 0 -16" width="2.2"/>
    <node name="path_to22_1" at="0 0 -2"/>
  </node>

  <!-- Back from the pump. -->
  <node name="approach23" at="40 0 77" turn="180">
    <scene file="../puzzles/23-out-of-step.xml"/>
    <node name="puzzlegate" at="0 0 -4"/>
    <node name="marker_gate23" at="0 0 -9"/>
    <node name="spur" shape="box" at="0 -4.06 -6.5" size="6.4 8 9" color="#e8d8b0" trim="#d8c49a"/>
    <node name="path_to23_0" at="0 0 -14" width="2.2"/>
    <node name="path_to23_1" at="0 0 -2"/>
  </node>

  <!-- On from the pump. -->
  <node name="approach24" at="40 0 104">
    <scene file="../puzzles/24-send-it-ahead.xml"/>
    <node name="puzzlegate" at="0 0 -4"/>
    <node name="marker_gate24" at="0 0 -9"/>
    <node name="spur" shape="box" at="0 -4.06 -6.5" size="6.4 8 9" color="#e8d8b0" trim="#d8c49a"/>
    <node name="path_to24_0" at="0 0 -13" width="2.2"/>
    <node name="path_to24_1" at="0 0 -2"/>
  </node>

  <!-- Off the upper quay. -->
  <node name="approach25" at="-16 0 133" turn="-90">
    <scene file="../puzzles/25-leapfrog.xml"/>
    <node name="puzzlegate" at="0 0 -4"/>
    <node name="marker_gate25" at="0 0 -9"/>
    <node name="spur" shape="box" at="0 -4.06 -7.5" size="6.4 8 11" color="#e8d8b0" trim="#d8c49a"/>
    <node name="path_to25_0" at="0 0 -16" width="2.2"/>
    <node name="path_to25_1" at="0 0 -2"/>
  </node>
</level>
