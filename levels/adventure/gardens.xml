<!-- The ancients' gardens, where Deme is kept: puzzles 6 to 10, about a parterre and a fountain. -->
<level version="1">
  <node name="themezone_past" at="0 0 79" size="124 40 154" title="place.gardens" color="#a3cf5a" trim="#e3b878"/>

  <!-- The head plaza. -->
  <node name="neck" shape="box" at="0 -6.98 0" size="8 14 10" color="#8cc456" trim="#d8a868"/>
  <node name="plaza" shape="box" at="0 -7.95 11" size="22 16 17" color="#a3cf5a" trim="#e3b878"/>
  <node name="gateway" shape="box" at="0 -5.02 26" size="6 10 16" color="#8cc456" trim="#d8a868"/>
  <node name="waystone_gardens" at="-4.5 0.05 7" turn="90" title="place.gardens"/>
  <node name="marker_gardens" at="0 0.05 9"/>
  <node name="prop_shrine" at="7.5 0.05 12" turn="-90"/>
  <node name="decor_deme" model="game:assets/models/parts/deme.glb" at="7.5 1.5 12" scale="1.8" unless="tookdeme"/>
  <node name="marker_shrine_gardens" at="3 0.05 12" turn="90"/>
  <node name="npc_ploo_still_gardens" at="4 0.05 15.5" turn="-140" color="#b58cff" when="gardensopen" unless="gardensdone"/>
  <node name="plaza_things" at="0 0.05 11">
    <node name="forest_blossom" at="-8.5 0 6"/>
    <node name="prop_bench" at="-8 0 1.6" turn="90"/>
    <node name="prop_sunflower" at="-9.6 0 -1" turn="90"/>
    <node name="prop_sunflower" at="-9.4 0 -2" turn="80" scale="0.8"/>
    <node name="prop_bush_berry" at="-8 0 -6.4"/>
    <node name="prop_bush_berry" at="8 0 -6.4"/>
    <node name="prop_lantern" at="9.6 0 -4.6" turn="-90"/>
    <node name="prop_basket_fruit" at="8 0 -3.4"/>
    <node name="prop_sunflower" at="9.6 0 6.6" turn="200"/>
  </node>

  <!-- The gate. An unseen wall stops a leap round it or over it. -->
  <node name="forcefield_gardens_fixed" at="0 2.2 23.6" size="4.4 4.4 0.4" unless="gardensopen"/>
  <node name="invisible_wall" shape="box" at="0 10 24.2" size="36 60 0.4" unless="gardensopen"/>
  <node name="gatepost" shape="box" at="-4.6 -3 24" size="5 17 4.4" color="#8cc456" trim="#f0dcb0"/>
  <node name="gatepost" shape="box" at="4.6 -3 24" size="5 17 4.4" color="#8cc456" trim="#f0dcb0"/>
  <node name="gate_top" at="0 5.5 24">
    <node name="forest_fruit" at="-4.6 0 0" scale="0.8"/>
    <node name="forest_fruit" at="4.6 0 0" scale="0.8"/>
  </node>

  <!-- A formal garden: a walk under bunting, a parterre, and a cross walk with a fountain. -->
  <node name="walk" shape="box" at="0 -4.04 58" size="6 8 52" color="#8cc456" trim="#d8a868"/>
  <node name="parterre" shape="box" at="0 -5 52" size="20 10 20" color="#a3cf5a" trim="#e3b878"/>
  <node name="fountain_court" shape="box" at="0 -6 86" size="24 12 18" color="#a3cf5a" trim="#e3b878"/>
  <node name="cross_walk" shape="box" at="0 -4.03 88" size="6 8 80" turn="90" color="#8cc456" trim="#d8a868"/>
  <node name="arbour" shape="box" at="-43 -5 88" size="14 10 12" color="#a3cf5a" trim="#e3b878"/>
  <node name="arbour" shape="box" at="43 -6 88" size="14 12 12" color="#a3cf5a" trim="#e3b878"/>
  <node name="path_walk_0" at="0 0 -3" width="3"/>
  <node name="path_walk_1" at="0 0 9"/>
  <node name="path_walk_2" at="0 0 52"/>
  <node name="path_walk_3" at="0 0 80"/>
  <node name="path_walk_4" at="-4 0 84"/>
  <node name="path_walk_5" at="-4 0 88"/>
  <node name="path_walk_6" at="0 0 92"/>
  <node name="path_walk_7" at="4 0 88"/>
  <node name="path_walk_8" at="4 0 84"/>
  <node name="path_walk_9" at="0 0 80"/>
  <node name="path_left_0" at="4 0 88" width="2.4"/>
  <node name="path_left_1" at="43 0 88"/>
  <node name="path_right_0" at="-4 0 88" width="2.4"/>
  <node name="path_right_1" at="-43 0 88"/>
  <node name="garlands" at="0 0 0">
    <node name="prop_bunting" at="0 0 38" scale="0.8"/>
    <node name="prop_bunting" at="0 0 66" scale="0.8"/>
    <node name="prop_bush_berry" at="-2.4 0 72" turn="90"/>
    <node name="prop_bush_berry" at="2.4 0 72" turn="90"/>
  </node>
  <node name="parterre_beds" at="0 0 52">
    <node name="decor_bed" shape="box" at="-5 0.1 -4" size="3.4 0.3 1.4" color="#8a5c3c"/>
    <node name="prop_flower_violet" at="-6.1 0.25 -4" turn="180" scale="2"/>
    <node name="prop_flower_violet" at="-5 0.25 -4" turn="180" scale="2"/>
    <node name="prop_flower_violet" at="-3.9 0.25 -4" turn="180" scale="2"/>
    <node name="decor_bed" shape="box" at="5 0.1 -4" size="3.4 0.3 1.4" color="#8a5c3c"/>
    <node name="prop_flower_yellow" at="3.9 0.25 -4" turn="180" scale="2"/>
    <node name="prop_flower_yellow" at="5 0.25 -4" turn="180" scale="2"/>
    <node name="prop_flower_yellow" at="6.1 0.25 -4" turn="180" scale="2"/>
    <node name="decor_bed" shape="box" at="-5 0.1 4" size="3.4 0.3 1.4" color="#8a5c3c"/>
    <node name="prop_sunflower" at="-6.1 0.25 4" turn="180" scale="0.9"/>
    <node name="prop_sunflower" at="-5 0.25 4" turn="180" scale="0.9"/>
    <node name="prop_sunflower" at="-3.9 0.25 4" turn="180" scale="0.9"/>
    <node name="decor_bed" shape="box" at="5 0.1 4" size="3.4 0.3 1.4" color="#8a5c3c"/>
    <node name="prop_sunflower" at="3.9 0.25 4" turn="180" scale="0.9"/>
    <node name="prop_sunflower" at="5 0.25 4" turn="180" scale="0.9"/>
    <node name="prop_sunflower" at="6.1 0.25 4" turn="180" scale="0.9"/>
    <node name="forest_blossom" at="-8 0 8"/>
    <node name="forest_blossom" at="8 0 8"/>
    <node name="prop_bush_berry" at="-8 0 -8"/>
    <node name="prop_bush_berry" at="8 0 -8"/>
    <node name="prop_wheelbarrow" at="4.4 0 -7" turn="50"/>
    <node name="npc_ancient_still_gardener" at="-4 0 -6.6" turn="120" color="#7fd06a"/>
  </node>
  <node name="court" at="0 0 86">
    <node name="prop_fountain" at="0 0 0"/>
    <node name="prop_statue_square" at="-7 0 6.6" turn="160"/>
    <node name="prop_statue_square" at="7 0 6.6" turn="200"/>
    <node name="forest_fruit" at="-9.6 0 -6.6"/>
    <node name="forest_fruit" at="9.6 0 -6.6"/>
    <node name="prop_bench" at="-6 0 -6.6" turn="30"/>
    <node name="prop_bench" at="6 0 -6.6" turn="-30"/>
    <node name="prop_bush_berry" at="-10 0 7"/>
    <node name="prop_bush_berry" at="10 0 7"/>
    <node name="prop_fence_square" at="16 0 -0.4"/>
    <node name="prop_fence_square" at="18 0 -0.4"/>
    <node name="prop_fence_square" at="20 0 -0.4"/>
    <node name="prop_fence_square" at="-20 0 -0.4"/>
    <node name="prop_fence_square" at="-18 0 -0.4"/>
    <node name="prop_fence_square" at="-16 0 -0.4"/>
    <node name="prop_lantern" at="28 0 -0.4"/>
    <node name="prop_lantern" at="-28 0 -0.4"/>
  </node>
  <node name="potting_shed" at="43 0 88">
    <node name="prop_house_square" at="4 0 -2.6" turn="-60" scale="0.9"/>
    <node name="prop_barrel" at="0.4 0 -4.4"/>
    <node name="prop_sacks" at="-1 0 -4.6"/>
    <node name="prop_sunflower" at="5.6 0 3.6" turn="200"/>
    <node name="prop_sunflower" at="4.6 0 4.2" turn="180" scale="0.8"/>
  </node>
  <node name="fruit_arbour" at="-43 0 88">
    <node name="forest_fruit" at="-4.6 0 -3.6" scale="1.2"/>
    <node name="prop_basket_fruit" at="-2.4 0 -3"/>
    <node name="prop_basket_fruit" at="-1.6 0 -3.8" turn="50"/>
    <node name="prop_bench" at="-5 0 1" turn="90"/>
    <node name="prop_bush_berry" at="-5 0 4"/>
    <node name="prop_scaffold" at="1.6 0 -4" scale="0.8"/>
  </node>

  <!-- Left of the parterre. -->
  <node name="approach06" at="16 0 52" turn="90">
    <scene file="../puzzles/06-up-up-and-away.xml"/>
    <node name="puzzlegate" at="0 0 -4"/>
    <node name="marker_gate06" at="0 0 -9"/>
    <node name="spur" shape="box" at="0 -4.06 -5" size="6.4 8 6" color="#8cc456" trim="#d8a868"/>
    <node name="path_to06_0" at="0 0 -16" width="2.2"/>
    <node name="path_to06_1" at="0 0 -2"/>
  </node>

  <!-- Right of the parterre. -->
  <node name="approach07" at="-16 0 52" turn="-90">
    <scene file="../puzzles/07-combination-is-key.xml"/>
    <node name="puzzlegate" at="0 0 -4"/>
    <node name="marker_gate07" at="0 0 -9"/>
    <node name="spur" shape="box" at="0 -4.06 -5" size="6.4 8 6" color="#8cc456" trim="#d8a868"/>
    <node name="path_to07_0" at="0 0 -16" width="2.2"/>
    <node name="path_to07_1" at="0 0 -2"/>
  </node>

  <!-- Beyond the potting shed. -->
  <node name="approach08" at="43 0 104">
    <scene file="../puzzles/08-sinusoid.xml"/>
    <node name="puzzlegate" at="0 0 -4"/>
    <node name="marker_gate08" at="0 0 -9"/>
    <node name="spur" shape="box" at="0 -4.06 -6.5" size="6.4 8 9" color="#8cc456" trim="#d8a868"/>
    <node name="path_to08_0" at="0 0 -16" width="2.2"/>
    <node name="path_to08_1" at="0 0 -2"/>
  </node>

  <!-- Beyond the arbour. -->
  <node name="approach09" at="-43 0 104">
    <scene file="../puzzles/09-round-and-round.xml"/>
    <node name="puzzlegate" at="0 0 -4"/>
    <node name="marker_gate09" at="0 0 -9"/>
    <node name="spur" shape="box" at="0 -4.06 -6.5" size="6.4 8 9" color="#8cc456" trim="#d8a868"/>
    <node name="path_to09_0" at="0 0 -16" width="2.2"/>
    <node name="path_to09_1" at="0 0 -2"/>
  </node>

  <!-- Behind the fountain. -->
  <node name="approach10" at="0 0 104">
    <scene file="../puzzles/10-the-one-that-was-never-made.xml"/>
    <node name="puzzlegate" at="0 0 -4"/>
    <node name="marker_gate10" at="0 0 -9"/>
    <node name="spur" shape="box" at="0 -4.06 -6.5" size="6.4 8 9" color="#8cc456" trim="#d8a868"/>
    <node name="path_to10_0" at="0 0 -12" width="2.2"/>
    <node name="path_to10_1" at="0 0 -2"/>
  </node>
</level>
