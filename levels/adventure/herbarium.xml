<!-- The ancients' herbarium, where Acea is kept: puzzles 36 to 40, off a zigzag of herb beds. -->
<level version="1">
  <node name="themezone_past" at="0 0 79" size="124 40 154" title="place.herbarium" color="#9ccb56" trim="#e0b070"/>

  <!-- The head plaza. -->
  <node name="neck" shape="box" at="0 -6.98 0" size="8 14 10" color="#7ab552" trim="#d29c60"/>
  <node name="plaza" shape="box" at="0 -7.95 11" size="22 16 17" color="#9ccb56" trim="#e0b070"/>
  <node name="gateway" shape="box" at="0 -5.02 26" size="6 10 16" color="#7ab552" trim="#d29c60"/>
  <node name="waystone_herbarium" at="-4.5 0.05 7" turn="90" title="place.herbarium"/>
  <node name="marker_herbarium" at="0 0.05 9"/>
  <node name="prop_shrine" at="7.5 0.05 12" turn="-90"/>
  <node name="decor_acea" model="game:assets/models/parts/acea.glb" at="7.5 1.5 12" scale="1.8" unless="tookacea"/>
  <node name="marker_shrine_herbarium" at="3 0.05 12" turn="90"/>
  <node name="npc_ploo_still_herbarium" at="4 0.05 15.5" turn="-140" color="#b58cff" when="journey3" unless="herbariumdone"/>
  <node name="plaza_things" at="0 0.05 11">
    <node name="decor_bed" shape="box" at="-7.6 0.1 2" turn="90" size="3.4 0.3 1.4" color="#8a5c3c"/>
    <node name="prop_flower_violet" at="-7.6 0.25 3.1" turn="180" scale="2"/>
    <node name="prop_flower_violet" at="-7.6 0.25 2" turn="180" scale="2"/>
    <node name="prop_flower_violet" at="-7.6 0.25 0.9" turn="180" scale="2"/>
    <node name="forest_blossom" at="-8.6 0 6.4"/>
    <node name="prop_mushrooms" at="-9 0 -6" scale="5"/>
    <node name="prop_mushrooms" at="-7.6 0 -6.6" turn="70" scale="3"/>
    <node name="prop_bush_berry" at="8.6 0 -6"/>
    <node name="prop_lantern" at="9.6 0 -4.6" turn="-90"/>
    <node name="prop_fern" at="9 0 6.6"/>
  </node>

  <!-- The gate. An unseen wall stops a leap round it or over it. -->
  <node name="forcefield_herbarium_fixed" at="0 2.2 23.6" size="4.4 4.4 0.4" unless="herbariumopen"/>
  <node name="invisible_wall" shape="box" at="0 10 24.2" size="36 60 0.4" unless="herbariumopen"/>
  <node name="gatepost" shape="box" at="-4.6 -3 24" size="5 17 4.4" color="#7ab552" trim="#b9a0d8"/>
  <node name="gatepost" shape="box" at="4.6 -3 24" size="5 17 4.4" color="#7ab552" trim="#b9a0d8"/>
  <node name="gate_top" at="0 5.5 24">
    <node name="forest_blossom" at="-4.6 0 0" scale="0.8"/>
    <node name="forest_blossom" at="4.6 0 0" scale="0.8"/>
  </node>

  <!-- Square beds set corner to corner, with a great tree at the end. -->
  <node name="causeway" shape="box" at="-1.5 -3.05 37" size="5 6 10" turn="-17" color="#7ab552" trim="#d29c60"/>
  <node name="bed" shape="box" at="-3 -5 45" size="14 10 14" turn="45" color="#9ccb56" trim="#e0b070"/>
  <node name="walk" shape="box" at="0 -2.04 56" size="4.6 4 11" turn="15" color="#7ab552" trim="#d29c60"/>
  <node name="bed" shape="box" at="3 -7 67" size="14 14 14" turn="45" color="#9ccb56" trim="#e0b070"/>
  <node name="walk" shape="box" at="0 -2.04 78" size="4.6 4 11" turn="-15" color="#7ab552" trim="#d29c60"/>
  <node name="bed" shape="box" at="-3 -6 89" size="14 12 14" turn="45" color="#9ccb56" trim="#e0b070"/>
  <node name="walk" shape="box" at="0 -2.04 100" size="4.6 4 11" turn="15" color="#7ab552" trim="#d29c60"/>
  <node name="bed" shape="box" at="3 -5 111" size="14 10 14" turn="45" color="#9ccb56" trim="#e0b070"/>
  <node name="walk" shape="box" at="0 -2.04 122" size="4.6 4 11" turn="-15" color="#7ab552" trim="#d29c60"/>
  <node name="bed" shape="box" at="-3 -7 133" size="14 14 14" turn="45" color="#9ccb56" trim="#e0b070"/>
  <node name="tree_bed" shape="box" at="-3 -8.7 144" size="10 18 10" turn="45" color="#7ab552" trim="#d29c60"/>
  <node name="path_walk_0" at="0 0 -3" width="2.4"/>
  <node name="path_walk_1" at="0 0 9"/>
  <node name="path_walk_2" at="0 0 32"/>
  <node name="path_walk_3" at="-3 0 45"/>
  <node name="path_walk_4" at="3 0 67"/>
  <node name="path_walk_5" at="-3 0 89"/>
  <node name="path_walk_6" at="3 0 111"/>
  <node name="path_walk_7" at="-3 0 133"/>
  <node name="violets" at="-3 0 45">
    <node name="decor_bed" shape="box" at="-4.4 0.1 2.6" turn="-45" size="3.4 0.3 1.4" color="#8a5c3c"/>
    <node name="prop_flower_violet" at="-5.2 0.25 1.8" turn="180" scale="2"/>
    <node name="prop_flower_violet" at="-4.4 0.25 2.6" turn="180" scale="2"/>
    <node name="prop_flower_violet" at="-3.6 0.25 3.4" turn="180" scale="2"/>
    <node name="decor_bed" shape="box" at="-4.4 0.1 -2.6" turn="45" size="3.4 0.3 1.4" color="#8a5c3c"/>
    <node name="prop_flower_white" at="-5.2 0.25 -1.8" turn="180" scale="2"/>
    <node name="prop_flower_white" at="-4.4 0.25 -2.6" turn="180" scale="2"/>
    <node name="prop_flower_white" at="-3.6 0.25 -3.4" turn="180" scale="2"/>
    <node name="forest_blossom" at="-7.6 0 0"/>
    <node name="prop_wheelbarrow" at="3.6 0 -3.6" turn="40"/>
  </node>
  <node name="toadstools" at="3 0 67" turn="180">
    <node name="prop_mushrooms" at="-5 0 0" scale="9"/>
    <node name="prop_mushrooms" at="-3.6 0 3.6" turn="90" scale="5"/>
    <node name="prop_mushrooms" at="-3.4 0 -3.6" turn="200" scale="6"/>
    <node name="prop_stump" at="-7.4 0 0.6"/>
    <node name="prop_fern" at="3.6 0 -3.6" scale="1.6"/>
  </node>
  <node name="drying_house" at="-3 0 89">
    <node name="prop_house_square" at="-5.4 0 0" turn="90" scale="0.9"/>
    <node name="prop_desk" at="-3 0 -4.2" turn="45"/>
    <node name="prop_book_pile" at="-2.4 0 5"/>
    <node name="npc_ancient_still_herbalist" at="-1.8 0 -2.6" turn="100" color="#b58cff"/>
  </node>
  <node name="dry_bed" at="3 0 111" turn="180">
    <node name="decor_bed" shape="box" at="-4.4 0.1 2.6" turn="-45" size="3.4 0.3 1.4" color="#8a5c3c"/>
    <node name="prop_sunflower" at="-5.2 0.25 1.8" turn="180" scale="0.9"/>
    <node name="prop_sunflower" at="-4.4 0.25 2.6" turn="180" scale="0.9"/>
    <node name="prop_sunflower" at="-3.6 0.25 3.4" turn="180" scale="0.9"/>
    <node name="prop_cactus" at="-4 0 -3"/>
    <node name="prop_cactus" at="-6 0 -1.4" turn="60" scale="1.4"/>
    <node name="forest_palm" at="-7.6 0 0.6"/>
    <node name="prop_rock" at="3.6 0 -3.6" scale="0.7"/>
  </node>
  <node name="seat" at="-3 0 133">
    <node name="decor_bed" shape="box" at="-4.4 0.1 -2.6" turn="45" size="3.4 0.3 1.4" color="#8a5c3c"/>
    <node name="prop_flower_yellow" at="-5.2 0.25 -1.8" turn="180" scale="2"/>
    <node name="prop_flower_yellow" at="-4.4 0.25 -2.6" turn="180" scale="2"/>
    <node name="prop_flower_yellow" at="-3.6 0.25 -3.4" turn="180" scale="2"/>
    <node name="prop_bench" at="-5 0 2" turn="120"/>
    <node name="prop_statue_square" at="-7.4 0 0" turn="90" scale="0.8"/>
    <node name="prop_bush_berry" at="3.6 0 4"/>
  </node>
  <node name="great_tree" at="-3 0.3 144">
    <node name="forest_blossom" at="0 0 1" scale="2.8"/>
    <node name="prop_mushrooms" at="-2.6 0 -1" scale="3"/>
    <node name="prop_fern" at="2.6 0 -1"/>
    <node name="prop_lantern" at="-4.6 0 0" turn="90"/>
  </node>

  <!-- Off the first bed. -->
  <node name="approach36" at="16 0 45" turn="90">
    <scene file="../puzzles/36-fresh-air.xml"/>
    <node name="puzzlegate" at="0 0 -4"/>
    <node name="marker_gate36" at="0 0 -9"/>
    <node name="spur" shape="box" at="0 -4.06 -7.5" size="6.4 8 11" color="#7ab552" trim="#d29c60"/>
    <node name="path_to36_0" at="0 0 -19" width="2.2"/>
    <node name="path_to36_1" at="0 0 -2"/>
  </node>

  <!-- Off the second bed. -->
  <node name="approach37" at="-16 0 67" turn="-90">
    <scene file="../puzzles/37-hands-full.xml"/>
    <node name="puzzlegate" at="0 0 -4"/>
    <node name="marker_gate37" at="0 0 -9"/>
    <node name="spur" shape="box" at="0 -4.06 -7.5" size="6.4 8 11" color="#7ab552" trim="#d29c60"/>
    <node name="path_to37_0" at="0 0 -19" width="2.2"/>
    <node name="path_to37_1" at="0 0 -2"/>
  </node>

  <!-- Off the third bed. -->
  <node name="approach38" at="16 0 89" turn="90">
    <scene file="../puzzles/38-window-dressing.xml"/>
    <node name="puzzlegate" at="0 0 -4"/>
    <node name="marker_gate38" at="0 0 -9"/>
    <node name="spur" shape="box" at="0 -4.06 -7.5" size="6.4 8 11" color="#7ab552" trim="#d29c60"/>
    <node name="path_to38_0" at="0 0 -19" width="2.2"/>
    <node name="path_to38_1" at="0 0 -2"/>
  </node>

  <!-- Off the fourth bed. -->
  <node name="approach39" at="-16 0 111" turn="-90">
    <scene file="../puzzles/39-a-thorny-question.xml"/>
    <node name="puzzlegate" at="0 0 -4"/>
    <node name="marker_gate39" at="0 0 -9"/>
    <node name="spur" shape="box" at="0 -4.06 -7.5" size="6.4 8 11" color="#7ab552" trim="#d29c60"/>
    <node name="path_to39_0" at="0 0 -19" width="2.2"/>
    <node name="path_to39_1" at="0 0 -2"/>
  </node>

  <!-- Off the last bed. -->
  <node name="approach40" at="16 0 133" turn="90">
    <scene file="../puzzles/40-an-ounce-of-prevention.xml"/>
    <node name="puzzlegate" at="0 0 -4"/>
    <node name="marker_gate40" at="0 0 -9"/>
    <node name="spur" shape="box" at="0 -4.06 -7.5" size="6.4 8 11" color="#7ab552" trim="#d29c60"/>
    <node name="path_to40_0" at="0 0 -19" width="2.2"/>
    <node name="path_to40_1" at="0 0 -2"/>
  </node>
</level>
