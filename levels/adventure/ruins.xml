<!-- The ancients' town 1,337 years on. Every lot, gate and tree stands where it does in town.xml. -->
<level version="1">
  <node name="themezone_ruins" at="0 0 0" size="68 40 68" title="place.ruins"/>
  <scene file="town-plan.xml"/>

  <!-- The plaza has lost half its paving. -->
  <node name="marker_ruins" at="0 0.1 0"/>
  <node name="waystone_ruins" at="-4.5 0.04 -7" title="place.ruins"/>
  <node name="plaza" shape="box" at="0 -0.08 0" size="12 0.24 10" color="#bcc5d4"/>
  <node name="plaza" shape="box" at="-5 -0.08 -7.25" size="9 0.24 4.5" color="#bcc5d4"/>
  <node name="plaza" shape="box" at="7 -0.08 7.25" size="5 0.24 4.5" color="#bcc5d4"/>
  <node name="plaza" shape="box" at="-7.75 -0.08 -2" size="3.5 0.24 6" color="#bcc5d4"/>
  <node name="plaza" shape="box" at="8 -0.08 -8" size="3 0.24 3" color="#bcc5d4"/>
  <node name="plaza" shape="box" at="-8 -0.08 8" size="3 0.24 3" color="#bcc5d4"/>
  <node name="plaza" shape="box" at="-1 -0.08 7" size="4 0.24 4" color="#bcc5d4"/>
  <node name="plaza" shape="box" at="7.75 -0.08 1" size="3.5 0.24 4" color="#bcc5d4"/>
  <node name="mosaic" shape="box" at="0 -0.07 0" size="6 0.27 6" color="#74a8b0"/>
  <node name="mosaic" shape="box" at="0 -0.05 0" size="3 0.3 3" color="#d4c590"/>
  <node name="decor_tile" shape="box" at="-4 -0.07 -4" size="2 0.26 2" color="#7f9ac8"/>
  <node name="decor_tile" shape="box" at="-4 -0.07 4" size="2 0.26 2" color="#7f9ac8"/>
  <node name="decor_tile" shape="box" at="4 -0.07 -4" size="2 0.26 2" color="#7f9ac8"/>
  <node name="decor_tile" shape="box" at="0 -0.07 6" size="2 0.26 2" color="#c4b4a4"/>
  <node name="prop_pillar_broken" at="6 0 -9.6" turn="30"/>
  <node name="prop_rubble" at="-9.6 0 5"/>
  <node name="prop_fern" at="3 0 -6.4"/>
  <node name="prop_bush" at="4 0 9"/>
  <node name="prop_fern" at="-7 0 5.6"/>

  <!-- The rockfall, and the winch that takes two to work. -->
  <node name="marker_cave" at="0 0 19"/>
  <node name="trigger_arrive_cave" at="0 2 19" size="14 4 8"/>
  <node name="prop_rockfall" at="0 0 24.4" turn="180" unless="freed"/>
  <node name="winch" when="fouled" unless="freed">
    <node name="button_0_winch" at="-4.5 0 19.5"/>
    <node name="button_0_winch" at="4.5 0 19.5"/>
  </node>
  <node name="npc_ploo_still_cave" at="0 0 22.6" turn="180" color="#b58cff" when="freed" unless="school"/>
  <node name="cleared" when="freed">
    <node name="prop_rock" at="-4.4 0 22.8"/>
    <node name="prop_rubble" at="-6.2 0 22.6" turn="40"/>
    <node name="prop_rock_small" at="-3 0 22"/>
  </node>
  <node name="prop_bookshelf" at="0 0 28.6" turn="180"/>
  <node name="prop_book_pile" at="-1.2 0 27.4"/>

  <!-- One gate still stands. -->
  <node name="gate" at="30 0 0" turn="90">
    <node name="pier" shape="box" at="-3.4 2.4 0" size="1.6 5.2 1.6" color="#c6d0e0"/>
    <node name="pier" shape="box" at="3.4 2.4 0" size="1.6 5.2 1.6" color="#c6d0e0"/>
    <node name="lintel" shape="box" at="0 5.4 0" size="9 0.8 2" color="#c6d0e0"/>
    <node name="cap" shape="box" at="0 6.05 0" size="6 0.5 1.6" color="#7aa2dc"/>
    <node name="prop_rubble" at="-5.2 0 0.6"/>
    <node name="prop_bush" at="-4.4 0 -1.2"/>
    <node name="prop_fern" at="3.4 0 -1.4"/>
  </node>
  <node name="gate" at="0 0 -30" turn="180">
    <node name="pier" shape="box" at="-3.4 2.4 0" size="1.6 5.2 1.6" color="#c6d0e0"/>
    <node name="pier" shape="box" at="3.4 1 0" size="1.6 2.4 1.6" color="#c6d0e0"/>
    <node name="lintel" shape="box" at="6.6 0.25 -2.4" turn="35" size="5 0.9 2" color="#c6d0e0"/>
    <node name="prop_rubble" at="-5.2 0 0.6"/>
    <node name="prop_bush" at="-4.4 0 -1.2"/>
    <node name="prop_fern" at="3.4 0 -1.4"/>
  </node>
  <node name="gate" at="-30 0 0" turn="270">
    <node name="pier" shape="box" at="-3.4 2.4 0" size="1.6 5.2 1.6" color="#c6d0e0"/>
    <node name="pier" shape="box" at="3.4 1 0" size="1.6 2.4 1.6" color="#c6d0e0"/>
    <node name="lintel" shape="box" at="6.6 0.25 -2.4" turn="35" size="5 0.9 2" color="#c6d0e0"/>
    <node name="prop_rubble" at="-5.2 0 0.6"/>
    <node name="prop_bush" at="-4.4 0 -1.2"/>
    <node name="prop_fern" at="3.4 0 -1.4"/>
  </node>

  <!-- The bell tower has dropped its roof, and reeds have the pool. -->
  <node name="plinth" shape="box" at="-10 0.05 15" size="7 0.5 7" color="#a6b2c8"/>
  <node name="belltower" at="-10 0 15" turn="180">
    <node name="storey" shape="box" at="0 2.1 0" size="4.6 4.6 4.6" color="#c6d0e0"/>
    <node name="band" shape="box" at="0 4.6 0" size="5.2 0.4 5.2" color="#6aa3ab"/>
    <node name="storey" shape="box" at="0 6.4 0" size="4 3.2 4" color="#c6d0e0"/>
    <node name="band" shape="box" at="0.8 8.2 0" size="3 0.4 4.6" color="#6aa3ab"/>
    <node name="decor_door" shape="box" at="0 1.45 2.3" size="1.6 2.3 0.2" color="#56648f"/>
    <node name="decor_window" shape="box" at="0 6.4 2" size="1.2 1.2 0.2" color="#56648f"/>
    <node name="decor_window" shape="box" at="-2 6.4 0" size="0.2 1.2 1.2" color="#56648f"/>
    <node name="prop_pillar" at="1.4 8.4 1.4" scale="0.7"/>
    <node name="prop_pillar" at="1.4 8.4 -1.4" scale="0.5"/>
    <node name="forest_blossom" at="-1 8 -0.4" scale="0.7"/>
    <node name="prop_bush" at="-2 4.8 2.2"/>
    <node name="prop_fern" at="2 4.8 2.3"/>
    <node name="prop_rubble" at="3 0 4.4"/>
    <node name="prop_bush" at="-3 0 4"/>
    <node name="prop_bush_berry" at="3.8 0 2"/>
    <node name="roof" shape="box" at="1 0.1 -6" turn="25" size="4 0.6 4" color="#7aa2dc"/>
    <node name="roof" shape="box" at="1 0.6 -6" turn="25" size="2.8 0.4 2.8" color="#7aa2dc"/>
    <node name="roof" shape="box" at="1 1 -6" turn="25" size="1.6 0.4 1.6" color="#7aa2dc"/>
  </node>
  <node name="pool" at="12 0 15">
    <node name="kerb" shape="box" at="0 0.15 -3.5" size="8 0.7 1" color="#c6d0e0"/>
    <node name="kerb" shape="box" at="0 0.15 3.5" size="8 0.7 1" color="#c6d0e0"/>
    <node name="kerb" shape="box" at="-3.5 0.15 0" size="1 0.7 6" color="#c6d0e0"/>
    <node name="kerb" shape="box" at="3.5 0.15 0" size="1 0.7 6" color="#c6d0e0"/>
    <node name="water" at="0 0.1 0" size="6.2 0.5 6.2"/>
    <node name="prop_pillar" at="-1.4 0 1.4" scale="0.8"/>
    <node name="prop_pillar" at="1.4 0 1.4" scale="0.6"/>
    <node name="prop_pillar_broken" at="0.6 0 -1.2" scale="0.8"/>
    <node name="prop_reeds" at="-2.4 0 -2.4"/>
    <node name="prop_reeds" at="-2.4 0 -1.4" turn="60" scale="1.2"/>
    <node name="prop_reeds" at="2.4 0 2.4"/>
    <node name="prop_lilypad" at="-0.8 0.36 -2.2"/>
  </node>

  <!-- The houses: bare walls, a doorway, or a roof lying where it fell. -->
  <node name="house" at="-7 0 -14" turn="90">
    <node name="plinth" shape="box" at="0 0 0" size="6.4 0.4 6.4" color="#a6b2c8"/>
    <node name="prop_wall_ruined" at="0 0 -2.2" scale="1.2"/>
    <node name="prop_wall_ruined" at="-2.2 0 0" turn="-90" scale="1.2"/>
    <node name="prop_pillar_broken" at="1.6 0 2" scale="0.8"/>
    <node name="prop_fern" at="0.4 0.2 0"/>
    <node name="prop_bush" at="-2.3 0 3.7" scale="1.2"/>
  </node>
  <node name="house" at="7 0 -14" turn="-90">
    <node name="plinth" shape="box" at="0 0 0" size="6.4 0.4 6.4" color="#a6b2c8"/>
    <node name="prop_arch_square" at="0 0 2.2" scale="0.9"/>
    <node name="prop_wall_ruined" at="2.2 0 -0.4" turn="90" scale="1.2"/>
    <node name="prop_wall_ruined" at="0 0 -2.2" turn="180" scale="1.2"/>
    <node name="prop_bush" at="-2.3 0 3.7" scale="1.2"/>
  </node>
  <node name="house" at="-7 0 -24" turn="90">
    <node name="plinth" shape="box" at="0 0 0" size="6.4 0.4 6.4" color="#a6b2c8"/>
    <node name="walls" shape="box" at="0 0.6 0" size="4.2 1.6 4.2" color="#c6d0e0"/>
    <node name="roof" shape="box" at="0.3 1.6 0.2" turn="12" size="4.6 0.4 4.6" color="#7aa2dc"/>
    <node name="roof" shape="box" at="0.3 2 0.2" turn="12" size="3.2 0.4 3.2" color="#7aa2dc"/>
    <node name="roof" shape="box" at="0.3 2.4 0.2" turn="12" size="1.8 0.4 1.8" color="#7aa2dc"/>
    <node name="prop_rubble" at="1.8 0 3"/>
    <node name="prop_bush" at="-2.3 0 3.7" scale="1.2"/>
  </node>
  <node name="house" at="7 0 -24" turn="-90">
    <node name="plinth" shape="box" at="0 0 0" size="6.4 0.4 6.4" color="#a6b2c8"/>
    <node name="prop_wall_ruined" at="0 0 -2.2" scale="1.2"/>
    <node name="prop_wall_ruined" at="-2.2 0 0" turn="-90" scale="1.2"/>
    <node name="prop_pillar_broken" at="1.6 0 2" scale="0.8"/>
    <node name="forest_oak" at="0.4 0.2 0"/>
    <node name="prop_bush" at="-2.3 0 3.7" scale="1.2"/>
  </node>
  <node name="house" at="-15 0 -7">
    <node name="plinth" shape="box" at="0 0 0" size="6.4 0.4 6.4" color="#a6b2c8"/>
    <node name="prop_arch_square" at="0 0 2.2" scale="0.9"/>
    <node name="prop_wall_ruined" at="2.2 0 -0.4" turn="90" scale="1.2"/>
    <node name="prop_wall_ruined" at="0 0 -2.2" turn="180" scale="1.2"/>
    <node name="prop_bush" at="-2.3 0 3.7" scale="1.2"/>
  </node>
  <node name="house" at="15 0 -7">
    <node name="plinth" shape="box" at="0 0 0" size="6.4 0.4 6.4" color="#a6b2c8"/>
    <node name="walls" shape="box" at="0 0.6 0" size="4.2 1.6 4.2" color="#c6d0e0"/>
    <node name="roof" shape="box" at="0.3 1.6 0.2" turn="12" size="4.6 0.4 4.6" color="#7aa2dc"/>
    <node name="roof" shape="box" at="0.3 2 0.2" turn="12" size="3.2 0.4 3.2" color="#7aa2dc"/>
    <node name="roof" shape="box" at="0.3 2.4 0.2" turn="12" size="1.8 0.4 1.8" color="#7aa2dc"/>
    <node name="prop_rubble" at="1.8 0 3"/>
    <node name="prop_bush" at="-2.3 0 3.7" scale="1.2"/>
  </node>
  <node name="house" at="-25 0 -7">
    <node name="plinth" shape="box" at="0 0 0" size="6.4 0.4 6.4" color="#a6b2c8"/>
    <node name="walls" shape="box" at="0 0.6 0" size="4.2 1.6 4.2" color="#c6d0e0"/>
    <node name="roof" shape="box" at="0.3 1.6 0.2" turn="12" size="4.6 0.4 4.6" color="#7aa2dc"/>
    <node name="roof" shape="box" at="0.3 2 0.2" turn="12" size="3.2 0.4 3.2" color="#7aa2dc"/>
    <node name="roof" shape="box" at="0.3 2.4 0.2" turn="12" size="1.8 0.4 1.8" color="#7aa2dc"/>
    <node name="prop_rubble" at="1.8 0 3"/>
    <node name="prop_bush" at="-2.3 0 3.7" scale="1.2"/>
  </node>
  <node name="house" at="25 0 -7">
    <node name="plinth" shape="box" at="0 0 0" size="6.4 0.4 6.4" color="#a6b2c8"/>
    <node name="prop_wall_ruined" at="0 0 -2.2" scale="1.2"/>
    <node name="prop_wall_ruined" at="-2.2 0 0" turn="-90" scale="1.2"/>
    <node name="prop_pillar_broken" at="1.6 0 2" scale="0.8"/>
    <node name="prop_fern" at="0.4 0.2 0"/>
    <node name="prop_bush" at="-2.3 0 3.7" scale="1.2"/>
  </node>
  <node name="house" at="-25 0 7" turn="180">
    <node name="plinth" shape="box" at="0 0 0" size="6.4 0.4 6.4" color="#a6b2c8"/>
    <node name="prop_wall_ruined" at="0 0 -2.2" scale="1.2"/>
    <node name="prop_wall_ruined" at="-2.2 0 0" turn="-90" scale="1.2"/>
    <node name="prop_pillar_broken" at="1.6 0 2" scale="0.8"/>
    <node name="forest_oak" at="0.4 0.2 0"/>
    <node name="prop_bush" at="-2.3 0 3.7" scale="1.2"/>
  </node>
  <node name="house" at="25 0 7" turn="180">
    <node name="plinth" shape="box" at="0 0 0" size="6.4 0.4 6.4" color="#a6b2c8"/>
    <node name="prop_arch_square" at="0 0 2.2" scale="0.9"/>
    <node name="prop_wall_ruined" at="2.2 0 -0.4" turn="90" scale="1.2"/>
    <node name="prop_wall_ruined" at="0 0 -2.2" turn="180" scale="1.2"/>
    <node name="prop_bush" at="-2.3 0 3.7" scale="1.2"/>
  </node>
  <node name="house" at="-16 0 7" turn="180">
    <node name="plinth" shape="box" at="0 0 0" size="6.4 0.4 6.4" color="#a6b2c8"/>
    <node name="prop_wall_ruined" at="0 0 -2.2" scale="1.2"/>
    <node name="prop_wall_ruined" at="-2.2 0 0" turn="-90" scale="1.2"/>
    <node name="prop_pillar_broken" at="1.6 0 2" scale="0.8"/>
    <node name="prop_fern" at="0.4 0.2 0"/>
    <node name="prop_bush" at="-2.3 0 3.7" scale="1.2"/>
  </node>
  <node name="house" at="16 0 7" turn="180">
    <node name="plinth" shape="box" at="0 0 0" size="6.4 0.4 6.4" color="#a6b2c8"/>
    <node name="walls" shape="box" at="0 0.6 0" size="4.2 1.6 4.2" color="#c6d0e0"/>
    <node name="roof" shape="box" at="0.3 1.6 0.2" turn="12" size="4.6 0.4 4.6" color="#7aa2dc"/>
    <node name="roof" shape="box" at="0.3 2 0.2" turn="12" size="3.2 0.4 3.2" color="#7aa2dc"/>
    <node name="roof" shape="box" at="0.3 2.4 0.2" turn="12" size="1.8 0.4 1.8" color="#7aa2dc"/>
    <node name="prop_rubble" at="1.8 0 3"/>
    <node name="prop_bush" at="-2.3 0 3.7" scale="1.2"/>
  </node>

  <!-- The gardens have run wild. -->
  <node name="garden" at="-15 0 -14">
    <node name="forest_pine" at="-1.5 0 0"/>
    <node name="prop_bush_berry" at="1.6 0 1.2"/>
    <node name="prop_bush" at="2 0 -1"/>
    <node name="prop_mushrooms" at="0 0 1.8" scale="1.6"/>
  </node>
  <node name="garden" at="15 0 -14">
    <node name="forest_pine" at="-1.5 0 0"/>
    <node name="prop_bush_berry" at="1.6 0 1.2"/>
    <node name="prop_bush" at="2 0 -1"/>
    <node name="prop_mushrooms" at="0 0 1.8" scale="1.6"/>
  </node>

  <!-- Ploo's class, the mason's yard and the stargazer's terrace. -->
  <node name="class" at="-20 0 16" turn="90">
    <node name="floor" shape="box" at="0 -0.08 0" size="8 0.24 8" color="#bcc5d4"/>
    <node name="prop_wall_ruined" at="0 0 -3"/>
    <node name="prop_pillar" at="-3 0 -3"/>
    <node name="prop_rubble" at="2 0 0.6"/>
    <node name="prop_book_pile" at="3 0 -1.6"/>
    <node name="prop_fern" at="-2 0 1"/>
  </node>
  <node name="prop_rubble" at="21 0 15"/>
  <node name="prop_blocks" at="23.4 0 17" turn="90"/>
  <node name="prop_clock_stone" at="20.5 0 20" turn="-140"/>
  <node name="prop_rubble" at="17 0 22" turn="60"/>
  <node name="terrace" shape="box" at="-15 0.5 -25" size="6 1.4 6" color="#c6d0e0"/>
  <node name="step" shape="box" at="-15 0.2 -21.5" size="3 0.8 1" color="#a6b2c8"/>
  <node name="prop_pillar_broken" at="-16 1.2 -26" turn="200"/>
  <node name="energyspawn_25" at="-13.6 2 -24.4"/>

  <!-- The rows of trees, grown old. -->
  <node name="forest_oak" at="-24 0 -15" scale="1.4"/>
  <node name="prop_stump" at="-24 0 -21"/>
  <node name="forest_oak" at="24 0 -15" scale="1.3"/>
  <node name="forest_oak" at="24 0 -21" scale="1.5"/>
  <node name="prop_tree_dead" at="14 0 -28"/>
  <node name="forest_oak" at="-17 0 25" scale="1.4"/>
  <node name="prop_stump" at="-28 0 14"/>
  <node name="forest_oak" at="28 0 14" scale="1.3"/>

  <!-- Two visitors. -->
  <node name="prop_tent" at="12.5 0 -23.5" turn="-30" scale="0.9"/>
  <node name="prop_pickaxe" at="10.6 0 -20.8"/>
  <node name="npc_villager_digger" at="13.5 0 -19.6" turn="-40" color="#d98a4a" title="name.digger"/>
  <node name="npc_villager_painter" at="-15.6 0 13" turn="70" color="#ff8fb0" title="name.painter"/>
</level>
