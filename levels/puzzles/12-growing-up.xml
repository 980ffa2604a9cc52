<!-- Each tree that Xylos plants is the staircase to the next patch of soil. -->
<level version="1" title="puzzle.growing_up" echoes="0" difficulty="1" theme="mellut">
  <hint>hint.growing_up.1</hint>
  <hint>hint.growing_up.2</hint>
  <script file="12-growing-up.lua"/>

  <node name="playerstart" at="0 0 0"/>
  <node name="energyspawn_50" at="2.4 0.8 0.6"/>
  <node name="trigger_arrive" at="0 2 1" size="10 4 6"/>
  <node name="lever_1_db_moat_1" at="2.2 0 6" turn="180"/>
  <node name="drawbridge_moat" at="5 -0.25 13.5" size="3 0.5 9" turn="180"/>
  <node name="seedbush_low" at="1.4 -0.03 20.2"/>
  <node name="plantspot_low" at="-2.5 -0.03 24" turn="90"/>
  <node name="seedbush_high" at="-6 4.2 29.5"/>
  <node name="plantspot_high" at="-1 4.2 32.6" turn="90"/>
  <node name="seed" at="-1 9.3 37"/>
  <node name="trigger_soil" at="2 1 21.5" size="14 2 4"/>

  <node name="porch" shape="cylinder" at="0 -5 0.3" size="8.6 10 8.6" color="#86cf58" trim="#e6b684"/>
  <node name="bank" shape="cylinder" at="4.5 -5.53 5" size="9 11 9" color="#9ad95e" trim="#dda474"/>
  <node name="patch" shape="cylinder" at="-5 -4.4 4" size="7 8 7" color="#a6cc4e" trim="#e0c094"/>
  <node name="landing" shape="cylinder" at="5 -5.56 22.4" size="9.6 11 9.6" color="#74c45c" trim="#efc697"/>
  <node name="nursery" shape="cylinder" at="-2 -4.03 23.6" size="12 8 12" color="#86cf58" trim="#e6b684"/>
  <node name="terrace" shape="cylinder" at="-2 -2.4 31.8" size="13 13.2 13" color="#9ad95e" trim="#dda474"/>
  <node name="summit" shape="cylinder" at="-1 -0.8 38" size="8 18.4 8" color="#c5d65a" trim="#dda474"/>
  <node name="terrace_back" shape="cylinder" at="-10 -2.3 35" size="9 11.4 9" color="#a6cc4e" trim="#e0c094"/>
  <node name="shed_yard" shape="cylinder" at="11.5 -4.25 26" size="9 9.5 9" color="#a6cc4e" trim="#e0c094"/>

  <node name="path_in_0" at="0 0 -3.5" width="2"/>
  <node name="path_in_1" at="0 0 1.5"/>
  <node name="path_in_2" at="4.6 -0.03 5"/>
  <node name="path_in_3" at="5 -0.03 9"/>
  <node name="path_soil_0" at="5 -0.06 18.5" width="2"/>
  <node name="path_soil_1" at="4 -0.06 21.6"/>
  <node name="path_soil_2" at="-1 -0.03 22"/>
  <node name="path_up_0" at="-2.5 4.2 26" width="1.6"/>
  <node name="path_up_1" at="-3 4.2 29"/>
  <node name="path_up_2" at="-1.4 4.2 31"/>

  <!-- Seedlings, in rows. -->
  <node name="prop_sunflower" at="-4.8 -0.4 5.6" turn="180" scale="0.7"/>
  <node name="prop_sunflower" at="-6 -0.4 5.2" turn="170" scale="0.85"/>
  <node name="prop_sunflower" at="-7.2 -0.4 4.6" turn="190"/>
  <node name="prop_flower_yellow" at="-5 -0.4 4"/>
  <node name="prop_flower_yellow" at="-6.2 -0.4 3.6"/>
  <node name="prop_flower_yellow" at="-7.2 -0.4 3"/>
  <node name="prop_wheelbarrow" at="-5.4 -0.4 2.2" turn="120"/>
  <node name="prop_lantern" at="7.4 -0.03 7" turn="-90"/>
  <node name="prop_bush" at="7.4 -0.03 3.4"/>
  <node name="prop_flower_white" at="6.4 -0.03 2.2"/>
  <node name="prop_fern" at="-3 0 -0.8"/>

  <!-- The potting shed. Nothing to climb stands near a terrace. -->
  <node name="prop_house_round" at="12.4 0.5 26.6" turn="220" scale="0.9"/>
  <node name="prop_bush_berry" at="10.4 0.5 23.4"/>
  <node name="prop_flower_white" at="12 0.5 22.6"/>
  <node name="prop_sunflower" at="6.4 -0.06 24.4" turn="180"/>
  <node name="prop_sunflower" at="5.2 -0.06 25.8" turn="180" scale="0.8"/>
  <node name="prop_fern" at="-6.4 -0.03 22"/>
  <node name="prop_flower_violet" at="-5.6 -0.03 20.6"/>
  <node name="prop_flower_white" at="-6.8 -0.03 24.4"/>
  <node name="prop_tuft_tall" at="2.6 -0.03 25" scale="1.4"/>
  <node name="forest_blossom" at="-11 3.4 35"/>
  <node name="forest_fruit" at="-11.4 3.4 38" scale="0.7"/>
  <node name="prop_bush" at="-10.4 3.4 32.2"/>
  <node name="prop_sunflower" at="2.6 4.2 29" turn="180"/>
  <node name="prop_sunflower" at="3.4 4.2 30.4" turn="180" scale="0.8"/>
  <node name="prop_flower_white" at="1.4 4.2 28"/>
  <node name="forest_fruit" at="-0.4 8.4 40.4" scale="0.8"/>
  <node name="prop_flower_yellow" at="-3.4 8.4 36.4"/>
  <node name="prop_bush" at="1.6 8.4 37" scale="0.7"/>
</level>
