<!-- Xylos's home valley, free to roam, where a tree grown with Deme is the only stair to the seed on the tall rock. -->
<level version="1" title="level.mellut" echoes="0" theme="mellut">
  <hint>hint.mellut.1</hint>
  <hint>hint.mellut.2</hint>
  <script file="mellut.lua"/>

  <!-- The village stands at height 0, inside two rings of cliff. -->
  <terrain heightmap="mellut.png" at="0 4 0" size="125 32 125" color="#7cc95a" trim="#c99a6e"/>

  <!-- The lookout. -->
  <node name="playerstart" at="0 0 -27.5" on="terrain"/>
  <node name="prop_signpost" at="4.6 0 -28" on="terrain" turn="200"/>
  <node name="prop_bush_berry" at="5.4 0 -29.2" on="terrain"/>
  <node name="prop_flower_yellow" at="3.4 0 -29.2" on="terrain"/>
  <node name="prop_flower_white" at="3 0 -29.8" on="terrain"/>
  <node name="prop_sunflower" at="6 0 -27.6" on="terrain" turn="170"/>
  <node name="prop_bench" at="-3.8 0 -28.9" on="terrain" turn="-25" scale="0.9"/>
  <node name="prop_rock" at="-5.4 0 -29.4" on="terrain" scale="0.6"/>
  <node name="prop_bush" at="-5.2 0 -30.6" on="terrain" scale="0.8"/>
  <node name="prop_flower_violet" at="-3 0 -26" on="terrain"/>
  <node name="prop_flower_white" at="-3.5 0 -25.5" on="terrain"/>
  <node name="forest_blossom" at="-12 0 -30" on="terrain"/>
  <node name="forest_oak" at="14 0 -29" on="terrain"/>

  <node name="path_main_0" at="0 0 -33" on="terrain" width="2.4"/>
  <node name="path_main_1" at="0 0 -27.5" on="terrain"/>
  <node name="path_main_2" at="0.8 0 -23" on="terrain"/>
  <node name="path_main_3" at="2.6 0 -18" on="terrain"/>
  <node name="path_main_4" at="3.6 0 -12" on="terrain"/>
  <node name="path_main_5" at="4 0 -3" on="terrain"/>
  <node name="path_square_0" at="4 0 1" on="terrain" width="11"/>
  <node name="path_square_1" at="5 0 3" on="terrain"/>
  <node name="path_school_0" at="5 0 7" on="terrain" width="2.2"/>
  <node name="path_school_1" at="6.6 0 13" on="terrain"/>
  <node name="path_school_2" at="7.6 0 19" on="terrain"/>
  <node name="path_mill_0" at="1 0 5" on="terrain" width="2"/>
  <node name="path_mill_1" at="-3 0 9" on="terrain"/>
  <node name="path_mill_2" at="-6.5 0 13" on="terrain"/>
  <node name="path_mill_3" at="-10.5 0 18" on="terrain"/>
  <node name="path_beach_0" at="3.6 0 -10" on="terrain" width="1.8"/>
  <node name="path_beach_1" at="0 0 -9" on="terrain"/>
  <node name="path_beach_2" at="-4 0 -9.5" on="terrain"/>
  <node name="path_orchard_0" at="8 0 0" on="terrain" width="2"/>
  <node name="path_orchard_1" at="15 0 -2" on="terrain"/>
  <node name="path_orchard_2" at="21 0 -1.5" on="terrain"/>
  <node name="path_orchard_3" at="24 0 3" on="terrain"/>
  <node name="path_orchard_4" at="24.5 0 7.4" on="terrain"/>

  <!-- The square. -->
  <node name="prop_well" at="4.5 0 2.5" on="terrain"/>
  <node name="prop_bunting" at="3.8 0 -5.6" on="terrain" turn="4" scale="1.4"/>
  <node name="prop_stall" at="10.5 0 5" on="terrain" turn="-125"/>
  <node name="prop_sacks" at="12.4 0 3.4" on="terrain"/>
  <node name="prop_barrel" at="9.4 0 7.2" on="terrain"/>
  <node name="prop_barrel" at="10.3 0 7.7" on="terrain" scale="0.85"/>
  <node name="npc_grocer" at="8.4 0 3.4" on="terrain" turn="-125" color="#ff9a4d"/>
  <node name="prop_house_round" at="10.5 0 -8" on="terrain" turn="-110"/>
  <node name="prop_barrel" at="8.6 0 -10.8" on="terrain"/>
  <node name="prop_bush_berry" at="11 0 -11.6" on="terrain"/>
  <node name="prop_sunflower" at="12.4 0 -11" on="terrain" turn="190"/>
  <node name="prop_sunflower" at="13.2 0 -10.4" on="terrain" turn="170" scale="0.85"/>
  <node name="prop_house_round_tall" at="-3 0 3" on="terrain" turn="120"/>
  <node name="prop_bench" at="-0.6 0 -0.8" on="terrain" turn="60"/>
  <node name="prop_bush" at="-4.2 0 -0.2" on="terrain"/>
  <node name="prop_lantern" at="0.6 0 5.9" on="terrain" turn="120"/>
  <node name="prop_house_round" at="0.8 0 11.2" on="terrain" turn="160"/>
  <node name="prop_bush_berry" at="3.6 0 11.6" on="terrain"/>
  <node name="prop_flower_yellow" at="2.8 0 9.6" on="terrain"/>
  <node name="prop_house_round_tall" at="13.5 0 11.5" on="terrain" turn="-140"/>
  <node name="prop_bush" at="10.6 0 11.6" on="terrain"/>
  <node name="prop_wheelbarrow" at="15.6 0 8" on="terrain" turn="50"/>
  <node name="prop_house_round" at="16.5 0 3.5" on="terrain" turn="-150" scale="0.9"/>
  <node name="prop_sacks" at="19.2 0 2" on="terrain"/>
  <node name="prop_lantern" at="5.8 0 -13" on="terrain" turn="-90"/>
  <node name="prop_fence_round" at="6.2 0 -14.4" on="terrain" turn="95"/>
  <node name="prop_fence_round" at="6 0 -16.4" on="terrain" turn="75"/>
  <node name="prop_bush" at="7.2 0 -15" on="terrain"/>

  <!-- The school. -->
  <node name="prop_school" at="8 0 24" on="terrain" turn="185" scale="1.15"/>
  <node name="npc_ploo" at="5.4 0 18.4" on="terrain" turn="170" color="#b58cff"/>
  <node name="npc_childpupil" at="9.6 0 17.6" on="terrain" turn="220" color="#ffd23f"/>
  <node name="prop_bench" at="12.2 0 19.6" on="terrain" turn="-140"/>
  <node name="prop_lantern" at="3.6 0 20" on="terrain" turn="130"/>
  <node name="prop_bush_berry" at="2.8 0 22" on="terrain"/>
  <node name="forest_blossom" at="15 0 24" on="terrain"/>
  <node name="forest_blossom" at="1 0 27.5" on="terrain"/>

  <!-- The mill. -->
  <node name="prop_windmill" at="-12 0 22" on="terrain" turn="160" scale="1.35"/>
  <node name="npc_miller" at="-8.6 0 18.6" on="terrain" turn="150" color="#8a7bff"/>
  <node name="prop_sacks" at="-14 0 18.2" on="terrain"/>
  <node name="prop_sacks" at="-14.9 0 18.8" on="terrain" turn="70" scale="0.85"/>
  <node name="prop_haystack" at="-17 0 21" on="terrain"/>
  <node name="prop_haystack" at="-16.2 0 24.4" on="terrain" turn="60" scale="0.8"/>
  <node name="prop_wheelbarrow" at="-7.8 0 22" on="terrain" turn="20"/>
  <node name="prop_sunflower" at="-13.6 0 15.6" on="terrain" turn="170"/>
  <node name="prop_sunflower" at="-14.6 0 16" on="terrain" turn="160" scale="1.15"/>
  <node name="prop_sunflower" at="-15.6 0 16.5" on="terrain" turn="185"/>
  <node name="prop_sunflower" at="-16.6 0 17.2" on="terrain" turn="170" scale="0.9"/>

  <!-- The lake. -->
  <node name="water" at="-19 -1.95 -6" size="36 2.5 30"/>
  <node name="npc_childswimmer" at="-2.6 0 -11.6" on="terrain" turn="-70" color="#4fd0c0"/>
  <node name="npc_angler" at="-14.5 0 6.4" on="terrain" turn="180" color="#5b9bff"/>
  <node name="prop_log" at="-17 0 7.2" on="terrain" turn="10"/>
  <node name="prop_barrel" at="-12.8 0 6" on="terrain" scale="0.8"/>
  <node name="forest_palm" at="-24 0 8" on="terrain"/>
  <node name="forest_palm" at="-26.6 0 6.6" on="terrain" scale="0.8" turn="90"/>
  <node name="prop_rock" at="-22.4 0 8" on="terrain" scale="0.7"/>
  <node name="prop_rock" at="-5 0 -15.6" on="terrain" scale="0.7"/>
  <node name="prop_rock_small" at="-4 0 -14.8" on="terrain"/>
  <node name="forest_blossom" at="-23 0 -4" on="terrain"/>
  <node name="prop_rock" at="-21.6 0 -3" on="terrain" scale="0.7"/>
  <node name="prop_reeds" at="-9 0 -15" on="terrain"/>
  <node name="prop_reeds" at="-10 0 -15.8" on="terrain" turn="70" scale="1.2"/>
  <node name="prop_reeds" at="-11.4 0 -15.8" on="terrain" turn="150"/>
  <node name="prop_reeds" at="-19 0 -16.4" on="terrain"/>
  <node name="prop_reeds" at="-20.2 0 -16.6" on="terrain" turn="50" scale="1.2"/>
  <node name="prop_reeds" at="-8.5 0 1.4" on="terrain"/>
  <node name="prop_reeds" at="-9.6 0 2.4" on="terrain" turn="60" scale="1.2"/>
  <node name="prop_reeds" at="-19 0 5.4" on="terrain"/>
  <node name="prop_reeds" at="-20.4 0 5.6" on="terrain" turn="90" scale="1.2"/>
  <node name="prop_reeds" at="-32 0 -8" on="terrain"/>
  <node name="prop_reeds" at="-32.4 0 -6.6" on="terrain" turn="60" scale="1.3"/>
  <node name="prop_lilypad" at="-11 -0.7 -13"/>
  <node name="prop_lilypad" at="-12.6 -0.7 -13.6" turn="100" scale="1.3"/>
  <node name="prop_lilypad" at="-12 -0.7 -11.4" turn="200"/>
  <node name="prop_lilypad" at="-11 -0.7 0"/>
  <node name="prop_lilypad" at="-12.6 -0.7 1.2" turn="140" scale="1.3"/>
  <node name="prop_lilypad" at="-19 -0.7 -13.6" scale="1.3"/>

  <!-- The orchard. -->
  <node name="seedbush" at="21 0 1.8" on="terrain"/>
  <node name="npc_gardener" at="22 0 -4.4" on="terrain" turn="-60" color="#e8c34a"/>
  <node name="plantspot" at="26 0 -2" on="terrain"/>
  <node name="plantspot" at="31.5 0 -2" on="terrain"/>
  <node name="plantspot" at="26 0 -7.5" on="terrain"/>
  <node name="plantspot" at="31.5 0 -7.5" on="terrain"/>
  <node name="forest_fruit" at="20.5 0 -8.5" on="terrain"/>
  <node name="forest_fruit" at="23 0 -13.5" on="terrain"/>
  <node name="forest_fruit" at="33 0 -13" on="terrain"/>
  <node name="forest_fruit" at="36 0 -5" on="terrain"/>
  <node name="prop_fence_round" at="17.6 0 -5" on="terrain" turn="90"/>
  <node name="prop_fence_round" at="17.6 0 -7" on="terrain" turn="90"/>
  <node name="prop_fence_round" at="17.7 0 -9" on="terrain" turn="85"/>
  <node name="prop_fence_round" at="18.2 0 -11" on="terrain" turn="70"/>
  <node name="prop_wheelbarrow" at="23 0 -9.6" on="terrain" turn="130"/>
  <node name="prop_barrel" at="21.8 0 -10.6" on="terrain"/>
  <node name="prop_haystack" at="35 0 1.5" on="terrain"/>
  <node name="prop_sacks" at="33.2 0 2.2" on="terrain"/>

  <!-- The tall rock is out of reach of every tree but the one at its foot. -->
  <node name="tall_rock" shape="cylinder" at="25.5 2 15.6" size="7 6 7" color="#7cc95a" trim="#f0cf9a"/>
  <node name="seed_goal" at="25.5 5.9 15.4"/>
  <node name="plantspot_stair" at="25 0 10" turn="180"/>
  <node name="trigger_ledge" at="25 1.5 8.5" size="7 3 5"/>
  <node name="prop_bush_berry" at="27 5 17.4"/>
  <node name="prop_flower_white" at="24 5 16.4"/>
  <node name="prop_flower_yellow" at="27.2 5 14.6"/>
  <node name="prop_bush" at="29.2 0 13.4" on="terrain" scale="1.3"/>
  <node name="prop_fern" at="28.2 0 12" on="terrain"/>
  <node name="prop_rock_small" at="21.8 0 13" on="terrain"/>
  <node name="prop_bush" at="21.2 0 15" on="terrain"/>

  <!-- The woods. -->
  <node name="prop_log" at="33 0 9" on="terrain" turn="70"/>
  <node name="prop_stump" at="34.6 0 6.6" on="terrain"/>
  <node name="prop_mushrooms" at="33.4 0 6.4" on="terrain" scale="1.5"/>
  <node name="prop_fern" at="32 0 10.6" on="terrain"/>
  <node name="prop_bush_berry" at="35 0 10.4" on="terrain"/>
  <node name="prop_haystack" at="14 0 -17" on="terrain"/>
  <node name="prop_haystack" at="16.4 0 -15.6" on="terrain" turn="70" scale="0.75"/>
  <node name="prop_wheelbarrow" at="12 0 -15.4" on="terrain" turn="40"/>
  <node name="prop_sunflower" at="17.4 0 -17.4" on="terrain" turn="190"/>
  <node name="prop_stump" at="-27 0 17" on="terrain"/>
  <node name="prop_mushrooms" at="-26 0 16.4" on="terrain" scale="1.5"/>
  <node name="prop_log" at="-29 0 15" on="terrain" turn="40"/>
  <node name="prop_fern" at="-28 0 18.4" on="terrain"/>
  <node name="prop_boulder" at="20 0 -26" on="terrain"/>
  <node name="prop_rock" at="22.2 0 -25" on="terrain" turn="60"/>
  <node name="prop_bush" at="18.2 0 -24.6" on="terrain"/>
  <node name="prop_boulder" at="-30 0 -22" on="terrain" turn="80"/>
  <node name="prop_rock" at="-28 0 -23" on="terrain"/>
  <node name="prop_fern" at="-28.2 0 -21" on="terrain"/>
  <scatter name="forest_pine" at="0 8 46" size="70 10 6" count="9" seed="1" scale="1.3"/>
  <scatter name="forest_pine" at="46 8 5" size="6 10 60" count="8" seed="2" scale="1.3"/>
  <scatter name="forest_pine" at="-46 8 5" size="6 10 60" count="8" seed="3" scale="1.3"/>
  <scatter name="prop_pine" at="0 10 55" size="60 10 4" count="7" seed="4" scale="1.5"/>
  <scatter name="forest_oak" at="-30 1 25" size="16 6 18" count="5" seed="5" scale="1.1"/>
  <scatter name="forest_oak" at="6 1 36" size="40 6 6" count="3" seed="6" scale="1.1"/>
  <scatter name="forest_pine" at="31 1 28" size="14 6 10" count="4" seed="7"/>
  <scatter name="forest_oak" at="26 2 -28" size="20 8 16" count="5" seed="8"/>
  <scatter name="forest_pine" at="-25 2 -29" size="22 8 14" count="7" seed="9"/>
  <scatter name="forest_blossom" at="-38 1 4" size="4 6 22" count="2" seed="10"/>
  <scatter name="prop_bush" at="-28 1 22" size="20 6 22" count="8" seed="11" scale="1.2"/>
  <scatter name="prop_bush" at="0 2 -32" size="70 8 10" count="10" seed="12" scale="1.1"/>
</level>
