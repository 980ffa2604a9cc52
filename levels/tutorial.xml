<!-- The prologue: Xylos digs up Kron, and escapes the quarry through five puzzles to the first tower. -->
<level version="1" title="level.tutorial" theme="quarry">
  <hint>hint.tutorial.1</hint>
  <hint>hint.tutorial.2</hint>
  <script file="tutorial.lua"/>

  <!-- The dig site. -->
  <node name="playerstart" at="0 0 0" turn="0"/>
  <node name="dig_site" shape="cylinder" at="0 -6 0" size="14 12 14" color="#ecc987" trim="#d98e52"/>
  <node name="dig_rim" shape="cylinder" at="-7 -5.2 1" size="8 11 8" color="#8fce5a" trim="#d4864c"/>
  <node name="dig_face" shape="box" at="-9.5 -4.2 5" size="5 13 6" turn="20" color="#8fce5a" trim="#de975a"/>
  <node name="dig_bench" shape="box" at="7 -4.7 -1" size="5 11 7" turn="-15" color="#8fce5a" trim="#de975a"/>
  <node name="dig_shelf" shape="box" at="2 -5 -7" size="8 9 5" turn="10" color="#8fce5a" trim="#d4864c"/>

  <!-- Running, then a bend that calls for the camera. -->
  <node name="lane" shape="box" at="0 -4.65 11" size="5 9 10" color="#ecc987" trim="#de975a"/>
  <node name="bend" shape="cylinder" at="0 -6 19.5" size="10 12 10" color="#8fce5a" trim="#d98e52"/>
  <node name="bend_crag" shape="cylinder" at="-3 -4.5 24.5" size="6 13 6" color="#8fce5a" trim="#d4864c"/>
  <node name="trigger_look" at="0 2 16" size="10 4 2"/>
  <node name="lane" shape="box" at="8 -4.65 20" size="10 9 4.5" color="#ecc987" trim="#de975a"/>
  <node name="yard" shape="cylinder" at="16 -6 21" size="10 12 10" color="#ecc987" trim="#d4864c"/>

  <!-- Jumping: a step, then two gaps with a floor under them, so that a miss costs nothing. -->
  <node name="trigger_jump" at="15.5 2 21" size="9 4 8"/>
  <node name="step" shape="box" at="17 -5.1 28" size="8 12 7" color="#8fce5a" trim="#de975a"/>
  <node name="trigger_leap" at="17 3 29.5" size="8 4 4"/>
  <node name="catch_floor" shape="box" at="16.5 -4.6 36.5" size="10 9 14" color="#ecc987" trim="#d98e52"/>
  <node name="stone" shape="cylinder" at="16 -0.1 36.3" size="6 2 6" color="#ecc987" trim="#d4864c"/>
  <node name="stone" shape="box" at="17 -5.1 43.8" size="6 12 5" color="#8fce5a" trim="#de975a"/>
  <node name="causeway" shape="box" at="17 -3.75 48.3" size="4 9 5" color="#ecc987" trim="#d98e52"/>

  <scene file="puzzles/01-the-one.xml" at="17 0.7 54.5"/>

  <!-- Each way on leaves from the narrow plinth under a seed, so that Xylos picks it up in passing. -->
  <node name="causeway" shape="box" at="17 -3.45 93.3" size="2.8 9 6.6" color="#ecc987" trim="#de975a"/>
  <node name="bend" shape="cylinder" at="17 -4.8 100" size="9 12 9" color="#8fce5a" trim="#d98e52"/>
  <node name="bend_crag" shape="box" at="13.5 -3.8 105.8" size="5 13 5" turn="30" color="#8fce5a" trim="#d4864c"/>
  <node name="causeway" shape="box" at="26 -3.45 101" size="12 9 4" color="#8fce5a" trim="#d4864c"/>

  <scene file="puzzles/02-were-closed.xml" at="36 1 101" turn="90"/>

  <node name="causeway" shape="box" at="75.8 -3.15 101" size="6.6 9 2.8" color="#ecc987" trim="#de975a"/>
  <node name="bend" shape="cylinder" at="82.5 -4.5 101" size="9 12 9" color="#8fce5a" trim="#d98e52"/>
  <node name="bend_crag" shape="cylinder" at="87 -3.5 98" size="5 13 5" color="#ecc987" trim="#d4864c"/>
  <node name="stone" shape="cylinder" at="84 -3.5 110" size="6 10 6" color="#8fce5a" trim="#de975a"/>
  <node name="causeway" shape="box" at="83 -3.15 117.5" size="5 9 6" color="#ecc987" trim="#d4864c"/>

  <scene file="puzzles/03-going-up.xml" at="83 1.3 124"/>

  <node name="causeway" shape="box" at="83 -0.05 157.8" size="2.8 13 6.6" color="#ecc987" trim="#de975a"/>
  <node name="lookout" shape="box" at="83 -0.4 164.5" size="9 14 8" color="#8fce5a" trim="#d98e52"/>
  <node name="lookout_horn" shape="cylinder" at="87.5 0.6 168" size="6 14 6" color="#8fce5a" trim="#d4864c"/>
  <node name="trigger_lookout" at="83 8.6 163" size="9 4 3"/>
  <node name="descent" shape="ramp" at="71.5 4.05 165" size="4.5 5.1 14" turn="90" color="#ecc987" trim="#de975a"/>
  <node name="descent_base" shape="box" at="67.5 -3.5 165" size="24 10 6" color="#ecc987" trim="#d98e52"/>

  <scene file="puzzles/04-seeing-double.xml" at="52 1.45 165" turn="-90"/>

  <node name="causeway" shape="box" at="12.2 -2.7 165" size="6.6 9 2.8" color="#ecc987" trim="#de975a"/>
  <node name="bend" shape="cylinder" at="5.5 -4.05 165" size="9 12 9" color="#8fce5a" trim="#d98e52"/>
  <node name="bend_crag" shape="box" at="1.5 -3 162" size="5 13 4" turn="40" color="#ecc987" trim="#d4864c"/>
  <node name="stone" shape="cylinder" at="4 -2.6 174" size="6 10 6" color="#ecc987" trim="#de975a"/>
  <node name="causeway" shape="box" at="5 -1.9 181" size="6 9 5" color="#8fce5a" trim="#d4864c"/>

  <scene file="puzzles/05-double-lockdown.xml" at="5 2.55 187.5"/>

  <!-- The tower. -->
  <node name="causeway" shape="box" at="5 -1.6 229.5" size="2.8 9 7" color="#ecc987" trim="#de975a"/>
  <node name="approach" shape="box" at="5 -2 235.5" size="6 10 8" color="#8fce5a" trim="#d98e52"/>
  <node name="ascent" shape="ramp" at="5 3.75 236" size="4 1.5 5" color="#ecc987" trim="#de975a"/>
  <node name="tower_hill" shape="cylinder" at="5 -2.4 248" size="20 14 20" color="#8fce5a" trim="#d4864c"/>
  <node name="tower_shelf" shape="box" at="-4.5 -1.8 246" size="7 11 8" turn="25" color="#ecc987" trim="#de975a"/>
  <node name="tower_knoll" shape="cylinder" at="13.5 -1 253" size="8 13 8" color="#8fce5a" trim="#d98e52"/>
  <node name="prop_tower" at="5 4.6 250" turn="180"/>
  <node name="trigger_escape" at="5 7.5 251" size="28 8 16"/>

  <!-- Scenery: the dig site, under the quarry face and the eye of Worf. -->
  <node name="quarry_face" shape="box" at="-4 -2.5 -14" size="13 17 8" turn="15" color="#8fce5a" trim="#de975a"/>
  <node name="quarry_face" shape="cylinder" at="7.5 -3.3 -14" size="10 15 10" color="#ecc987" trim="#d4864c"/>
  <node name="quarry_top" shape="cylinder" at="1 -0.5 -21" size="14 21 14" color="#8fce5a" trim="#d98e52"/>
  <node name="quarry_face" shape="box" at="-14 -3.4 -6" size="9 16 11" turn="-20" color="#ecc987" trim="#de975a"/>
  <node name="quarry_top" shape="cylinder" at="-19 -1.5 -15" size="12 20 12" color="#8fce5a" trim="#d4864c"/>
  <node name="mine_mouth" at="-2.8 -0.05 -10.15" turn="15">
    <node name="decor" shape="box" at="0 1.25 0" size="2.2 2.5 0.4" color="#3a2a4a"/>
    <node name="decor" shape="box" at="-1.2 1.3 0.15" size="0.36 2.6 0.5" color="#b97f48"/>
    <node name="decor" shape="box" at="1.2 1.3 0.15" size="0.36 2.6 0.5" color="#b97f48"/>
    <node name="decor" shape="box" at="0 2.7 0.15" size="3.2 0.42 0.6" color="#d9a566"/>
    <node name="decor" shape="box" at="0 0.85 0.3" size="2.3 0.3 0.12" color="#ecc58a"/>
    <node name="decor" shape="box" at="0 1.55 0.3" size="2.3 0.3 0.12" color="#e0b476"/>
  </node>
  <node name="mine_floor" shape="box" at="-3.5 -5.55 -8" size="6 11 6" turn="15" color="#ecc987" trim="#d98e52"/>
  <node name="prop_rails" at="-2.75 -0.05 -8"/>
  <node name="prop_rails" at="-2.75 0 -4"/>
  <node name="prop_minecart" at="-2.75 0.12 -4"/>
  <node name="prop_statue_worf" at="-5 6 -12.6" turn="10" scale="1.1"/>
  <node name="prop_banner" at="-8.6 6 -10.4" turn="15"/>
  <node name="prop_banner" at="0.2 6 -12.8" turn="15"/>
  <node name="prop_crane" at="7.5 4.2 -13.6" turn="-20"/>
  <node name="prop_blocks" at="10.2 4.2 -11.8" turn="30"/>
  <node name="prop_pine" at="3 10 -20" scale="1.3"/>
  <node name="prop_pine" at="-1.5 10 -21.5" scale="1.5"/>
  <node name="prop_scaffold" at="-12.6 4.6 -5.6" turn="70"/>
  <node name="prop_crystal" at="-13.6 4.6 -2.2" scale="1.5"/>
  <node name="prop_pine" at="-18 8.5 -14.5" scale="1.4"/>
  <node name="prop_pine" at="-21 8.5 -12.5" scale="1.2"/>
  <node name="prop_crystal" at="3.9 0 -2.6" turn="20" scale="0.8"/>
  <node name="prop_crystal" at="3.4 0 -3.6" turn="120" scale="0.5"/>
  <node name="prop_rock_small" at="1.4 0 -2.6" scale="1.2"/>
  <node name="prop_tent" at="7.2 0.8 -1.6" turn="-60" scale="0.95"/>
  <node name="prop_barrel" at="5.4 0.8 0.9"/>
  <node name="prop_sacks" at="6.6 0.8 1.6" turn="30"/>
  <node name="prop_wheelbarrow" at="4 0 3.6" turn="-140"/>
  <node name="prop_pickaxe" at="-3.2 0 3.8" turn="40"/>
  <node name="prop_blocks" at="-6.2 0.3 1.6" turn="60"/>
  <node name="prop_bush" at="-6.6 0.3 -1" scale="1.1"/>
  <node name="prop_pine" at="-9.6 2.3 5.4"/>
  <node name="prop_bush_berry" at="-8.4 2.3 6.2"/>
  <node name="prop_bush" at="-9.8 2.3 3.2"/>
  <node name="prop_lantern" at="2.1 -0.15 6.8" turn="-90"/>
  <node name="prop_lantern" at="-2.1 -0.15 6.8" turn="90"/>
  <node name="prop_fence" at="2.25 -0.15 9" turn="-90"/>
  <node name="prop_fence" at="2.25 -0.15 11" turn="-90"/>
  <node name="prop_fence" at="2.25 -0.15 13" turn="-90"/>
  <node name="prop_fence" at="-2.25 -0.15 9" turn="-90"/>
  <node name="prop_fence" at="-2.25 -0.15 11" turn="-90"/>
  <node name="prop_fence" at="-2.25 -0.15 13" turn="-90"/>

  <!-- The first bend, and its pond. -->
  <node name="path_bend_0" at="0 0 14" width="2.6"/>
  <node name="path_bend_1" at="0.4 0 18"/>
  <node name="path_bend_2" at="3 0 20"/>
  <node name="path_bend_3" at="11 0 20"/>
  <node name="path_bend_4" at="15.5 0 21"/>
  <node name="path_bend_5" at="17 0 24"/>
  <node name="path_bend_6" at="17 0.9 27"/>
  <node name="path_bend_7" at="16.6 0.9 29"/>
  <node name="path_mine_0" at="17 0.9 43.6" width="2.4"/>
  <node name="path_mine_1" at="17 0.75 47"/>
  <node name="pond_bank" shape="cylinder" at="3.2 -5.6 24.2" size="4.6 11 4.6" color="#8fce5a" trim="#de975a"/>
  <node name="pond_bank" shape="cylinder" at="3.6 -5.2 29" size="5.5 11 5.5" color="#8fce5a" trim="#d4864c"/>
  <node name="pond_bank" shape="cylinder" at="8 -5.4 31.4" size="6 11 6" color="#8fce5a" trim="#d98e52"/>
  <node name="pond_bank" shape="cylinder" at="11.6 -5.55 29.8" size="3.6 11 3.6" color="#8fce5a" trim="#de975a"/>
  <node name="pond_bank" shape="cylinder" at="13 -5.7 23.8" size="2.6 11 2.6" color="#8fce5a" trim="#d4864c"/>
  <node name="pond_bed" shape="box" at="8.7 -6.7 25.7" size="9 10 7.4" color="#ecc987" trim="#d98e52"/>
  <node name="water" at="8.7 -1.1 25.7" size="9.2 1.4 7.6"/>
  <node name="prop_reeds" at="6 -0.55 26.6"/>
  <node name="prop_reeds" at="6.9 -0.55 27.8" turn="80" scale="1.2"/>
  <node name="prop_reeds" at="12 -0.55 27.4" turn="160"/>
  <node name="prop_lilypad" at="8.4 -0.38 25"/>
  <node name="prop_lilypad" at="10.4 -0.38 26.2" turn="120"/>
  <node name="prop_lilypad" at="9.8 -0.38 23.8" turn="220" scale="0.8"/>
  <node name="forest_oak" at="3 0.3 29.6" scale="1.2"/>
  <node name="prop_bush_berry" at="7.6 0.1 30.6"/>
  <node name="prop_rock" at="9.2 0.1 32" scale="0.9"/>
  <node name="prop_signpost" at="0.6 0 23.2" turn="180"/>
  <node name="prop_pine" at="-3.6 2 25" scale="1.1"/>
  <node name="prop_crystal" at="-1.4 2 24.4" scale="0.8"/>
  <node name="prop_bush" at="-3.4 0 20.2" scale="1.1"/>
  <node name="prop_bush_berry" at="-3.6 0 18.4" scale="0.8"/>
  <node name="prop_barrel" at="19.4 0 19.6"/>
  <node name="prop_barrel" at="18.8 0 18.6" turn="60"/>
  <node name="prop_sacks" at="19.8 0 20.8"/>
  <node name="prop_pickaxe" at="17.6 0 17.8" turn="70"/>
  <node name="prop_lantern" at="20.2 0.9 25.4" turn="-90"/>
  <node name="prop_bush" at="20 0.9 29.6" scale="0.9"/>
  <node name="prop_bush_berry" at="13.9 0.9 27.4" scale="0.8"/>
  <node name="prop_crystal" at="20.4 -0.1 34" scale="0.9"/>
  <node name="prop_pickaxe" at="20.2 -0.1 39"/>
  <node name="prop_lantern" at="14.5 0.9 45.4" turn="90"/>
  <node name="prop_bush" at="19.2 0.9 44.6" scale="0.8"/>
  <node name="prop_fence" at="6 -0.15 18"/>
  <node name="prop_fence" at="8 -0.15 18"/>
  <node name="prop_fence" at="10 -0.15 18"/>
  <node name="outcrop" shape="cylinder" at="27 -4.6 24" size="9 12 9" color="#8fce5a" trim="#de975a"/>
  <node name="outcrop" shape="cylinder" at="-13 -4 33" size="10 14 10" color="#8fce5a" trim="#d4864c"/>
  <node name="forest_oak" at="27 1.4 23.4" scale="1.2" color="#f2b33d"/>
  <node name="prop_pine" at="29.4 1.4 25.6"/>
  <node name="prop_bush" at="24.4 1.4 24.6" scale="1.2"/>
  <node name="prop_crane" at="-13 3 33" turn="130"/>
  <node name="prop_pine" at="-15.6 3 35"/>
  <node name="prop_bush" at="-10.6 3 31" scale="1.2"/>

  <!-- From the mine head to the camp. -->
  <node name="path_camp_0" at="17 1.05 95" width="2.4"/>
  <node name="path_camp_1" at="17.6 1.2 99.4"/>
  <node name="path_camp_2" at="21 1.2 101"/>
  <node name="path_camp_3" at="32 1.05 101"/>
  <node name="outcrop" shape="cylinder" at="21 -5.4 108.5" size="9 12 9" color="#8fce5a" trim="#d98e52"/>
  <node name="outcrop" shape="box" at="15 -2.5 113" size="10 16 8" turn="15" color="#ecc987" trim="#de975a"/>
  <node name="prop_signpost" at="18 1.2 103.6" turn="180"/>
  <node name="prop_pine" at="13.2 2.7 106.6" scale="0.9"/>
  <node name="prop_bush" at="14.2 2.7 104.8" scale="0.9"/>
  <node name="prop_bush_berry" at="13.9 1.2 99"/>
  <node name="prop_lantern" at="20 1.2 98"/>
  <node name="forest_oak" at="22 0.6 109.6"/>
  <node name="prop_log" at="19.8 0.6 106.4" turn="20"/>
  <node name="prop_bush" at="23.4 0.6 106.4"/>
  <node name="prop_mushrooms" at="21.4 0.6 106" scale="1.6"/>
  <node name="prop_scaffold" at="15.6 5.5 111.4" turn="195"/>
  <node name="prop_crystal" at="12 5.5 112" scale="1.6"/>
  <node name="prop_fence" at="23.5 1.05 102.75"/>
  <node name="prop_fence" at="25.5 1.05 102.75"/>
  <node name="prop_fence" at="27.5 1.05 102.75"/>
  <node name="prop_fence" at="29.5 1.05 102.75"/>
  <node name="prop_fence" at="23.5 1.05 99.25"/>
  <node name="prop_fence" at="25.5 1.05 99.25"/>
  <node name="prop_fence" at="27.5 1.05 99.25"/>
  <node name="prop_fence" at="29.5 1.05 99.25"/>

  <!-- From the camp to the stone yard. -->
  <node name="path_yard_0" at="78 1.5 101" width="2.4"/>
  <node name="path_yard_1" at="82 1.5 101.6"/>
  <node name="path_yard_2" at="83 1.5 103.6"/>
  <node name="outcrop" shape="box" at="92 -5.2 105" size="9 12 9" turn="25" color="#8fce5a" trim="#d4864c"/>
  <node name="outcrop" shape="cylinder" at="97 -2.5 98" size="10 17 10" color="#8fce5a" trim="#d98e52"/>
  <node name="prop_signpost" at="86 1.5 102.2" turn="-90"/>
  <node name="prop_crystal" at="87.2 3 97.8" scale="1.6"/>
  <node name="prop_bush" at="82.4 1.5 97.8"/>
  <node name="prop_bush_berry" at="80.4 1.5 98.2" scale="0.8"/>
  <node name="prop_bush" at="86 1.5 110" scale="0.7"/>
  <node name="prop_lantern" at="85 1.35 115.4" turn="-90"/>
  <node name="prop_barrel" at="81.1 1.35 119"/>
  <node name="prop_pine" at="92.6 0.8 104" scale="1.2"/>
  <node name="forest_fruit" at="91.6 0.8 107.6" scale="1.1" color="#f2b33d"/>
  <node name="prop_blocks" at="89.8 0.8 104" turn="60"/>
  <node name="prop_crane" at="96.4 6 98.6" turn="-50"/>
  <node name="prop_pine" at="99 6 96"/>

  <!-- The lookout, and the way down to the springs. -->
  <node name="path_lookout_0" at="83 6.45 160" width="2.4"/>
  <node name="path_lookout_1" at="82.4 6.6 164"/>
  <node name="path_lookout_2" at="78 6.42 165"/>
  <node name="prop_fence" at="80.8 6.6 168.2"/>
  <node name="prop_fence" at="82.8 6.6 168.2"/>
  <node name="prop_fence" at="87.2 6.6 161.75" turn="-90" scale="0.95"/>
  <node name="prop_fence" at="87.2 6.6 163.65" turn="-90" scale="0.95"/>
  <node name="prop_signpost" at="83.4 6.6 167.4" turn="180"/>
  <node name="prop_bench" at="86 6.6 162.6" turn="-90"/>
  <node name="forest_blossom" at="88 7.6 168.6"/>
  <node name="prop_bush_berry" at="86 7.6 167.6"/>
  <node name="prop_lantern" at="79.2 6.6 162.2"/>
  <node name="prop_lantern" at="79.2 6.6 167.4" turn="180"/>
  <node name="prop_crystal" at="62.6 1.5 167.2" scale="0.8"/>
  <node name="prop_barrel" at="60 1.5 162.7"/>
  <node name="prop_sacks" at="58.9 1.5 162.8"/>
  <node name="prop_pickaxe" at="61 1.5 167.2"/>
  <node name="outcrop" shape="cylinder" at="68 -4.5 176" size="10 13 10" color="#8fce5a" trim="#de975a"/>
  <node name="outcrop" shape="box" at="79 -3 181" size="11 16 9" turn="15" color="#ecc987" trim="#d4864c"/>
  <node name="outcrop" shape="box" at="66 -5.5 154" size="8 12 7" turn="20" color="#8fce5a" trim="#d98e52"/>
  <node name="forest_oak" at="68 2 176.6" scale="1.3" color="#f2b33d"/>
  <node name="prop_pine" at="65 2 177.6"/>
  <node name="prop_bush" at="70 2 173.4" scale="1.3"/>
  <node name="prop_crane" at="79 5 181" turn="-140"/>
  <node name="prop_crystal" at="82.4 5 179" scale="1.8"/>
  <node name="prop_pine" at="66.6 0.5 153.4" scale="1.1"/>
  <node name="prop_bush" at="64.2 0.5 155.4" scale="1.2"/>
  <node name="prop_rock" at="68 0.5 155.6"/>

  <!-- From the springs to the checkpoint. -->
  <node name="path_checkpoint_0" at="10 1.95 165" width="2.4"/>
  <node name="path_checkpoint_1" at="6 1.95 165.6"/>
  <node name="path_checkpoint_2" at="5.2 1.95 167.6"/>
  <node name="path_gate_0" at="5 2.6 180" width="2.4"/>
  <node name="path_gate_1" at="5 0 184"/>
  <node name="outcrop" shape="cylinder" at="-4.5 -4.9 168.5" size="9 13 9" color="#8fce5a" trim="#de975a"/>
  <node name="outcrop" shape="box" at="-8 -2.5 161" size="9 18 8" turn="20" color="#8fce5a" trim="#d4864c"/>
  <node name="prop_signpost" at="2 1.95 166.2" turn="90"/>
  <node name="prop_banner" at="1.4 3.5 161.8" turn="60"/>
  <node name="prop_bush" at="6.4 1.95 161.8"/>
  <node name="prop_bush_berry" at="8.4 1.95 162.8" scale="0.8"/>
  <node name="prop_crystal" at="1.9 2.4 174.6" scale="0.6"/>
  <node name="prop_bush" at="7.2 2.6 181.6" scale="0.7"/>
  <node name="prop_bush_berry" at="2.8 2.6 181" scale="0.7"/>
  <node name="prop_pine" at="-5.4 1.6 169.4" scale="1.2"/>
  <node name="prop_crystal" at="-2.6 1.6 168.4" scale="1.3"/>
  <node name="prop_bush" at="-3.6 1.6 171"/>
  <node name="prop_pine" at="-8 6.5 161" scale="1.3"/>

  <!-- The tower's hill, where the wild has come back. -->
  <node name="path_tower_0" at="5 4.6 238.6" width="2.6"/>
  <node name="path_tower_1" at="5 4.6 242"/>
  <node name="path_tower_2" at="5 4.6 246.5"/>
  <node name="prop_lantern" at="7.5 3 232.6" turn="-90"/>
  <node name="prop_lantern" at="2.5 3 232.6" turn="90"/>
  <node name="prop_lantern" at="7.3 4.6 239.8" turn="-90"/>
  <node name="prop_lantern" at="2.7 4.6 239.8" turn="90"/>
  <node name="forest_blossom" at="-1.6 4.6 249.6" scale="1.3"/>
  <node name="forest_blossom" at="11.6 4.6 246.6" turn="60" scale="1.1"/>
  <node name="forest_oak" at="14 5.5 253.6" scale="1.3"/>
  <node name="prop_pine" at="8.6 4.6 255.6" scale="1.3"/>
  <node name="prop_pine" at="0.6 4.6 254.8" scale="1.5"/>
  <node name="prop_bush_berry" at="0.6 4.6 246.6"/>
  <node name="prop_bush" at="9 4.6 248.4" scale="1.1"/>
  <node name="prop_bush" at="10.4 4.6 242.4"/>
  <node name="prop_bush_berry" at="-0.4 4.6 242.2"/>
  <node name="prop_sunflower" at="2.6 4.6 246.4" turn="170"/>
  <node name="prop_sunflower" at="7.4 4.6 246.6" turn="190"/>
  <node name="prop_sunflower" at="8.1 4.6 247.1" turn="170" scale="0.8"/>
  <node name="prop_pillar_broken" at="-1.8 4.6 244.6" turn="40"/>
  <node name="prop_rubble" at="-2.6 4.6 247.2"/>
  <node name="prop_crystal" at="-6.4 3.7 246.6" scale="1.5"/>
  <node name="prop_fence" at="8.72 4.6 239.95" turn="-34" scale="0.99"/>
  <node name="prop_fence" at="10.38 4.6 241.05" turn="-34" scale="0.99"/>
  <node name="prop_fence" at="1.28 4.6 239.95" turn="-146" scale="0.99"/>
  <node name="prop_fence" at="-0.37 4.6 241.05" turn="-146" scale="0.99"/>
</level>
