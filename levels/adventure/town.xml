<!-- The ancients' town, alive, where everything is square. ruins.xml keeps the same plan, lot for lot. -->
<level version="1">
  <node name="themezone_past" at="0 0 0" size="68 40 68" title="place.town"/>
  <scene file="town-plan.xml"/>

  <!-- The plaza. -->
  <node name="marker_town" at="0 0.1 0"/>
  <node name="waystone_town" at="-4.5 0.04 -7" title="place.town"/>
  <node name="npc_ploo_still_town" at="2.5 0.04 5" turn="-155" color="#b58cff" unless="gardensopen"/>
  <node name="plaza" shape="box" at="0 -0.08 0" size="19 0.24 19" color="#f3dfb4"/>
  <node name="mosaic" shape="box" at="0 -0.07 0" size="6 0.27 6" color="#5cc4c0"/>
  <node name="mosaic" shape="box" at="0 -0.05 0" size="3 0.3 3" color="#ffd166"/>
  <node name="decor_tile" shape="box" at="-4 -0.07 -4" size="2 0.26 2" color="#6f9be0"/>
  <node name="decor_tile" shape="box" at="-4 -0.07 4" size="2 0.26 2" color="#6f9be0"/>
  <node name="decor_tile" shape="box" at="4 -0.07 -4" size="2 0.26 2" color="#6f9be0"/>
  <node name="decor_tile" shape="box" at="4 -0.07 4" size="2 0.26 2" color="#6f9be0"/>
  <node name="decor_tile" shape="box" at="0 -0.07 -6" size="2 0.26 2" color="#e8b784"/>
  <node name="decor_tile" shape="box" at="0 -0.07 6" size="2 0.26 2" color="#e8b784"/>
  <node name="decor_tile" shape="box" at="6 -0.07 0" size="2 0.26 2" color="#e8b784"/>
  <node name="decor_tile" shape="box" at="-6 -0.07 0" size="2 0.26 2" color="#e8b784"/>

  <!-- The gates. -->
  <node name="gate" at="30 0 0" turn="90">
    <node name="pier" shape="box" at="-3.4 2.4 0" size="1.6 5.2 1.6" color="#f3dfb4"/>
    <node name="pier" shape="box" at="3.4 2.4 0" size="1.6 5.2 1.6" color="#f3dfb4"/>
    <node name="lintel" shape="box" at="0 5.4 0" size="9 0.8 2" color="#f3dfb4"/>
    <node name="cap" shape="box" at="0 6.05 0" size="6 0.5 1.6" color="#4f86e0"/>
    <node name="cap" shape="box" at="0 6.55 0" size="3 0.5 1.2" color="#4f86e0"/>
    <node name="prop_fence_square" at="-5.4 0 0"/>
    <node name="prop_fence_square" at="-7.4 0 0"/>
    <node name="prop_fence_square" at="5.4 0 0"/>
    <node name="prop_fence_square" at="7.4 0 0"/>
  </node>
  <node name="gate" at="0 0 -30" turn="180">
    <node name="pier" shape="box" at="-3.4 2.4 0" size="1.6 5.2 1.6" color="#f3dfb4"/>
    <node name="pier" shape="box" at="3.4 2.4 0" size="1.6 5.2 1.6" color="#f3dfb4"/>
    <node name="lintel" shape="box" at="0 5.4 0" size="9 0.8 2" color="#f3dfb4"/>
    <node name="cap" shape="box" at="0 6.05 0" size="6 0.5 1.6" color="#4f86e0"/>
    <node name="cap" shape="box" at="0 6.55 0" size="3 0.5 1.2" color="#4f86e0"/>
    <node name="prop_fence_square" at="-5.4 0 0"/>
    <node name="prop_fence_square" at="-7.4 0 0"/>
    <node name="prop_fence_square" at="5.4 0 0"/>
    <node name="prop_fence_square" at="7.4 0 0"/>
  </node>
  <node name="gate" at="-30 0 0" turn="270">
    <node name="pier" shape="box" at="-3.4 2.4 0" size="1.6 5.2 1.6" color="#f3dfb4"/>
    <node name="pier" shape="box" at="3.4 2.4 0" size="1.6 5.2 1.6" color="#f3dfb4"/>
    <node name="lintel" shape="box" at="0 5.4 0" size="9 0.8 2" color="#f3dfb4"/>
    <node name="cap" shape="box" at="0 6.05 0" size="6 0.5 1.6" color="#4f86e0"/>
    <node name="cap" shape="box" at="0 6.55 0" size="3 0.5 1.2" color="#4f86e0"/>
    <node name="prop_fence_square" at="-5.4 0 0"/>
    <node name="prop_fence_square" at="-7.4 0 0"/>
    <node name="prop_fence_square" at="5.4 0 0"/>
    <node name="prop_fence_square" at="7.4 0 0"/>
  </node>

  <!-- The bell tower and the pool. -->
  <node name="plinth" shape="box" at="-10 0.05 15" size="7 0.5 7" color="#e8c898"/>
  <node name="prop_tower_square" at="-10 0.3 15" turn="180" scale="1.25"/>
  <node name="pool" at="12 0 15">
    <node name="kerb" shape="box" at="0 0.15 -3.5" size="8 0.7 1" color="#f3dfb4"/>
    <node name="kerb" shape="box" at="0 0.15 3.5" size="8 0.7 1" color="#f3dfb4"/>
    <node name="kerb" shape="box" at="-3.5 0.15 0" size="1 0.7 6" color="#f3dfb4"/>
    <node name="kerb" shape="box" at="3.5 0.15 0" size="1 0.7 6" color="#f3dfb4"/>
    <node name="water" at="0 0.1 0" size="6.2 0.5 6.2"/>
    <node name="prop_shrine" at="0 0.3 0" scale="0.8"/>
    <node name="prop_lilypad" at="-2.2 0.36 -2.2"/>
  </node>

  <!-- Houses, each on a square plinth. -->
  <node name="house" at="-7 0 -14" turn="90">
    <node name="plinth" shape="box" at="0 0 0" size="6.4 0.4 6.4" color="#e8c898"/>
    <node name="prop_house_square" at="0 0.2 0"/>
    <node name="hedge" shape="box" at="-2.3 0.3 3.7" size="1.6 1 0.9" color="#5fb85a" trim="#4f9a4a"/>
    <node name="prop_bench" at="1.8 0 3.7"/>
  </node>
  <node name="house" at="7 0 -14" turn="-90">
    <node name="plinth" shape="box" at="0 0 0" size="6.4 0.4 6.4" color="#e8c898"/>
    <node name="prop_house_square_tall" at="0 0.2 0"/>
    <node name="hedge" shape="box" at="-2.3 0.3 3.7" size="1.6 1 0.9" color="#5fb85a" trim="#4f9a4a"/>
    <node name="prop_sunflower" at="2 0 3.6"/>
    <node name="prop_sunflower" at="2.7 0 3.7" turn="20" scale="0.8"/>
  </node>
  <node name="house" at="-7 0 -24" turn="90">
    <node name="plinth" shape="box" at="0 0 0" size="6.4 0.4 6.4" color="#e8c898"/>
    <node name="prop_house_square_tall" at="0 0.2 0"/>
    <node name="hedge" shape="box" at="-2.3 0.3 3.7" size="1.6 1 0.9" color="#5fb85a" trim="#4f9a4a"/>
  </node>
  <node name="house" at="7 0 -24" turn="-90">
    <node name="plinth" shape="box" at="0 0 0" size="6.4 0.4 6.4" color="#e8c898"/>
    <node name="prop_house_square" at="0 0.2 0"/>
    <node name="hedge" shape="box" at="-2.3 0.3 3.7" size="1.6 1 0.9" color="#5fb85a" trim="#4f9a4a"/>
    <node name="prop_bench" at="1.8 0 3.7"/>
  </node>
  <node name="house" at="-15 0 -7">
    <node name="plinth" shape="box" at="0 0 0" size="6.4 0.4 6.4" color="#e8c898"/>
    <node name="prop_house_square_tall" at="0 0.2 0"/>
    <node name="hedge" shape="box" at="-2.3 0.3 3.7" size="1.6 1 0.9" color="#5fb85a" trim="#4f9a4a"/>
    <node name="prop_sunflower" at="2 0 3.6"/>
    <node name="prop_sunflower" at="2.7 0 3.7" turn="20" scale="0.8"/>
  </node>
  <node name="house" at="15 0 -7">
    <node name="plinth" shape="box" at="0 0 0" size="6.4 0.4 6.4" color="#e8c898"/>
    <node name="prop_house_square" at="0 0.2 0"/>
    <node name="hedge" shape="box" at="-2.3 0.3 3.7" size="1.6 1 0.9" color="#5fb85a" trim="#4f9a4a"/>
  </node>
  <node name="house" at="-25 0 -7">
    <node name="plinth" shape="box" at="0 0 0" size="6.4 0.4 6.4" color="#e8c898"/>
    <node name="prop_house_square" at="0 0.2 0"/>
    <node name="hedge" shape="box" at="-2.3 0.3 3.7" size="1.6 1 0.9" color="#5fb85a" trim="#4f9a4a"/>
    <node name="prop_bench" at="1.8 0 3.7"/>
  </node>
  <node name="house" at="25 0 -7">
    <node name="plinth" shape="box" at="0 0 0" size="6.4 0.4 6.4" color="#e8c898"/>
    <node name="prop_house_square_tall" at="0 0.2 0"/>
    <node name="hedge" shape="box" at="-2.3 0.3 3.7" size="1.6 1 0.9" color="#5fb85a" trim="#4f9a4a"/>
    <node name="prop_sunflower" at="2 0 3.6"/>
    <node name="prop_sunflower" at="2.7 0 3.7" turn="20" scale="0.8"/>
  </node>
  <node name="house" at="-25 0 7" turn="180">
    <node name="plinth" shape="box" at="0 0 0" size="6.4 0.4 6.4" color="#e8c898"/>
    <node name="prop_house_square_tall" at="0 0.2 0"/>
    <node name="hedge" shape="box" at="-2.3 0.3 3.7" size="1.6 1 0.9" color="#5fb85a" trim="#4f9a4a"/>
  </node>
  <node name="house" at="25 0 7" turn="180">
    <node name="plinth" shape="box" at="0 0 0" size="6.4 0.4 6.4" color="#e8c898"/>
    <node name="prop_house_square" at="0 0.2 0"/>
    <node name="hedge" shape="box" at="-2.3 0.3 3.7" size="1.6 1 0.9" color="#5fb85a" trim="#4f9a4a"/>
    <node name="prop_bench" at="1.8 0 3.7"/>
  </node>
  <node name="house" at="-16 0 7" turn="180">
    <node name="plinth" shape="box" at="0 0 0" size="6.4 0.4 6.4" color="#e8c898"/>
    <node name="prop_house_square" at="0 0.2 0"/>
    <node name="hedge" shape="box" at="-2.3 0.3 3.7" size="1.6 1 0.9" color="#5fb85a" trim="#4f9a4a"/>
    <node name="prop_sunflower" at="2 0 3.6"/>
    <node name="prop_sunflower" at="2.7 0 3.7" turn="20" scale="0.8"/>
  </node>
  <node name="house" at="16 0 7" turn="180">
    <node name="plinth" shape="box" at="0 0 0" size="6.4 0.4 6.4" color="#e8c898"/>
    <node name="prop_house_square_tall" at="0 0.2 0"/>
    <node name="hedge" shape="box" at="-2.3 0.3 3.7" size="1.6 1 0.9" color="#5fb85a" trim="#4f9a4a"/>
  </node>

  <!-- Square kitchen gardens. -->
  <node name="garden" at="-15 0 -14">
    <node name="earth" shape="box" at="0 -0.05 0" size="7 0.3 5" color="#8a5434"/>
    <node name="prop_crops" at="-1.7 0.1 -1.4"/>
    <node name="prop_crops" at="-1.7 0.1 0"/>
    <node name="prop_crops" at="-1.7 0.1 1.4"/>
    <node name="prop_crops" at="1.7 0.1 -1.4"/>
    <node name="prop_crops" at="1.7 0.1 0"/>
    <node name="prop_crops" at="1.7 0.1 1.4"/>
  </node>
  <node name="garden" at="15 0 -14">
    <node name="earth" shape="box" at="0 -0.05 0" size="7 0.3 5" color="#8a5434"/>
    <node name="prop_crops" at="-1.7 0.1 -1.4"/>
    <node name="prop_crops" at="-1.7 0.1 0"/>
    <node name="prop_crops" at="-1.7 0.1 1.4"/>
    <node name="prop_crops" at="1.7 0.1 -1.4"/>
    <node name="prop_crops" at="1.7 0.1 0"/>
    <node name="prop_crops" at="1.7 0.1 1.4"/>
  </node>

  <!-- Ploo's class, and the books that she keeps dry in the cave. -->
  <node name="class" at="-20 0 16" turn="90">
    <node name="floor" shape="box" at="0 -0.08 0" size="8 0.24 8" color="#f3dfb4"/>
    <node name="prop_blackboard" at="0 0 -3"/>
    <node name="prop_bookshelf" at="-2.8 0 -3"/>
    <node name="prop_bookshelf" at="2.8 0 -3"/>
    <node name="prop_bench" at="-2 0 0.6" turn="180"/>
    <node name="prop_bench" at="2 0 0.6" turn="180"/>
    <node name="prop_book_pile" at="3 0 -1.6"/>
    <node name="npc_ancient_scholar" at="0 0.04 -1" color="#6fa8ff" title="name.scholar"/>
  </node>
  <node name="prop_bookshelf" at="0 0 28.6" turn="180"/>
  <node name="prop_book_pile" at="-1.2 0 27.4"/>
  <node name="prop_book_pile" at="2.8 0 22.6" turn="40"/>

  <!-- The mason's yard, and the stargazer's terrace. -->
  <node name="prop_blocks" at="21 0 15"/>
  <node name="prop_blocks" at="23.4 0 17" turn="90"/>
  <node name="prop_scaffold" at="20.5 0 20" turn="180"/>
  <node name="prop_blocks" at="17 0 22" scale="0.8"/>
  <node name="terrace" shape="box" at="-15 0.5 -25" size="6 1.4 6" color="#f3dfb4"/>
  <node name="step" shape="box" at="-15 0.2 -21.5" size="3 0.8 1" color="#e8c898"/>
  <node name="prop_telescope" at="-16 1.2 -26" turn="200"/>
  <node name="prop_bunting" at="0 0 -10.5" scale="1.2"/>
  <node name="prop_bunting" at="11 0 0" turn="90" scale="1.2"/>
  <node name="prop_bunting" at="-11 0 0" turn="90" scale="1.2"/>
  <node name="prop_washing" at="15 0 -23"/>

  <!-- Trees, in rows. -->
  <node name="forest_blossom" at="-24 0 -15"/>
  <node name="forest_blossom" at="-24 0 -21"/>
  <node name="forest_blossom" at="24 0 -15"/>
  <node name="forest_blossom" at="24 0 -21"/>
  <node name="forest_blossom" at="14 0 -28"/>
  <node name="forest_blossom" at="-17 0 25"/>
  <node name="forest_blossom" at="-28 0 14"/>
  <node name="forest_blossom" at="28 0 14"/>

  <!-- The townsfolk. -->
  <node name="npc_ancient_mayor" at="-5.6 0.04 3" turn="120" color="#ff9a4d" title="name.mayor"/>
  <node name="npc_ancient_ringer" at="-5.4 0 13" turn="120" color="#ffd23f" title="name.ringer"/>
  <node name="npc_ancient_hewer" at="18.6 0 17.4" turn="-90" color="#d98a4a" title="name.hewer"/>
  <node name="npc_ancient_grower" at="15 0 -17.8" color="#4fd0c0" title="name.grower"/>
  <node name="npc_ancient_cubit" at="-12 0 -20.4" turn="40" color="#8a7bff" title="name.cubit"/>
  <node name="npc_ancient_porter" at="27.4 0 2.4" turn="90" color="#5b9bff" title="name.porter"/>
  <node name="npc_ancient_tiler" at="2.4 0 -26" turn="-90" color="#ff8fb0" title="name.tiler"/>
</level>
