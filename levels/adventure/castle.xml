<!-- Worf's castle: a triangle of walls inside a triangle of fence, on parched gold grass. It needs level terrain under it. -->
<level version="1">
  <node name="themezone_castle" at="0 0 0" size="84 60 84" title="place.castle" color="#d8c470" trim="#b98a5c"/>

  <!-- The keep stands on a black drum with a gold rim. -->
  <node name="solid_drum" shape="cylinder" at="0 2.5 0" size="17 5 17" color="#2c2548"/>
  <node name="solid_rim" shape="cylinder" at="0 5.2 0" size="18 0.8 18" color="#f0c64e"/>
  <node name="prop_castle_keep" at="0 5.6 0" turn="-90" scale="1.25 1.6 1.25"/>

  <!-- The north-east side, which faces Mellut, with the gate and Worf's grand drive. The guards' chains end short of the fence. -->
  <node name="north_side" turn="150">
    <node name="prop_castle_tower" at="18 0 10.4" turn="60" scale="1.2 1.5 1.2"/>
    <node name="prop_castle_wall" at="-13 0 10.4" scale="1 1.4 1"/>
    <node name="prop_castle_wall" at="-7 0 10.4" scale="1 1.4 1"/>
    <node name="prop_castle_wall" at="7 0 10.4" scale="1 1.4 1"/>
    <node name="prop_castle_wall" at="13 0 10.4" scale="1 1.4 1"/>
    <node name="prop_fence_triangle" at="-28 0 17.3" scale="2 1.3 1.5"/>
    <node name="prop_fence_triangle" at="-24 0 17.3" scale="2 1.3 1.5"/>
    <node name="prop_fence_triangle" at="-20 0 17.3" scale="2 1.3 1.5"/>
    <node name="prop_fence_triangle" at="-16 0 17.3" scale="2 1.3 1.5"/>
    <node name="prop_fence_triangle" at="-12 0 17.3" scale="2 1.3 1.5"/>
    <node name="prop_fence_triangle" at="-8 0 17.3" scale="2 1.3 1.5"/>
    <node name="prop_fence_triangle" at="-4 0 17.3" scale="2 1.3 1.5"/>
    <node name="prop_fence_triangle" at="0 0 17.3" scale="2 1.3 1.5" unless="peace"/>
    <node name="prop_fence_triangle" at="4 0 17.3" scale="2 1.3 1.5"/>
    <node name="prop_fence_triangle" at="8 0 17.3" scale="2 1.3 1.5"/>
    <node name="prop_fence_triangle" at="12 0 17.3" scale="2 1.3 1.5"/>
    <node name="prop_fence_triangle" at="16 0 17.3" scale="2 1.3 1.5"/>
    <node name="prop_fence_triangle" at="20 0 17.3" scale="2 1.3 1.5"/>
    <node name="prop_fence_triangle" at="24 0 17.3" scale="2 1.3 1.5"/>
    <node name="prop_fence_triangle" at="28 0 17.3" scale="2 1.3 1.5"/>
    <node name="solid_post" shape="pyramid" at="30 2.5 17.3" size="2.2 5 2.2" turn="15" color="#2c2548"/>
    <node name="invisible_fence" shape="box" at="0 4 17.3" size="60 8 0.3" unless="peace"/>
    <node name="enemy_2" at="-9 0 14" unless="peace"/>
    <node name="enemy_2" at="9 0 14" unless="peace"/>
    <node name="prop_castle_gate" at="0 0 10.6" scale="1.35"/>
    <node name="solid_door" shape="box" at="0 3.4 10.6" size="4.6 6.8 0.5" color="#2c2548" unless="peace"/>
    <node name="decor_seal" shape="pyramid" at="0 3.6 10.9" size="2.4 2.2 0.4" color="#f0c64e" unless="peace"/>
    <node name="path_castle_0" at="0 0 9" width="4"/>
    <node name="path_castle_1" at="0 0 58"/>
    <node name="marker_castle" at="0 0 26" turn="180"/>
    <node name="npc_worf_still_gate" at="4.4 0.3 20.6" turn="-10" color="#ffffff" unless="peace"/>
    <node name="solid_dais" shape="cylinder" at="4.4 0.1 20.4" size="3.4 0.4 3.4" color="#f6e7c8" unless="peace"/>
    <node name="solid_screen" shape="pyramid" at="4.6 2.3 18.7" size="5 4.6 0.8" color="#f0c64e" unless="peace"/>
    <node name="prop_banner" at="-8 0 18.6" scale="1.2"/>
    <node name="solid_plinth" shape="box" at="-11 0.5 25" size="5.6 1 5.6" turn="25" color="#f6e7c8"/>
    <node name="prop_statue_worf" at="-11 1 25" turn="25" scale="1.3"/>
    <node name="prop_lamp_triangle" at="-4.6 0 31"/>
    <node name="prop_lamp_triangle" at="-4.6 0 39"/>
    <node name="prop_lamp_triangle" at="-4.6 0 47"/>
    <node name="solid_topiary" shape="pyramid" at="-6.4 1.5 35" size="2.2 3 2.2" color="#2f6f5e"/>
    <node name="solid_topiary" shape="pyramid" at="-6.4 1.5 43" size="2.2 3 2.2" color="#2f6f5e"/>
    <node name="prop_banner" at="8 0 18.6" scale="1.2"/>
    <node name="solid_plinth" shape="box" at="11 0.5 25" size="5.6 1 5.6" turn="-25" color="#f6e7c8"/>
    <node name="prop_statue_worf" at="11 1 25" turn="-25" scale="1.3"/>
    <node name="prop_lamp_triangle" at="4.6 0 31"/>
    <node name="prop_lamp_triangle" at="4.6 0 39"/>
    <node name="prop_lamp_triangle" at="4.6 0 47"/>
    <node name="solid_topiary" shape="pyramid" at="6.4 1.5 35" size="2.2 3 2.2" color="#2f6f5e"/>
    <node name="solid_topiary" shape="pyramid" at="6.4 1.5 43" size="2.2 3 2.2" color="#2f6f5e"/>
    <node name="prop_bunting" at="0 0 19.6" scale="1.2" when="peace"/>
    <node name="prop_signpost" at="4.6 0 51" turn="-20"/>
    <node name="prop_basket_empty" at="-3.4 0 28"/>
    <node name="npc_villager_still_petitioner" at="-4.4 0 29" turn="150" color="#e8934a" unless="peace"/>
    <node name="prop_crystal" at="16 0 26" scale="1.5"/>
    <node name="prop_crystal" at="-16 0 26.4" turn="70" scale="1.2"/>
    <node name="flowers" when="peace">
      <scatter name="prop_sunflower" at="14 0 19.4" size="16 4 1.6" count="8" seed="4"/>
      <scatter name="prop_sunflower" at="-14 0 19.4" size="16 4 1.6" count="8" seed="9"/>
      <scatter name="prop_flower_white" at="0 0 28" size="36 4 14" count="22" seed="2" scale="1.6"/>
      <scatter name="prop_flower_violet" at="0 0 28" size="36 4 14" count="22" seed="11" scale="1.6"/>
      <node name="forest_blossom" at="-20 0 23" scale="1.2"/>
      <node name="forest_blossom" at="21 0 24" turn="80" scale="1.1"/>
    </node>
  </node>

  <!-- The south-east side, where the takings come in. -->
  <node name="south_side" turn="30">
    <node name="prop_castle_tower" at="18 0 10.4" turn="60" scale="1.2 1.5 1.2"/>
    <node name="prop_castle_wall" at="-15 0 10.4" scale="1 1.4 1"/>
    <node name="prop_castle_wall" at="-9 0 10.4" scale="1 1.4 1"/>
    <node name="prop_castle_wall" at="-3 0 10.4" scale="1 1.4 1"/>
    <node name="prop_castle_wall" at="3 0 10.4" scale="1 1.4 1"/>
    <node name="prop_castle_wall" at="9 0 10.4" scale="1 1.4 1"/>
    <node name="prop_castle_wall" at="15 0 10.4" scale="1 1.4 1"/>
    <node name="prop_fence_triangle" at="-28 0 17.3" scale="2 1.3 1.5"/>
    <node name="prop_fence_triangle" at="-24 0 17.3" scale="2 1.3 1.5"/>
    <node name="prop_fence_triangle" at="-20 0 17.3" scale="2 1.3 1.5"/>
    <node name="prop_fence_triangle" at="-16 0 17.3" scale="2 1.3 1.5"/>
    <node name="prop_fence_triangle" at="-12 0 17.3" scale="2 1.3 1.5"/>
    <node name="prop_fence_triangle" at="-8 0 17.3" scale="2 1.3 1.5"/>
    <node name="prop_fence_triangle" at="-4 0 17.3" scale="2 1.3 1.5"/>
    <node name="prop_fence_triangle" at="0 0 17.3" scale="2 1.3 1.5"/>
    <node name="prop_fence_triangle" at="4 0 17.3" scale="2 1.3 1.5"/>
    <node name="prop_fence_triangle" at="8 0 17.3" scale="2 1.3 1.5"/>
    <node name="prop_fence_triangle" at="12 0 17.3" scale="2 1.3 1.5"/>
    <node name="prop_fence_triangle" at="16 0 17.3" scale="2 1.3 1.5"/>
    <node name="prop_fence_triangle" at="20 0 17.3" scale="2 1.3 1.5"/>
    <node name="prop_fence_triangle" at="24 0 17.3" scale="2 1.3 1.5"/>
    <node name="prop_fence_triangle" at="28 0 17.3" scale="2 1.3 1.5"/>
    <node name="solid_post" shape="pyramid" at="30 2.5 17.3" size="2.2 5 2.2" turn="15" color="#2c2548"/>
    <node name="invisible_fence" shape="box" at="0 4 17.3" size="60 8 0.3" unless="peace"/>
    <node name="enemy_2" at="-9 0 14" unless="peace"/>
    <node name="enemy_2" at="9 0 14" unless="peace"/>
    <node name="prop_tent" at="-8 0 27" turn="20" scale="1.4"/>
    <node name="prop_sacks" at="-4 0 29.4" scale="1.4"/>
    <node name="prop_sacks" at="-2.6 0 28" turn="60" scale="1.2"/>
    <node name="prop_barrel" at="-11.6 0 29.6" scale="1.2"/>
    <node name="prop_basket_fruit" at="-5.6 0 31"/>
    <node name="prop_haystack" at="-13 0 25" scale="1.3"/>
    <node name="prop_banner" at="-1.6 0 25"/>
    <node name="prop_crane" at="9 0 25" turn="-60"/>
    <node name="prop_blocks" at="12 0 28.6" turn="30"/>
    <node name="prop_rails" at="4 0 28"/>
    <node name="prop_rails" at="4 0 32"/>
    <node name="prop_rails" at="4 0 36"/>
    <node name="prop_rails" at="4 0 40"/>
    <node name="prop_minecart" at="4 0.12 30"/>
    <node name="prop_minecart" at="4 0.12 32"/>
    <node name="prop_crystal" at="4 0.8 30" scale="0.7"/>
    <node name="prop_crystal" at="8 0 31" scale="1.6"/>
    <scatter name="prop_stump" at="-12 0 41" size="20 4 12" count="6" seed="3"/>
    <scatter name="prop_rock" at="15 0 40" size="14 4 12" count="3" seed="4"/>
    <node name="prop_tree_dead" at="14 0 36" scale="1.3" unless="peace"/>
    <node name="flowers" when="peace">
      <scatter name="prop_sunflower" at="0 0 19" size="44 4 1.6" count="16" seed="3"/>
      <scatter name="prop_flower_white" at="0 0 28" size="36 4 14" count="22" seed="2" scale="1.6"/>
      <scatter name="prop_flower_violet" at="0 0 28" size="36 4 14" count="22" seed="11" scale="1.6"/>
      <node name="forest_blossom" at="-20 0 23" scale="1.2"/>
      <node name="forest_blossom" at="21 0 24" turn="80" scale="1.1"/>
    </node>
  </node>

  <!-- The west side, where a wood used to be. -->
  <node name="west_side" turn="-90">
    <node name="prop_castle_tower" at="18 0 10.4" turn="60" scale="1.2 1.5 1.2"/>
    <node name="prop_castle_wall" at="-15 0 10.4" scale="1 1.4 1"/>
    <node name="prop_castle_wall" at="-9 0 10.4" scale="1 1.4 1"/>
    <node name="prop_castle_wall" at="-3 0 10.4" scale="1 1.4 1"/>
    <node name="prop_castle_wall" at="3 0 10.4" scale="1 1.4 1"/>
    <node name="prop_castle_wall" at="9 0 10.4" scale="1 1.4 1"/>
    <node name="prop_castle_wall" at="15 0 10.4" scale="1 1.4 1"/>
    <node name="prop_fence_triangle" at="-28 0 17.3" scale="2 1.3 1.5"/>
    <node name="prop_fence_triangle" at="-24 0 17.3" scale="2 1.3 1.5"/>
    <node name="prop_fence_triangle" at="-20 0 17.3" scale="2 1.3 1.5"/>
    <node name="prop_fence_triangle" at="-16 0 17.3" scale="2 1.3 1.5"/>
    <node name="prop_fence_triangle" at="-12 0 17.3" scale="2 1.3 1.5"/>
    <node name="prop_fence_triangle" at="-8 0 17.3" scale="2 1.3 1.5"/>
    <node name="prop_fence_triangle" at="-4 0 17.3" scale="2 1.3 1.5"/>
    <node name="prop_fence_triangle" at="0 0 17.3" scale="2 1.3 1.5"/>
    <node name="prop_fence_triangle" at="4 0 17.3" scale="2 1.3 1.5"/>
    <node name="prop_fence_triangle" at="8 0 17.3" scale="2 1.3 1.5"/>
    <node name="prop_fence_triangle" at="12 0 17.3" scale="2 1.3 1.5"/>
    <node name="prop_fence_triangle" at="16 0 17.3" scale="2 1.3 1.5"/>
    <node name="prop_fence_triangle" at="20 0 17.3" scale="2 1.3 1.5"/>
    <node name="prop_fence_triangle" at="24 0 17.3" scale="2 1.3 1.5"/>
    <node name="prop_fence_triangle" at="28 0 17.3" scale="2 1.3 1.5"/>
    <node name="solid_post" shape="pyramid" at="30 2.5 17.3" size="2.2 5 2.2" turn="15" color="#2c2548"/>
    <node name="invisible_fence" shape="box" at="0 4 17.3" size="60 8 0.3" unless="peace"/>
    <node name="enemy_2" at="-9 0 14" unless="peace"/>
    <node name="enemy_2" at="9 0 14" unless="peace"/>
    <node name="path_sawmill_0" at="0 0 54" width="3"/>
    <node name="path_sawmill_1" at="1 0 42"/>
    <node name="path_sawmill_2" at="0 0 31"/>
    <node name="prop_machine" at="0 0 27" scale="1.2"/>
    <node name="prop_log" at="6.6 0 30" turn="20" scale="1.3"/>
    <node name="prop_log" at="7 0 31.6" turn="10" scale="1.3"/>
    <node name="prop_log" at="-6.4 0 31" turn="-30" scale="1.2"/>
    <node name="prop_wheelbarrow" at="-4 0 34" turn="50"/>
    <node name="prop_banner" at="-6.6 0 26"/>
    <node name="prop_banner" at="6.6 0 26"/>
    <node name="prop_rock_spire" at="-14 0 30"/>
    <node name="prop_crystal" at="-12 0 32" scale="1.4"/>
    <scatter name="prop_stump" at="0 0 42" size="40 4 13" count="12" seed="5"/>
    <scatter name="prop_tree_dead" at="0 0 41" size="42 4 12" count="4" seed="8" unless="peace"/>
    <node name="flowers" when="peace">
      <scatter name="prop_sunflower" at="0 0 19" size="44 4 1.6" count="16" seed="2"/>
      <scatter name="prop_flower_white" at="0 0 28" size="36 4 14" count="22" seed="2" scale="1.6"/>
      <scatter name="prop_flower_violet" at="0 0 28" size="36 4 14" count="22" seed="11" scale="1.6"/>
      <node name="forest_blossom" at="-20 0 23" scale="1.2"/>
      <node name="forest_blossom" at="21 0 24" turn="80" scale="1.1"/>
    </node>
  </node>
</level>
