<!-- The castle's ground long ago: a meadow, where Worf is staking out his triangle. It needs level terrain under it. -->
<level version="1">
  <node name="themezone_past" at="0 0 0" size="84 60 84" title="place.heath" color="#b4cc56" trim="#d89a5c"/>

  <!-- The old oak, where the keep will stand. -->
  <node name="forest_oak" at="0 0 0" scale="3"/>
  <node name="prop_bench" at="-3 0 2.4" turn="-60"/>
  <node name="prop_mushrooms" at="1.6 0 1.8" scale="2"/>
  <node name="prop_fern" at="1 0 -2.2" scale="1.6"/>
  <node name="prop_feast" at="3 0 8"/>
  <node name="prop_basket_fruit" at="0.4 0 9"/>
  <node name="npc_ancient_still_picnicker" at="-0.6 0 6.6" turn="-80" color="#35b0a8"/>
  <node name="prop_kite" at="6 0 -7" turn="40"/>

  <!-- The north-east side, which Worf has yet to finish, and his camp. -->
  <node name="north_side" turn="150">
    <node name="decor_stake" shape="pyramid" at="-24 0.8 17.3" size="0.6 1.6 0.6" color="#6a3fb0"/>
    <node name="decor_stake" shape="pyramid" at="-18 0.8 17.3" size="0.6 1.6 0.6" color="#6a3fb0"/>
    <node name="decor_stake" shape="pyramid" at="-12 0.8 17.3" size="0.6 1.6 0.6" color="#6a3fb0"/>
    <node name="decor_stake" shape="pyramid" at="-6 0.8 17.3" size="0.6 1.6 0.6" color="#6a3fb0"/>
    <node name="decor_stake" shape="pyramid" at="6 0.8 17.3" size="0.6 1.6 0.6" color="#6a3fb0"/>
    <node name="decor_stake" shape="pyramid" at="12 0.8 17.3" size="0.6 1.6 0.6" color="#6a3fb0"/>
    <node name="decor_stake" shape="pyramid" at="18 0.8 17.3" size="0.6 1.6 0.6" color="#6a3fb0"/>
    <node name="decor_stake" shape="pyramid" at="24 0.8 17.3" size="0.6 1.6 0.6" color="#6a3fb0"/>
    <node name="prop_banner" at="30 0 17.3" turn="60" scale="0.8"/>
    <node name="decor_cord" shape="box" at="-18 0.6 17.3" size="24 0.08 0.08" color="#f0c64e"/>
    <node name="decor_cord" shape="box" at="18 0.6 17.3" size="24 0.08 0.08" color="#f0c64e"/>
    <scatter name="prop_bush_berry" at="12 0 37" size="14 4 16" count="3" seed="4"/>
    <scatter name="prop_bush" at="-12 0 37" size="14 4 16" count="3" seed="7"/>
    <scatter name="prop_flower_violet" at="0 0 14" size="26 4 20" count="36" seed="5" scale="1.6"/>
    <scatter name="prop_flower_white" at="0 0 30" size="34 4 24" count="20" seed="6" scale="1.5"/>
    <node name="path_heath_0" at="0 0 56" width="2.4"/>
    <node name="path_heath_1" at="1.5 0 40"/>
    <node name="path_heath_2" at="0 0 22"/>
    <node name="path_heath_3" at="1 0 4"/>
    <node name="marker_heath" at="0 0 26" turn="180"/>
    <node name="npc_worf_still_heath" at="3.6 0 18.6" turn="-20" color="#ffffff" unless="peace"/>
    <node name="prop_tent" at="10 0 23" turn="-50"/>
    <node name="prop_wheelbarrow" at="6.6 0 20" turn="70"/>
    <node name="prop_pickaxe" at="5 0 17" turn="30"/>
    <node name="prop_sacks" at="11.6 0 26"/>
    <node name="prop_telescope" at="-4.6 0 19" turn="170"/>
    <node name="prop_blocks" at="14 0 20.4" turn="20"/>
    <!-- His model of the castle. -->
    <node name="prop_stump" at="-6 0 23" scale="1.3"/>
    <node name="prop_castle_keep" at="-6 1 23" turn="30" scale="0.08"/>
    <node name="prop_blackboard" at="-9 0 21.6" turn="40"/>
    <node name="forest_blossom" at="-12 0 36" scale="1.3"/>
    <node name="forest_blossom" at="11 0 40" turn="60" scale="1.2"/>
    <node name="prop_boulder" at="-14 0 39"/>
  </node>

  <!-- The south-east side, and an orchard. -->
  <node name="south_side" turn="30">
    <node name="decor_stake" shape="pyramid" at="-24 0.8 17.3" size="0.6 1.6 0.6" color="#6a3fb0"/>
    <node name="decor_stake" shape="pyramid" at="-18 0.8 17.3" size="0.6 1.6 0.6" color="#6a3fb0"/>
    <node name="decor_stake" shape="pyramid" at="-12 0.8 17.3" size="0.6 1.6 0.6" color="#6a3fb0"/>
    <node name="decor_stake" shape="pyramid" at="-6 0.8 17.3" size="0.6 1.6 0.6" color="#6a3fb0"/>
    <node name="decor_stake" shape="pyramid" at="0 0.8 17.3" size="0.6 1.6 0.6" color="#6a3fb0"/>
    <node name="decor_stake" shape="pyramid" at="6 0.8 17.3" size="0.6 1.6 0.6" color="#6a3fb0"/>
    <node name="decor_stake" shape="pyramid" at="12 0.8 17.3" size="0.6 1.6 0.6" color="#6a3fb0"/>
    <node name="decor_stake" shape="pyramid" at="18 0.8 17.3" size="0.6 1.6 0.6" color="#6a3fb0"/>
    <node name="decor_stake" shape="pyramid" at="24 0.8 17.3" size="0.6 1.6 0.6" color="#6a3fb0"/>
    <node name="prop_banner" at="30 0 17.3" turn="60" scale="0.8"/>
    <node name="decor_cord" shape="box" at="0 0.6 17.3" size="60 0.08 0.08" color="#f0c64e"/>
    <scatter name="prop_bush_berry" at="12 0 37" size="14 4 16" count="3" seed="3"/>
    <scatter name="prop_bush" at="-12 0 37" size="14 4 16" count="3" seed="6"/>
    <scatter name="prop_flower_violet" at="0 0 14" size="26 4 20" count="36" seed="4" scale="1.6"/>
    <scatter name="prop_flower_white" at="0 0 30" size="34 4 24" count="20" seed="5" scale="1.5"/>
    <scatter name="forest_fruit" at="0 0 34" size="36 4 20" count="8" seed="4" scale="1.3"/>
    <node name="prop_haystack" at="-6 0 22"/>
    <node name="prop_haystack" at="-9 0 23" turn="60" scale="0.7"/>
  </node>

  <!-- The west side, and the wood that he will fell. -->
  <node name="west_side" turn="-90">
    <node name="decor_stake" shape="pyramid" at="-24 0.8 17.3" size="0.6 1.6 0.6" color="#6a3fb0"/>
    <node name="decor_stake" shape="pyramid" at="-18 0.8 17.3" size="0.6 1.6 0.6" color="#6a3fb0"/>
    <node name="decor_stake" shape="pyramid" at="-12 0.8 17.3" size="0.6 1.6 0.6" color="#6a3fb0"/>
    <node name="decor_stake" shape="pyramid" at="-6 0.8 17.3" size="0.6 1.6 0.6" color="#6a3fb0"/>
    <node name="decor_stake" shape="pyramid" at="0 0.8 17.3" size="0.6 1.6 0.6" color="#6a3fb0"/>
    <node name="decor_stake" shape="pyramid" at="6 0.8 17.3" size="0.6 1.6 0.6" color="#6a3fb0"/>
    <node name="decor_stake" shape="pyramid" at="12 0.8 17.3" size="0.6 1.6 0.6" color="#6a3fb0"/>
    <node name="decor_stake" shape="pyramid" at="18 0.8 17.3" size="0.6 1.6 0.6" color="#6a3fb0"/>
    <node name="decor_stake" shape="pyramid" at="24 0.8 17.3" size="0.6 1.6 0.6" color="#6a3fb0"/>
    <node name="prop_banner" at="30 0 17.3" turn="60" scale="0.8"/>
    <node name="decor_cord" shape="box" at="0 0.6 17.3" size="60 0.08 0.08" color="#f0c64e"/>
    <scatter name="prop_bush_berry" at="12 0 37" size="14 4 16" count="3" seed="2"/>
    <scatter name="prop_bush" at="-12 0 37" size="14 4 16" count="3" seed="5"/>
    <scatter name="prop_flower_violet" at="0 0 14" size="26 4 20" count="36" seed="3" scale="1.6"/>
    <scatter name="prop_flower_white" at="0 0 30" size="34 4 24" count="20" seed="4" scale="1.5"/>
    <node name="path_wood_0" at="0 0 54" width="2.4"/>
    <node name="path_wood_1" at="2 0 40"/>
    <node name="path_wood_2" at="-1 0 28"/>
    <node name="path_wood_3" at="0 0 4"/>
    <scatter name="forest_oak" at="0 0 36" size="40 4 20" count="9" seed="5" scale="1.4"/>
    <node name="prop_log" at="4 0 23" turn="30"/>
    <node name="prop_mushrooms" at="5.6 0 23.4" scale="1.8"/>
  </node>
</level>
