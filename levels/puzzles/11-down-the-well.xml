<!-- The lever lies down a well with no way out, so one self is spent on a dead end. -->
<level version="1" title="puzzle.down_the_well" echoes="1" difficulty="2" theme="mellut">
  <hint>hint.down_the_well.1</hint>
  <hint>hint.down_the_well.2</hint>
  <script file="11-down-the-well.lua"/>

  <node name="playerstart" at="0 0 0"/>
  <node name="energyspawn_50" at="2.4 0.8 0.6"/>
  <node name="trigger_arrive" at="0 2 1" size="10 4 6"/>
  <node name="lever_1_br_way_1" at="-4.5 -4.7 14.3" turn="180"/>
  <node name="bridge_way" at="5 -2.25 26" size="3 0.5 11"/>
  <node name="seed" at="5 -0.8 36.5"/>
  <node name="trigger_lever" at="-4.5 -4 12.5" size="7 1 7"/>

  <node name="porch" shape="cylinder" at="0 -4 0.3" size="8.6 8 8.6" color="#86cf58" trim="#e6b684"/>
  <node name="step_high" shape="cylinder" at="1.5 -4.33 2.6" size="7 8 7" color="#9ad95e" trim="#dda474"/>
  <node name="step" shape="cylinder" at="2.4 -5.66 4" size="7 10 7" color="#86cf58" trim="#e6b684"/>
  <node name="step" shape="cylinder" at="3.1 -5.5 5.3" size="7 9 7" color="#9ad95e" trim="#dda474"/>
  <node name="step" shape="cylinder" at="3.8 -6.33 6.6" size="7 10 7" color="#86cf58" trim="#e6b684"/>
  <node name="step_low" shape="cylinder" at="4.4 -5.66 7.9" size="7 8 7" color="#9ad95e" trim="#dda474"/>
  <node name="green" shape="cylinder" at="5.5 -7.53 15" size="12 11 12" color="#74c45c" trim="#efc697"/>
  <node name="garden" shape="cylinder" at="12 -5.8 11" size="9 9 9" color="#a6cc4e" trim="#e0c094"/>
  <node name="meadow" shape="cylinder" at="5 -7.53 36.5" size="11 11 11" color="#86cf58" trim="#e6b684"/>
  <node name="mound" shape="cylinder" at="5 -7.25 36.5" size="3.4 11 3.4" color="#c5d65a" trim="#dda474"/>
  <node name="croft" shape="cylinder" at="-3 -6.1 39" size="11 11 11" color="#9ad95e" trim="#dda474"/>
  <node name="orchard" shape="cylinder" at="12 -4.3 40" size="8 9.4 8" color="#a6cc4e" trim="#e0c094"/>

  <!-- The well is too deep for a jump, and nothing stands in it. -->
  <node name="well_floor" shape="cylinder" at="-4.5 -8.7 12.5" size="9 8 9" color="#d8c890" trim="#e0c094"/>
  <node name="well_side" shape="box" at="-4.5 -7.06 17.4" size="4.1 10 2.6" color="#86cf58" trim="#e6b684"/>
  <node name="well_side" shape="box" at="-1.62 -7.08 16.46" size="4.1 10 2.6" turn="36" color="#86cf58" trim="#e6b684"/>
  <node name="well_side" shape="box" at="0.16 -7.06 14.01" size="4.1 10 2.6" turn="72" color="#86cf58" trim="#e6b684"/>
  <node name="well_side" shape="box" at="0.16 -6.58 10.99" size="4.1 9 2.6" turn="108" color="#86cf58" trim="#e6b684"/>
  <node name="well_side" shape="box" at="-1.62 -6.06 8.54" size="4.1 8 2.6" turn="144" color="#86cf58" trim="#e6b684"/>
  <node name="well_side" shape="box" at="-4.5 -7.58 7.6" size="4.1 11 2.6" turn="180" color="#86cf58" trim="#e6b684"/>
  <node name="well_side" shape="box" at="-7.38 -6.56 8.54" size="4.1 9 2.6" turn="216" color="#86cf58" trim="#e6b684"/>
  <node name="well_side" shape="box" at="-9.16 -6.08 10.99" size="4.1 8 2.6" turn="252" color="#86cf58" trim="#e6b684"/>
  <node name="well_side" shape="box" at="-9.16 -7.56 14.01" size="4.1 11 2.6" turn="288" color="#86cf58" trim="#e6b684"/>
  <node name="well_side" shape="box" at="-7.38 -6.58 16.46" size="4.1 9 2.6" turn="324" color="#86cf58" trim="#e6b684"/>
  <node name="solid_kerb" shape="cylinder" at="-4.5 -1.98 16.45" size="1.35 0.44 1.35" color="#f6e7c8"/>
  <node name="solid_kerb" shape="cylinder" at="-3.15 -1.98 16.21" size="1.35 0.44 1.35" color="#e2cfae"/>
  <node name="solid_kerb" shape="cylinder" at="-1.96 -1.98 15.53" size="1.35 0.44 1.35" color="#f6e7c8"/>
  <node name="solid_kerb" shape="cylinder" at="-1.08 -1.98 14.48" size="1.35 0.44 1.35" color="#e2cfae"/>
  <node name="solid_kerb" shape="cylinder" at="-0.61 -1.98 13.19" size="1.35 0.44 1.35" color="#f6e7c8"/>
  <node name="solid_kerb" shape="cylinder" at="-0.61 -1.98 11.81" size="1.35 0.44 1.35" color="#e2cfae"/>
  <node name="solid_kerb" shape="cylinder" at="-1.08 -1.98 10.53" size="1.35 0.44 1.35" color="#f6e7c8"/>
  <node name="solid_kerb" shape="cylinder" at="-1.96 -1.98 9.47" size="1.35 0.44 1.35" color="#e2cfae"/>
  <node name="solid_kerb" shape="cylinder" at="-3.15 -1.98 8.79" size="1.35 0.44 1.35" color="#f6e7c8"/>
  <node name="solid_kerb" shape="cylinder" at="-4.5 -1.98 8.55" size="1.35 0.44 1.35" color="#e2cfae"/>
  <node name="solid_kerb" shape="cylinder" at="-5.85 -1.98 8.79" size="1.35 0.44 1.35" color="#f6e7c8"/>
  <node name="solid_kerb" shape="cylinder" at="-7.04 -1.98 9.47" size="1.35 0.44 1.35" color="#e2cfae"/>
  <node name="solid_kerb" shape="cylinder" at="-7.92 -1.98 10.52" size="1.35 0.44 1.35" color="#f6e7c8"/>
  <node name="solid_kerb" shape="cylinder" at="-8.39 -1.98 11.81" size="1.35 0.44 1.35" color="#e2cfae"/>
  <node name="solid_kerb" shape="cylinder" at="-8.39 -1.98 13.19" size="1.35 0.44 1.35" color="#f6e7c8"/>
  <node name="solid_kerb" shape="cylinder" at="-7.92 -1.98 14.48" size="1.35 0.44 1.35" color="#e2cfae"/>
  <node name="solid_kerb" shape="cylinder" at="-7.04 -1.98 15.53" size="1.35 0.44 1.35" color="#f6e7c8"/>
  <node name="solid_kerb" shape="cylinder" at="-5.85 -1.98 16.21" size="1.35 0.44 1.35" color="#e2cfae"/>
  <node name="decor_post" shape="cylinder" at="-8.5 0.3 12.5" size="0.45 4.4 0.45" color="#a8744a"/>
  <node name="decor_post" shape="cylinder" at="-0.5 0.3 12.5" size="0.45 4.4 0.45" color="#a8744a"/>
  <node name="decor_beam" shape="box" at="-4.5 1.7 12.5" size="8.8 0.3 0.3" color="#d6a56a"/>
  <node name="decor_roof" shape="pyramid" at="-4.5 3.3 12.5" size="9.6 1.9 4.4" color="#4a8fd8"/>
  <node name="decor_coil" shape="box" at="-4.5 1.7 12.5" size="1.6 0.65 0.65" color="#f6e7c8"/>
  <node name="decor_rope" shape="cylinder" at="-4.5 0.7 12.5" size="0.18 1.8 0.18" color="#f6e7c8"/>
  <node name="decor_bucket" model="game:assets/models/props/barrel.glb" at="-4.5 -1.2 12.5" scale="1.3"/>
  <node name="decor_shaft" shape="box" at="-2.56 -3.3 15.17" size="2.3 2.8 0.3" turn="36" color="#4e4e78"/>
  <node name="decor_shaft" shape="box" at="-4.5 -3.3 15.8" size="2.3 2.8 0.3" turn="0" color="#4e4e78"/>
  <node name="decor_shaft" shape="box" at="-6.44 -3.3 15.17" size="2.3 2.8 0.3" turn="-36" color="#4e4e78"/>
  <node name="decor_shaft" shape="box" at="-7.64 -3.3 13.52" size="2.3 2.8 0.3" turn="-72" color="#4e4e78"/>
  <node name="decor_shaft" shape="box" at="-1.36 -3.3 13.52" size="2.3 2.8 0.3" turn="72" color="#4e4e78"/>

  <node name="path_in_0" at="0 0 -3.5" width="2"/>
  <node name="path_in_1" at="0 0 1"/>
  <node name="path_in_2" at="2.6 -1.16 7.6"/>
  <node name="path_in_3" at="1.8 -2.03 11"/>
  <node name="path_in_4" at="-0.4 -2.03 12"/>
  <node name="path_bridge_0" at="5 -2.03 18" width="2"/>
  <node name="path_bridge_1" at="5 -2.03 20.5"/>
  <node name="path_out_0" at="5 -2.03 31.5" width="2"/>
  <node name="path_out_1" at="5 -1.75 35"/>

  <!-- The washing green. -->
  <node name="prop_flower_white" at="3.4 0 -0.6"/>
  <node name="prop_haystack" at="13.6 -1.3 11.4"/>
  <node name="prop_barrel" at="11.4 -1.3 13"/>
  <node name="prop_barrel" at="12.3 -1.3 13.9" turn="30" scale="0.85"/>
  <node name="prop_wheelbarrow" at="11 -1.3 9" turn="200"/>
  <node name="prop_sunflower" at="13 -1.3 8.2" turn="180"/>
  <node name="prop_sunflower" at="14.2 -1.3 8.8" turn="170"/>
  <node name="prop_sunflower" at="11.9 -1.3 7.6" turn="190"/>
  <node name="prop_reeds" at="-9.4 -2.06 14.5"/>
  <node name="prop_bush" at="-9.5 -2.08 10.8" turn="80" scale="0.8"/>
  <node name="prop_bush" at="9 -2.03 17.6"/>
  <node name="prop_fern" at="1.8 -2.03 18"/>
  <node name="prop_mushrooms" at="-2.3 -4.7 14.3" scale="1.6"/>

  <!-- The croft across the gap. -->
  <node name="prop_house_round" at="-4 -0.6 40" turn="150"/>
  <node name="forest_fruit" at="12.4 0.4 40.4"/>
  <node name="prop_bush_berry" at="11 0.4 37.8"/>
  <node name="prop_sacks" at="-1.6 -0.6 35.6"/>
  <node name="prop_barrel" at="-3 -0.6 35.2"/>
  <node name="prop_fence_round" at="-6 -0.6 35.8" turn="35"/>
  <node name="prop_lantern" at="2.8 -2.03 33" turn="90"/>
  <node name="prop_lantern" at="7.2 -2.03 33" turn="-90"/>
  <node name="prop_bunting" at="5 -2.03 39.6"/>
  <node name="prop_sunflower" at="8.8 -2.03 35" turn="180"/>
  <node name="prop_bush" at="1.8 -2.03 35.4" scale="0.8"/>
</level>
