<!-- The button that slides out the bridge also shuts the door to it, but no field can shut on a self. -->
<level version="1" title="puzzle.foot_in_the_door" echoes="1" difficulty="2" theme="mellut">
  <hint>hint.foot_in_the_door.1</hint>
  <hint>hint.foot_in_the_door.2</hint>
  <script file="13-foot-in-the-door.lua"/>

  <node name="playerstart" at="0 0 0"/>
  <node name="energyspawn_50" at="2.4 0.8 0.6"/>
  <node name="trigger_arrive" at="0 2 1" size="10 4 6"/>
  <node name="button_2_br_way_1_ff_door_0" at="-4 0 7.5"/>
  <node name="forcefield_door" at="0 2.75 17.9" size="4.6 5.5 1.2"/>
  <node name="bridge_way" at="0 -0.15 24" size="3 0.5 11"/>
  <node name="seed" at="0 1.2 35"/>

  <node name="porch" shape="cylinder" at="0 -5 0.3" size="8.6 10 8.6" color="#9ad95e" trim="#dda474"/>
  <node name="yard" shape="cylinder" at="0 -4.53 9.5" size="15 9 15" color="#86cf58" trim="#e6b684"/>
  <node name="solid_sill" shape="box" at="0 -0.55 16.85" size="5.2 1.3 3.3" color="#f6e7c8"/>
  <node name="solid_mat" shape="box" at="0 0 17.85" size="3.6 0.4 1.3" color="#ffd23f"/>

  <!-- The silos reach too far to either side for a jump round the door. -->
  <node name="silo" shape="cylinder" at="-4.9 -2.25 18" size="5.8 15.5 5.8" color="#c5d65a" trim="#dda474"/>
  <node name="silo_outer" shape="cylinder" at="-9.4 -1.6 18.6" size="5.4 12.8 5.4" color="#a6cc4e" trim="#e0c094"/>
  <node name="solid_jamb" shape="cylinder" at="-2.3 2.9 17" size="0.6 5.9 0.6" color="#a8744a"/>
  <node name="silo" shape="cylinder" at="4.9 -2.25 18" size="5.8 15.5 5.8" color="#c5d65a" trim="#dda474"/>
  <node name="silo_outer" shape="cylinder" at="9.4 -1.9 18.6" size="5.4 12.2 5.4" color="#a6cc4e" trim="#e0c094"/>
  <node name="solid_jamb" shape="cylinder" at="2.3 2.9 17" size="0.6 5.9 0.6" color="#a8744a"/>
  <node name="solid_lintel" shape="box" at="0 5.8 17.6" size="6.2 0.6 1.8" color="#d6a56a"/>
  <node name="rickyard" shape="cylinder" at="0 -5.03 35" size="12 10 12" color="#9ad95e" trim="#dda474"/>
  <node name="threshing_floor" shape="cylinder" at="0 -4.88 35" size="4 10.25 4" color="#c5d65a" trim="#dda474"/>
  <node name="rick" shape="cylinder" at="-7 -3.6 38" size="8 8.8 8" color="#a6cc4e" trim="#e0c094"/>
  <node name="barnyard" shape="cylinder" at="6.5 -4.25 39" size="10 9.5 10" color="#74c45c" trim="#efc697"/>
  <node name="verge" shape="cylinder" at="8 -5.5 5" size="7 10 7" color="#74c45c" trim="#efc697"/>

  <node name="path_in_0" at="0 0 -3.5" width="2"/>
  <node name="path_in_1" at="0 0 4"/>
  <node name="path_in_2" at="0 -0.03 17"/>
  <node name="path_button_0" at="0 0 4" width="1.6"/>
  <node name="path_button_1" at="-4 -0.03 7.5"/>
  <node name="path_out_0" at="0 -0.03 29.5" width="2"/>
  <node name="path_out_1" at="0 0.25 33"/>

  <!-- Harvest is in, and locked up. -->
  <node name="prop_haystack" at="5 5.5 18"/>
  <node name="prop_haystack" at="-5 5.5 18" turn="70"/>
  <node name="prop_haystack" at="9.8 4.2 18.6" turn="30" scale="0.75"/>
  <node name="forest_blossom" at="-9.8 4.8 18.8" scale="0.7"/>
  <node name="prop_sunflower" at="3.4 -0.03 14.2" turn="180"/>
  <node name="prop_sunflower" at="4.6 -0.03 14" turn="170" scale="0.8"/>
  <node name="prop_sunflower" at="-3.6 -0.03 14.3" turn="190"/>
  <node name="prop_bush" at="-5.2 -0.03 13.2" scale="0.8"/>
  <node name="prop_bush_berry" at="5.8 -0.03 11.8"/>
  <node name="prop_flower_white" at="4.6 -0.03 11"/>
  <node name="prop_wheelbarrow" at="8.6 -0.5 5" turn="210"/>
  <node name="prop_sacks" at="9.8 -0.5 3.8"/>
  <node name="prop_barrel" at="9.8 -0.5 6"/>
  <node name="prop_fern" at="7.4 -0.5 3"/>
  <node name="prop_flower_violet" at="-3.2 0 0"/>
  <node name="prop_flower_yellow" at="-6 -0.03 10.6"/>
  <node name="prop_house_round_tall" at="7.4 0.5 40" turn="210"/>
  <node name="prop_haystack" at="-7.8 0.8 38.6"/>
  <node name="prop_haystack" at="-6 0.8 40.2" turn="50" scale="0.7"/>
  <node name="prop_sacks" at="-1.8 -0.03 38"/>
  <node name="prop_barrel" at="2.8 0.5 37.2"/>
  <node name="prop_bunting" at="0 -0.03 39"/>
  <node name="prop_lantern" at="-2.2 -0.03 31" turn="90"/>
  <node name="prop_lantern" at="2.2 -0.03 31" turn="-90"/>
  <node name="prop_sunflower" at="-4.4 -0.03 33.6" turn="180"/>
  <node name="prop_bush" at="4.4 -0.03 33"/>
</level>
