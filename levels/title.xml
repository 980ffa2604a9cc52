<!-- Mellut on a fine morning, laid out for the title's fixed camera, with open water behind the logo and the menu. -->
<level version="1" title="Xylos" energy="endless" theme="mellut">
  <hint>hint.title.1</hint>
  <hint>hint.title.2</hint>
  <script file="title.lua"/>

  <!-- Turned so that the sun falls on the faces that the camera sees. Within it, the camera looks along -Z. -->
  <node name="poster" turn="75">
    <node name="playerstart" at="0 0 0"/>
    <node name="button_1_el_lift_1" at="-1.2 0 -3.6"/>
    <node name="elevator_start_lift" at="3 0 -4.2" size="2 0.4 2"/>
    <node name="elevator_stop_lift" at="3 1.65 -4.2"/>

    <!-- The green, and the pond to its left. -->
    <node name="green" shape="cylinder" at="4 -4 -2" size="17 8 22" color="#7cc95a" trim="#c99a6e"/>
    <node name="shore" shape="cylinder" at="1 -4.02 -15" size="10 8 22" color="#7cc95a" trim="#c99a6e"/>
    <node name="bank" shape="cylinder" at="-4 -4.03 4.5" size="20 8 10" color="#7cc95a" trim="#c99a6e"/>
    <node name="street" shape="cylinder" at="11 -3.98 -20" size="29 8 26" color="#7cc95a" trim="#c99a6e"/>
    <node name="far_bank" shape="cylinder" at="-16 -3.7 -34" size="38 8 16" color="#7cc95a" trim="#c99a6e"/>
    <node name="left_bank" shape="cylinder" at="-33 -3.9 -12" size="18 8 42" color="#7cc95a" trim="#c99a6e"/>
    <node name="near_bank" shape="cylinder" at="-19 -3.95 6" size="22 8 13" color="#7cc95a" trim="#c99a6e"/>
    <node name="bed" shape="box" at="-15 -5 -14.5" size="28 6 33" color="#e8cf94" trim="#c99a6e"/>
    <node name="water" at="-16 -1.4 -14.5" size="26 1.4 33"/>
    <node name="prop_lilypad" at="-5.6 -0.7 -4.4"/>
    <node name="prop_lilypad" at="-6.2 -0.7 -8" turn="120"/>
    <node name="prop_lilypad" at="-6 -0.7 -11.5" turn="220" scale="1.2"/>
    <node name="prop_lilypad" at="-11 -0.7 -4" turn="60"/>
    <node name="prop_lilypad" at="-12.4 -0.7 -6" turn="170" scale="1.2"/>
    <node name="prop_reeds" at="-4.3 -0.75 -7" scale="0.9"/>
    <node name="prop_reeds" at="-4.6 -0.75 -13.5" turn="80"/>
    <node name="prop_reeds" at="-9.4 -0.75 -1.6" turn="40"/>
    <node name="prop_reeds" at="-10.4 -0.75 -1.1" turn="140" scale="0.8"/>
    <node name="forest_blossom" at="-24 0.3 -30"/>
    <node name="prop_tree_round" at="-29 0.3 -33"/>
    <node name="prop_tree_tall" at="-27 0.1 -23"/>
    <node name="prop_bush" at="-20 0.3 -28" scale="1.5"/>

    <node name="path_lane_0" at="-1.4 0 7" width="1.9"/>
    <node name="path_lane_1" at="-0.2 0 2.4"/>
    <node name="path_lane_2" at="0 0 -1.6"/>
    <node name="path_lane_3" at="1 0 -6"/>
    <node name="path_lane_4" at="0.6 0 -11"/>
    <node name="path_lane_5" at="1.6 0 -18"/>
    <node name="prop_flower_white" at="1.3 0 2.4"/>
    <node name="prop_flower_yellow" at="1.7 0 2"/>
    <node name="prop_flower_violet" at="1.9 0 2.6"/>
    <node name="prop_flower_white" at="2.2 0 1.7" turn="90"/>
    <node name="prop_mushrooms" at="1.3 0 1.7"/>
    <node name="prop_rock_small" at="-3.2 0 0.4"/>
    <node name="prop_fern" at="-3.6 0 -0.4" scale="0.8"/>
    <node name="prop_flower_yellow" at="-2.1 0 1.7"/>
    <node name="prop_flower_white" at="-2.5 0 2.1"/>
    <node name="prop_flower_violet" at="-2.6 0 1.3"/>

    <!-- The lift's knoll. -->
    <node name="knoll" shape="cylinder" at="5.6 -1.1 -8.6" size="7.4 6 7.4" color="#7cc95a" trim="#c99a6e"/>
    <node name="prop_house_round" at="7 1.9 -10" turn="-35" scale="0.8"/>
    <node name="path_door_0" at="3.7 1.9 -6.5" width="1"/>
    <node name="path_door_1" at="5.6 1.9 -8.2"/>
    <node name="prop_sunflower" at="5.3 0 -4.5" turn="-20"/>
    <node name="prop_sunflower" at="6 0 -4.2" turn="-30" scale="0.85"/>
    <node name="prop_bush_berry" at="5.4 0 -3.2" scale="0.7"/>

    <!-- The street, and the terraces behind it. -->
    <node name="prop_house_round" at="-0.8 0 -21" turn="15" scale="0.9"/>
    <node name="prop_well" at="2.6 0 -16.5" scale="0.9"/>
    <node name="prop_bunting" at="4.8 0 -19.6" turn="-6"/>
    <node name="prop_fence_round" at="-2.3 0 -15.2" turn="80"/>
    <node name="prop_barrel" at="1.6 0 -20.4"/>
    <node name="npc_childswimmer" at="-3.1 0 -5.2" turn="20" color="#ffb03a"/>
    <node name="npc_miller" at="0.6 0 -10.5" turn="-20" color="#8a7bff"/>
    <node name="terrace" shape="cylinder" at="9 -2 -29" size="22 8 15" color="#7cc95a" trim="#c99a6e"/>
    <node name="prop_house_round_tall" at="6.2 2 -27" turn="-10"/>
    <node name="prop_house_round" at="15 2 -29" turn="-25"/>
    <node name="forest_blossom" at="10 2 -24.5" scale="0.8"/>
    <node name="hill" shape="cylinder" at="4 -1 -42" size="20 10 15" color="#7cc95a" trim="#b9855e"/>
    <node name="prop_windmill" at="1.6 4 -40" turn="5" scale="1.05"/>
    <node name="prop_haystack" at="-2.6 4 -39.5"/>
    <node name="forest_pine" at="8.5 4 -43"/>
    <node name="forest_oak" at="11.5 4 -41"/>
    <node name="forest_fruit" at="-4.6 0.3 -29.5"/>
    <node name="forest_oak" at="14 0 -17" scale="1.2"/>
    <node name="prop_tree_tall" at="19 0 -22"/>
  </node>
</level>
