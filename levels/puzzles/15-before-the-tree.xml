<!-- The tree that Xylos must climb plugs the door that leads to its boughs, so he goes through before it was planted. -->
<level version="1" title="puzzle.before_the_tree" echoes="1" difficulty="3" theme="mellut">
  <hint>hint.before_the_tree.1</hint>
  <hint>hint.before_the_tree.2</hint>
  <script file="15-before-the-tree.lua"/>

  <node name="playerstart" at="0 0 0"/>
  <node name="energyspawn_50" at="2.4 0.8 0.6"/>
  <node name="trigger_arrive" at="0 2 1" size="10 4 6"/>
  <node name="seedbush" at="3.4 -0.03 15"/>
  <node name="plantspot" at="0 -0.03 25" turn="-90"/>
  <node name="seed" at="-5.4 5.1 28"/>

  <!-- The banks are long, so that a fall off the edge comes too late to undo the planting. -->
  <node name="porch" shape="cylinder" at="0 -4 0.3" size="8.6 8 8.6" color="#86cf58" trim="#e6b684"/>
  <node name="lane" shape="box" at="0 -4.03 14" size="12 8 24" color="#9ad95e" trim="#dda474"/>
  <node name="garden" shape="cylinder" at="-0.5 -4.06 30" size="15 8 15" color="#74c45c" trim="#efc697"/>
  <node name="bank" shape="cylinder" at="-7.6 -2.65 5" size="7 10.7 7" color="#86cf58" trim="#e6b684"/>
  <node name="bank" shape="cylinder" at="-8.6 -2.85 10" size="7.6 12.3 7.6" color="#74c45c" trim="#efc697"/>
  <node name="bank" shape="cylinder" at="-9.2 -2.9 15" size="8 14.2 8" color="#a6cc4e" trim="#e0c094"/>
  <node name="bank" shape="cylinder" at="-9.4 -0.6 20" size="8.4 14.8 8.4" color="#c5d65a" trim="#dda474"/>
  <node name="bank_end" shape="cylinder" at="-10.2 -1.8 24.4" size="9 18.4 9" color="#9ad95e" trim="#dda474"/>
  <node name="bank" shape="cylinder" at="7.6 -4.15 5" size="7 13.7 7" color="#a6cc4e" trim="#e0c094"/>
  <node name="bank" shape="cylinder" at="8.6 -2.85 10" size="7.6 12.3 7.6" color="#c5d65a" trim="#dda474"/>
  <node name="bank" shape="cylinder" at="9.2 -2.9 15" size="8 14.2 8" color="#86cf58" trim="#e6b684"/>
  <node name="bank" shape="cylinder" at="9.4 -1.1 20" size="8.4 15.8 8.4" color="#74c45c" trim="#efc697"/>
  <node name="bank_end" shape="cylinder" at="10.2 -0.8 24.4" size="9 16.4 9" color="#9ad95e" trim="#dda474"/>
  <node name="lookout" shape="cylinder" at="-5.4 -3.4 28.2" size="4.4 15.2 4.4" color="#c5d65a" trim="#dda474"/>
  <node name="garden_back" shape="cylinder" at="4 -4.7 38" size="9 10.6 9" color="#a6cc4e" trim="#e0c094"/>

  <!-- The boards keep the soil out of reach of anyone in the door. -->
  <node name="solid_ramp" shape="ramp" at="0 0.82 18.5" size="2 1.7 4" color="#d6a56a"/>
  <node name="solid_boards" shape="box" at="0 1.58 23.12" size="2 0.17 5.25" color="#d6a56a"/>
  <node name="decor_leg" shape="cylinder" at="-0.85 0.75 22" size="0.2 1.5 0.2" color="#a8744a"/>
  <node name="decor_leg" shape="cylinder" at="0.85 0.75 22" size="0.2 1.5 0.2" color="#a8744a"/>

  <!-- A bean trellis, too tall to jump from the crown. -->
  <node name="solid_under_door" shape="box" at="0 0.7 25.52" size="1.6 1.6 0.35" color="#f6e7c8"/>
  <node name="invisible_trellis" shape="box" at="0 5.45 25.5" size="1.6 3.5 0.4"/>
  <node name="invisible_trellis" shape="box" at="-3.9 3.55 25.5" size="6.2 7.3 0.4"/>
  <node name="decor_jamb" shape="cylinder" at="-0.98 3.6 25.5" size="0.4 7.2 0.4" color="#f5a03c"/>
  <node name="decor_pole" shape="cylinder" at="-1.78 3.6 25.5" size="0.16 7.2 0.16" color="#a8744a"/>
  <node name="decor_pole" shape="cylinder" at="-2.56 3.6 25.5" size="0.16 7.2 0.16" color="#a8744a"/>
  <node name="decor_pole" shape="cylinder" at="-3.34 3.6 25.5" size="0.16 7.2 0.16" color="#a8744a"/>
  <node name="decor_pole" shape="cylinder" at="-4.12 3.6 25.5" size="0.16 7.2 0.16" color="#a8744a"/>
  <node name="decor_pole" shape="cylinder" at="-4.9 3.6 25.5" size="0.16 7.2 0.16" color="#a8744a"/>
  <node name="decor_pole" shape="cylinder" at="-5.68 3.6 25.5" size="0.16 7.2 0.16" color="#a8744a"/>
  <node name="decor_rail" shape="box" at="-3.6 0.98 25.5" size="5.2 0.16 0.2" color="#d6a56a"/>
  <node name="invisible_trellis" shape="box" at="3.9 3.55 25.5" size="6.2 7.3 0.4"/>
  <node name="decor_jamb" shape="cylinder" at="0.98 3.6 25.5" size="0.4 7.2 0.4" color="#f5a03c"/>
  <node name="decor_pole" shape="cylinder" at="1.78 3.6 25.5" size="0.16 7.2 0.16" color="#a8744a"/>
  <node name="decor_pole" shape="cylinder" at="2.56 3.6 25.5" size="0.16 7.2 0.16" color="#a8744a"/>
  <node name="decor_pole" shape="cylinder" at="3.34 3.6 25.5" size="0.16 7.2 0.16" color="#a8744a"/>
  <node name="decor_pole" shape="cylinder" at="4.12 3.6 25.5" size="0.16 7.2 0.16" color="#a8744a"/>
  <node name="decor_pole" shape="cylinder" at="4.9 3.6 25.5" size="0.16 7.2 0.16" color="#a8744a"/>
  <node name="decor_pole" shape="cylinder" at="5.68 3.6 25.5" size="0.16 7.2 0.16" color="#a8744a"/>
  <node name="decor_rail" shape="box" at="3.6 0.98 25.5" size="5.2 0.16 0.2" color="#d6a56a"/>
  <node name="decor_pole" shape="cylinder" at="-0.33 5.5 25.5" size="0.16 3.4 0.16" color="#a8744a"/>
  <node name="decor_pole" shape="cylinder" at="0.33 5.5 25.5" size="0.16 3.4 0.16" color="#a8744a"/>
  <node name="decor_lintel" shape="box" at="0 3.88 25.5" size="2.4 0.35 0.44" color="#f5a03c"/>
  <node name="decor_rail" shape="box" at="0 6.8 25.5" size="12.4 0.2 0.24" color="#d6a56a"/>

  <node name="path_in_0" at="0 0 -3.5" width="2"/>
  <node name="path_in_1" at="0 -0.03 16.5"/>
  <node name="path_soil_0" at="0 -0.03 13" width="1.5"/>
  <node name="path_soil_1" at="1.8 -0.03 17"/>
  <node name="path_soil_2" at="2 -0.03 23"/>
  <node name="path_soil_3" at="0 -0.03 25"/>

  <!-- Allotments, up the banks. -->
  <node name="prop_sunflower" at="5.6 2.7 4.4" turn="200"/>
  <node name="prop_sunflower" at="6.6 2.7 3" turn="190" scale="0.8"/>
  <node name="prop_bush_berry" at="8 2.7 4.6"/>
  <node name="prop_haystack" at="8.8 3.3 10" scale="0.8"/>
  <node name="prop_wheelbarrow" at="6.6 3.3 9.6" turn="200"/>
  <node name="prop_bush" at="-6.2 2.7 4.4"/>
  <node name="prop_flower_white" at="-7 2.7 2.8"/>
  <node name="forest_blossom" at="-9.4 3.3 9.6" scale="0.8"/>
  <node name="prop_bush_berry" at="-7 4.2 14.6"/>
  <node name="prop_sunflower" at="6.6 4.2 14.4" turn="200"/>
  <node name="prop_sunflower" at="7.8 4.2 14" turn="180"/>
  <node name="prop_house_round" at="10.6 7.4 24.2" turn="220" scale="0.8"/>
  <node name="forest_fruit" at="-10.6 7.4 24"/>
  <node name="prop_bush" at="-7.4 6.8 19"/>
  <node name="prop_fern" at="-4 -0.03 12.6"/>
  <node name="prop_mushrooms" at="-4.2 -0.03 14" scale="1.5"/>
  <node name="prop_fern" at="4.2 -0.03 7.8"/>
  <node name="prop_sunflower" at="-4 -0.03 23.6" turn="180"/>
  <node name="prop_flower_violet" at="-3 -0.03 22.8"/>
  <node name="prop_flower_yellow" at="-4.4 -0.03 21.8"/>
  <node name="forest_blossom" at="4.4 0.6 38.6"/>
  <node name="prop_bush_berry" at="2 0.6 36"/>
  <node name="prop_sunflower" at="4 -0.06 31" turn="180"/>
  <node name="prop_sunflower" at="5 -0.06 30" turn="180" scale="0.8"/>
  <node name="prop_flower_white" at="-6.2 4.2 29.2"/>
  <node name="prop_bush" at="-1.6 -0.06 35"/>
</level>
