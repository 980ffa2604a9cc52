<!-- Worf's World of Work: the dig site, the first lessons and an avenue past five puzzles. It meets the mainland at z = 200. -->
<level version="1">
  <script file="quarry.lua"/>
  <node name="themezone_quarry" at="0 0 78" size="140 60 236" title="place.quarry" color="#ecc987" trim="#d98e52"/>

  <!-- The dig site, where the game begins, under the quarry face and the eye of Worf. -->
  <node name="marker_dig" at="0 0 0"/>
  <node name="dig_site" shape="cylinder" at="0 -6 0" size="14 12 14" color="#ecc987" trim="#d98e52"/>
  <node name="dig_rim" shape="cylinder" at="-7 -5.2 1" size="8 11 8" color="#b5c455" trim="#d4864c"/>
  <node name="dig_face" shape="box" at="-9.5 -4.2 5" size="5 13 6" turn="20" color="#b5c455" trim="#de975a"/>
  <node name="dig_bench" shape="box" at="7 -4.7 -1" size="5 11 7" turn="-15" color="#b5c455" trim="#de975a"/>
  <node name="dig_shelf" shape="box" at="2 -5 -7" size="8 9 5" turn="10" color="#b5c455" trim="#d4864c"/>
  <node name="quarry_face" shape="box" at="-4 -2.5 -14" size="13 17 8" turn="15" color="#b5c455" trim="#de975a"/>
  <node name="quarry_face" shape="cylinder" at="7.5 -3.3 -14" size="10 15 10" color="#ecc987" trim="#d4864c"/>
  <node name="quarry_top" shape="cylinder" at="1 -0.5 -21" size="14 21 14" color="#b5c455" trim="#d98e52"/>
  <node name="quarry_face" shape="box" at="-14 -3.4 -6" size="9 16 11" turn="-20" color="#ecc987" trim="#de975a"/>
  <node name="quarry_top" shape="cylinder" at="-19 -1.5 -15" size="12 20 12" color="#b5c455" trim="#d4864c"/>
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
  <node name="prop_crystal" at="3.9 0 -2.6" turn="20" scale="0.8"/>
  <node name="prop_tent" at="7.2 0.8 -1.6" turn="-60" scale="0.95"/>
  <node name="prop_barrel" at="5.4 0.8 0.9"/>
  <node name="prop_sacks" at="6.6 0.8 1.6" turn="30"/>
  <node name="prop_wheelbarrow" at="4 0 3.6" turn="-140"/>
  <node name="prop_pickaxe" at="-3.2 0 3.8" turn="40"/>
  <node name="prop_blocks" at="-6.2 0.3 1.6" turn="60"/>
  <node name="prop_pine" at="-9.6 2.3 5.4"/>
  <node name="prop_lantern" at="2.1 -0.15 6.8" turn="-90"/>
  <node name="prop_lantern" at="-2.1 -0.15 6.8" turn="90"/>

  <!-- Running, then a bend that calls for the camera. -->
  <node name="lane" shape="box" at="0 -4.65 11" size="5 9 10" color="#ecc987" trim="#de975a"/>
  <node name="bend" shape="cylinder" at="0 -6 19.5" size="10 12 10" color="#b5c455" trim="#d98e52"/>
  <node name="bend_crag" shape="cylinder" at="-3 -4.5 24.5" size="6 13 6" color="#b5c455" trim="#d4864c"/>
  <node name="lane" shape="box" at="8 -4.65 20" size="10 9 4.5" color="#ecc987" trim="#de975a"/>
  <node name="yard" shape="cylinder" at="16 -6 21" size="10 12 10" color="#ecc987" trim="#d4864c"/>
  <node name="prop_fence" at="2.25 -0.15 9" turn="-90"/>
  <node name="prop_fence" at="-2.25 -0.15 9" turn="-90"/>
  <node name="prop_fence" at="2.25 -0.15 11" turn="-90"/>
  <node name="prop_fence" at="-2.25 -0.15 11" turn="-90"/>
  <node name="prop_fence" at="2.25 -0.15 13" turn="-90"/>
  <node name="prop_fence" at="-2.25 -0.15 13" turn="-90"/>
  <node name="path_bend_0" at="0 0 14" width="2.6"/>
  <node name="path_bend_1" at="0.4 0 18"/>
  <node name="path_bend_2" at="3 0 20"/>
  <node name="path_bend_3" at="15.5 0 21"/>
  <node name="path_bend_4" at="17 0 24"/>
  <node name="path_bend_5" at="16.6 0.9 29"/>
  <node name="prop_signpost" at="0.6 0 23.2" turn="180"/>
  <node name="prop_crystal" at="-2.4 2 24.4" scale="1.5"/>
  <node name="bend_face" shape="box" at="6 -3.75 31" size="11 16.5 9" turn="8" color="#e2b56e" trim="#d4864c"/>
  <node name="bend_shelf" shape="box" at="8 -6.2 25" size="8 11.6 5" color="#e2b56e" trim="#de975a"/>
  <node name="prop_scaffold" at="7.5 -0.4 24.8" turn="188"/>
  <node name="prop_crane" at="6 4.5 31" turn="-140"/>
  <node name="prop_blocks" at="3 4.5 29.5" turn="30"/>
  <node name="prop_barrel" at="19.4 0 19.6"/>
  <node name="prop_sacks" at="19.8 0 21"/>
  <node name="prop_pickaxe" at="17.6 0 17.8" turn="70"/>

  <!-- Jumping: a step, then two gaps with a floor under them, so that a miss costs nothing. -->
  <node name="step" shape="box" at="17 -5.1 28" size="8 12 7" color="#b5c455" trim="#de975a"/>
  <node name="catch_floor" shape="box" at="16.5 -4.6 36.5" size="10 9 14" color="#ecc987" trim="#d98e52"/>
  <node name="stone" shape="cylinder" at="16 -0.1 36.3" size="6 2 6" color="#ecc987" trim="#d4864c"/>
  <node name="stone" shape="box" at="17 -5.1 43.8" size="6 12 5" color="#b5c455" trim="#de975a"/>
  <node name="prop_lantern" at="20.2 0.9 25.4" turn="-90"/>
  <node name="prop_crystal" at="20.4 -0.1 34" scale="0.9"/>
  <node name="prop_cactus" at="19.2 0.9 45"/>
  <node name="way_down" shape="ramp" at="16.5 0.45 47.8" size="4.5 0.9 3" turn="180" color="#ecc987" trim="#de975a"/>

  <node name="lessons" unless="escaped">
    <node name="trigger_lesson_run" at="0 2 2" size="14 4 12"/>
    <node name="trigger_lesson_look" at="0 2 16" size="10 4 2"/>
    <node name="trigger_lesson_jump" at="15.5 2 21" size="9 4 8"/>
    <node name="trigger_lesson_leap" at="17 3 29.5" size="8 4 4"/>
    <node name="trigger_lesson_map" at="16.5 2 48" size="10 4 2"/>
    <node name="trigger_lesson_energy" at="0 2 101" size="12 4 2"/>
  </node>

  <!-- The yard, under Worf's statue. From here the avenue runs straight to the mainland, and its middle is kept clear. -->
  <node name="yard" shape="cylinder" at="11 -6 54" size="22 12 20" color="#d39a58" trim="#d98e52"/>
  <node name="yard_corner" shape="cylinder" at="1 -6.01 64" size="18 11.98 20" color="#d39a58" trim="#d4864c"/>
  <node name="avenue" shape="box" at="0 -6.025 88" size="9 11.95 36" color="#d39a58" trim="#de975a"/>
  <node name="avenue" shape="box" at="0 -6.025 125" size="9 11.95 38" color="#d39a58" trim="#d98e52"/>
  <node name="avenue" shape="box" at="0 -6.025 160" size="9 11.95 32" color="#d39a58" trim="#d4864c"/>
  <node name="path_avenue_0" at="16.5 0 49" width="3.2"/>
  <node name="path_avenue_1" at="12 0 55"/>
  <node name="path_avenue_2" at="3 0 60"/>
  <node name="path_avenue_3" at="0 0 66"/>
  <node name="path_avenue_4" at="0 0 202"/>
  <node name="waystone_quarry" at="5 0 51" turn="45" title="place.quarry"/>
  <node name="marker_quarry" at="10 0 56" turn="-55"/>
  <node name="prop_statue_worf" at="14 0 60.6" turn="-160" scale="1.2"/>
  <node name="prop_banner" at="18.4 0 58.6" turn="-150"/>
  <node name="prop_banner" at="9.6 0 63" turn="180"/>
  <node name="prop_blocks" at="9.5 0 46.4" turn="10"/>
  <node name="prop_wheelbarrow" at="7 0 47.6" turn="60"/>
  <node name="prop_cactus" at="20 0 55"/>
  <node name="prop_signpost" at="5.4 0 65" turn="-150"/>
  <node name="npc_villager_still_dobbin" at="12 0 49.5" turn="60" color="#e8934a" title="name.dobbin"/>
  <node name="yard_face" shape="box" at="-8 -2.5 47" size="12 19 10" turn="25" color="#e2b56e" trim="#de975a"/>
  <node name="yard_bench" shape="cylinder" at="-3 -4.7 53" size="8 14.6 8" color="#b5c455" trim="#d98e52"/>
  <node name="prop_crane" at="-8 7 47" turn="60" scale="1.2"/>
  <node name="prop_crystal" at="-3 2.6 53.5" scale="1.6"/>

  <!-- The mine head, and the carts that wait beside it. -->
  <node name="gate_01" at="0 0 68" turn="-90">
    <node name="spur" shape="box" at="0 -6.04 10" size="7 11.92 12" color="#d39a58" trim="#d4864c"/>
    <node name="path_gate1_0" at="0 0 0" width="2.4"/>
    <node name="path_gate1_1" at="0 0 16"/>
    <node name="marker_gate01" at="0 0 10"/>
    <node name="puzzlegate" at="0 0 15"/>
    <scene file="../puzzles/01-the-one.xml" at="0 0 19"/>
  </node>
  <node name="prop_rails" at="3.2 -0.05 70"/>
  <node name="prop_rails" at="3.2 -0.05 74"/>
  <node name="prop_rails" at="3.2 -0.05 78"/>
  <node name="prop_rails" at="3.2 -0.05 82"/>
  <node name="prop_minecart" at="3.2 0.07 76"/>
  <node name="prop_minecart" at="3.2 0.07 78"/>
  <node name="prop_crystal" at="3.2 0.75 76" scale="0.7"/>
  <node name="prop_lantern" at="-4 0 72.6" turn="90"/>
  <node name="prop_fence" at="-4.2 -0.05 75" turn="90"/>
  <node name="prop_fence" at="-4.2 -0.05 77" turn="90"/>
  <node name="prop_fence" at="-4.2 -0.05 79" turn="90"/>
  <node name="npc_villager_still_tuppy" at="3.2 0 73.6" turn="-100" color="#6fa8dc" title="name.tuppy"/>

  <!-- The camp, where supper is thin. -->
  <node name="gate_02" at="0 0 90" turn="90">
    <node name="spur" shape="box" at="0 -6.04 10" size="7 11.92 12" color="#d39a58" trim="#de975a"/>
    <node name="path_gate2_0" at="0 0 0" width="2.4"/>
    <node name="path_gate2_1" at="0 0 16"/>
    <node name="marker_gate02" at="0 0 10"/>
    <node name="puzzlegate" at="0 0 15"/>
    <scene file="../puzzles/02-were-closed.xml" at="0 0 19"/>
  </node>
  <node name="camp" shape="cylinder" at="-5 -6 90" size="15 12 18" color="#b5c455" trim="#d98e52"/>
  <node name="prop_tent" at="-9 0 93" turn="120"/>
  <node name="prop_tent" at="-8.6 0 86" turn="60" scale="0.85"/>
  <node name="prop_washing" at="-5 0 96.6" turn="20"/>
  <node name="prop_log" at="-5 0 85" turn="80"/>
  <node name="prop_basket_empty" at="-6.2 0 91"/>
  <node name="prop_barrel" at="-11 0 89.4"/>
  <node name="prop_lantern" at="4 0 94.6" turn="-90"/>
  <node name="prop_tree_dead" at="-3.6 0 83"/>
  <node name="prop_crops_dry" at="-4 0 93.6" turn="90"/>
  <node name="npc_villager_still_marl" at="-5.4 0 89.6" turn="110" color="#d9719a" title="name.marl"/>
  <node name="npc_villager_sit_nod" at="-3.6 0 87" turn="120" color="#8f7fd6" title="name.nod"/>

  <!-- The cutting, where the avenue passes through the rock. -->
  <node name="cutting" shape="box" at="-7.5 -3.25 101.5" size="7 17.5 5" turn="-8" color="#e2b56e" trim="#d4864c"/>
  <node name="cutting" shape="box" at="7.5 -2.75 102" size="7 18.5 6" turn="10" color="#b5c455" trim="#de975a"/>
  <node name="decor_beam" shape="box" at="0 6.4 101.6" size="11 0.6 0.7" color="#b97f48"/>
  <node name="decor_beam" shape="box" at="-4.8 5.8 101.6" size="0.6 0.8 0.7" color="#d9a566"/>
  <node name="prop_crystal" at="-8 5.5 101.5" scale="1.8"/>
  <node name="prop_banner" at="6.4 6.5 101" turn="180"/>
  <node name="energyspawn_50" at="0 0.8 104"/>

  <!-- The stone yard. -->
  <node name="gate_03" at="0 0 112" turn="-90">
    <node name="spur" shape="box" at="0 -6.04 10" size="7 11.92 12" color="#d39a58" trim="#d98e52"/>
    <node name="path_gate3_0" at="0 0 0" width="2.4"/>
    <node name="path_gate3_1" at="0 0 16"/>
    <node name="marker_gate03" at="0 0 10"/>
    <node name="puzzlegate" at="0 0 15"/>
    <scene file="../puzzles/03-going-up.xml" at="0 0 19"/>
  </node>
  <node name="stone_yard" shape="box" at="6 -6 113" size="11 12 14" turn="6" color="#e2b56e" trim="#d4864c"/>
  <node name="prop_crane" at="8.6 0 115" turn="-130"/>
  <node name="prop_blocks" at="6 0 109.4" turn="20"/>
  <node name="prop_blocks" at="9.4 0 109" turn="80" scale="0.8"/>
  <node name="prop_scaffold" at="5.6 0 118.4" turn="186"/>
  <node name="prop_pickaxe" at="4.4 0 111.4" turn="60"/>
  <node name="npc_villager_still_grit" at="4.4 0 113.6" turn="-120" color="#5cb88a" title="name.grit"/>
  <node name="prop_lantern" at="-4 0 116.6" turn="90"/>
  <node name="prop_fence" at="-4.2 -0.05 119" turn="90"/>
  <node name="prop_fence" at="-4.2 -0.05 121" turn="90"/>
  <node name="prop_fence" at="-4.2 -0.05 123" turn="90"/>

  <!-- The crystal seam. -->
  <node name="gate_04" at="0 0 134" turn="90">
    <node name="spur" shape="box" at="0 -6.04 10" size="7 11.92 12" color="#d39a58" trim="#de975a"/>
    <node name="path_gate4_0" at="0 0 0" width="2.4"/>
    <node name="path_gate4_1" at="0 0 16"/>
    <node name="marker_gate04" at="0 0 10"/>
    <node name="puzzlegate" at="0 0 15"/>
    <scene file="../puzzles/04-seeing-double.xml" at="0 0 19"/>
  </node>
  <node name="seam" shape="cylinder" at="-5 -6 134" size="14 12 17" color="#ecc987" trim="#d98e52"/>
  <node name="seam_face" shape="cylinder" at="-10 -4.5 135" size="7 15 10" color="#e2b56e" trim="#d4864c"/>
  <node name="prop_crystal" at="-10 3 135" turn="50" scale="3.4"/>
  <node name="prop_crystal" at="-9.4 3 131.8" turn="120" scale="1.5"/>
  <node name="prop_crystal" at="-6 0 138.6" turn="200" scale="1.4"/>
  <node name="prop_crystal" at="-7 0 129" scale="0.9"/>
  <node name="prop_wheelbarrow" at="-4.4 0 129" turn="30"/>
  <node name="prop_pickaxe" at="-5.6 0 135.6" turn="90"/>
  <node name="npc_villager_still_opal" at="-4.4 0 133" turn="120" color="#f2c84b" title="name.opal"/>
  <node name="prop_lantern" at="4 0 138.6" turn="-90"/>
  <node name="prop_rails" at="-3.2 -0.05 141"/>
  <node name="prop_rails" at="-3.2 -0.05 145"/>
  <node name="prop_rails" at="-3.2 -0.05 149"/>
  <node name="prop_minecart" at="-3.2 0.07 143"/>
  <node name="prop_fence" at="4.2 -0.05 141" turn="90"/>
  <node name="prop_fence" at="4.2 -0.05 143" turn="90"/>
  <node name="prop_fence" at="4.2 -0.05 145" turn="90"/>

  <!-- Worf's depot, where all of it ends up. -->
  <node name="gate_05" at="0 0 156" turn="-90">
    <node name="spur" shape="box" at="0 -6.04 10" size="7 11.92 12" color="#d39a58" trim="#de975a"/>
    <node name="path_gate5_0" at="0 0 0" width="2.4"/>
    <node name="path_gate5_1" at="0 0 16"/>
    <node name="marker_gate05" at="0 0 10"/>
    <node name="puzzlegate" at="0 0 15"/>
    <scene file="../puzzles/05-double-lockdown.xml" at="0 0 19"/>
  </node>
  <node name="depot" shape="box" at="5.5 -6 156" size="10 12 14" turn="-6" color="#e2b56e" trim="#d98e52"/>
  <node name="prop_machine" at="7.4 0 158" turn="-96" scale="0.9"/>
  <node name="prop_sacks" at="5 0 152"/>
  <node name="prop_sacks" at="6.2 0 151.2" turn="70"/>
  <node name="prop_barrel" at="8 0 151.6"/>
  <node name="prop_lamp_triangle" at="-4 0 160.6"/>
  <node name="npc_villager_still_tally" at="3.4 0 153.6" turn="-130" color="#9a8fb0" title="name.tally"/>

  <!-- The way out. The crags are wider than the ground on either side of them, so that no jump gets round the field. -->
  <node name="marker_quarryexit" at="0 0 171"/>
  <node name="forcefield_quarry_fixed" at="0 3.5 178" size="7 7 0.4" unless="escaped"/>
  <node name="trigger_barred" at="0 2 175.5" size="9 4 3" unless="escaped"/>
  <node name="exit_crag" shape="box" at="-8 -2.5 178" size="9.4 19 6" color="#e2b56e" trim="#d4864c"/>
  <node name="exit_crag" shape="box" at="8 -2.5 178" size="9.4 19 6" color="#e2b56e" trim="#de975a"/>
  <node name="causeway" shape="box" at="0 -5.99 189" size="8 12.02 26" color="#d39a58" trim="#d98e52"/>
  <node name="prop_castle_tower" at="-8 7 178" turn="180" scale="0.7"/>
  <node name="prop_castle_tower" at="8 7 178" turn="180" scale="0.7"/>
  <node name="prop_banner" at="-4.2 7 175.8" turn="180" scale="0.8"/>
  <node name="prop_banner" at="4.2 7 175.8" turn="180" scale="0.8"/>
  <node name="prop_lamp_triangle" at="-3.4 0 184"/>
  <node name="prop_lamp_triangle" at="3.4 0 184"/>
  <node name="prop_bush_berry" at="3 0 193"/>
  <node name="prop_bush" at="-3 0 196"/>
</level>
