<!-- The boat is fenced off from the landing, so an echo rides it with Osei and Xylos swims along in its moving pool. -->
<level version="1" title="puzzle.pilot_boat" echoes="1" difficulty="4" theme="mellut">
  <hint>hint.pilot_boat.1</hint>
  <hint>hint.pilot_boat.2</hint>
  <script file="29-pilot-boat.lua"/>

  <node name="playerstart" at="0 0 0"/>
  <node name="energyspawn_50" at="2 0.8 1"/>
  <node name="trigger_arrive" at="0 2 1" size="8 4 5"/>
  <node name="porch" shape="cylinder" at="0 -5.5 0.4" size="8.6 11 8.6" color="#7cc95a" trim="#c99a6e"/>
  <node name="platform_boat_0_once" at="-1 -0.2 8.5" size="2.6 0.5 2.8" speed="1.6" pause="1.5"/>
  <node name="platform_boat_1" at="-1 -0.2 28.6"/>
  <node name="seed" at="-6.2 0.9 38"/>
  <node name="water_polluted" at="-2.6 -1.02 19" size="12.4 1.55 24.4"/>
  <node name="bank" shape="box" at="-2.1 -5.5 4.5" size="13 11 5" color="#7cc95a" trim="#c99a6e"/>
  <node name="bed" shape="box" at="-2.6 -5.35 19" size="12 7.3 25" color="#b79a6a" trim="#c99a6e"/>
  <node name="beach" shape="ramp" at="-5.6 -0.7 30.2" size="6 1.4 1.6" color="#ecc987" trim="#c99a6e"/>
  <node name="shore" shape="box" at="-5.6 -5.5 33" size="6 11 4" color="#7cc95a" trim="#c99a6e"/>
  <node name="knoll" shape="cylinder" at="-6.2 -5.49 38" size="9 11.02 9" color="#7cc95a" trim="#c99a6e"/>
  <node name="cutting" shape="box" at="5.9 -3.9 18" size="5 14.2 26" color="#7cc95a" trim="#c99a6e"/>
  <node name="cutting" shape="box" at="-10.6 -3.9 19" size="4 14.2 28" color="#7cc95a" trim="#c99a6e"/>
  <node name="dam" shape="box" at="2.4 -3.2 34.1" size="10 15.6 7.8" color="#7cc95a" trim="#c99a6e"/>
  <node name="bluff" shape="cylinder" at="9.4 -2.8 20" size="8 16.4 8" color="#7cc95a" trim="#c99a6e"/>
  <node name="bluff" shape="cylinder" at="-13 -3.3 13" size="7.6 15.4 7.6" color="#7cc95a" trim="#c99a6e"/>
  <node name="bluff" shape="cylinder" at="-13 -2.5 30" size="7.6 17 7.6" color="#7cc95a" trim="#c99a6e"/>

  <!-- The grille parts the canal from end to end, and from bed to pipe. -->
  <node name="grille" at="-2.6 0 18.7" turn="90">
    <node name="invisible" shape="box" at="0 0.85 0" size="23.2 5.1 0.2"/>
    <node name="decor_rail" shape="box" at="0 0.4 0" size="23.2 0.2 0.2" color="#3a3160"/>
    <node name="decor_rail" shape="box" at="0 3.3 0" size="23.2 0.2 0.2" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="-11.1 0.85 0" size="0.12 5.1 0.12" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="-10.09 0.85 0" size="0.12 5.1 0.12" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="-9.08 0.85 0" size="0.12 5.1 0.12" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="-8.07 0.85 0" size="0.12 5.1 0.12" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="-7.06 0.85 0" size="0.12 5.1 0.12" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="-6.05 0.85 0" size="0.12 5.1 0.12" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="-5.04 0.85 0" size="0.12 5.1 0.12" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="-4.03 0.85 0" size="0.12 5.1 0.12" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="-3.03 0.85 0" size="0.12 5.1 0.12" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="-2.02 0.85 0" size="0.12 5.1 0.12" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="-1.01 0.85 0" size="0.12 5.1 0.12" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="0 0.85 0" size="0.12 5.1 0.12" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="1.01 0.85 0" size="0.12 5.1 0.12" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="2.02 0.85 0" size="0.12 5.1 0.12" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="3.03 0.85 0" size="0.12 5.1 0.12" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="4.03 0.85 0" size="0.12 5.1 0.12" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="5.04 0.85 0" size="0.12 5.1 0.12" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="6.05 0.85 0" size="0.12 5.1 0.12" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="7.06 0.85 0" size="0.12 5.1 0.12" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="8.07 0.85 0" size="0.12 5.1 0.12" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="9.08 0.85 0" size="0.12 5.1 0.12" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="10.09 0.85 0" size="0.12 5.1 0.12" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="11.1 0.85 0" size="0.12 5.1 0.12" color="#3a3160"/>
  </node>
  <node name="pipe" at="-2.6 3.4 18.8" turn="90">
    <node name="decor" shape="ramp" at="0 0.42 -0.25" size="23.6 0.85 0.5" color="#8458c8"/>
    <node name="decor" shape="ramp" at="0 0.42 0.25" size="23.6 0.85 0.5" turn="180" color="#8458c8"/>
    <node name="decor" shape="ramp" at="-11.6 0.46 -0.33" size="0.5 1.1 0.65" color="#3a3160"/>
    <node name="decor" shape="ramp" at="-11.6 0.46 0.33" size="0.5 1.1 0.65" turn="180" color="#3a3160"/>
    <node name="decor" shape="ramp" at="-5.8 0.46 -0.33" size="0.5 1.1 0.65" color="#3a3160"/>
    <node name="decor" shape="ramp" at="-5.8 0.46 0.33" size="0.5 1.1 0.65" turn="180" color="#3a3160"/>
    <node name="decor" shape="ramp" at="0 0.46 -0.33" size="0.5 1.1 0.65" color="#3a3160"/>
    <node name="decor" shape="ramp" at="0 0.46 0.33" size="0.5 1.1 0.65" turn="180" color="#3a3160"/>
    <node name="decor" shape="ramp" at="5.8 0.46 -0.33" size="0.5 1.1 0.65" color="#3a3160"/>
    <node name="decor" shape="ramp" at="5.8 0.46 0.33" size="0.5 1.1 0.65" turn="180" color="#3a3160"/>
    <node name="decor" shape="ramp" at="11.6 0.46 -0.33" size="0.5 1.1 0.65" color="#3a3160"/>
    <node name="decor" shape="ramp" at="11.6 0.46 0.33" size="0.5 1.1 0.65" turn="180" color="#3a3160"/>
  </node>
  <node name="decor_post" shape="pyramid" at="-2.6 1.5 7.1" size="0.7 4 0.7" color="#3a3160"/>

  <!-- Worf's pump house. -->
  <node name="pipe" at="1 2.4 30.4" turn="90">
    <node name="decor" shape="ramp" at="0 0.77 -0.45" size="2.4 1.53 0.9" color="#8458c8"/>
    <node name="decor" shape="ramp" at="0 0.77 0.45" size="2.4 1.53 0.9" turn="180" color="#8458c8"/>
    <node name="decor" shape="ramp" at="-1 0.83 -0.59" size="0.5 1.99 1.17" color="#3a3160"/>
    <node name="decor" shape="ramp" at="-1 0.83 0.59" size="0.5 1.99 1.17" turn="180" color="#3a3160"/>
    <node name="decor" shape="ramp" at="1 0.83 -0.59" size="0.5 1.99 1.17" color="#3a3160"/>
    <node name="decor" shape="ramp" at="1 0.83 0.59" size="0.5 1.99 1.17" turn="180" color="#3a3160"/>
  </node>
  <node name="decor_fall" shape="box" at="1 1.2 29.2" size="0.8 3.2 0.3" color="#c95fdc" opacity="0.8"/>
  <node name="decor_spike" shape="pyramid" at="4.2 3.9 9" size="0.9 1.4 0.9" color="#3a3160"/>
  <node name="decor_spike" shape="pyramid" at="4.2 3.9 13" size="0.9 1.4 0.9" color="#3a3160"/>
  <node name="decor_spike" shape="pyramid" at="4.2 3.9 26" size="0.9 1.4 0.9" color="#3a3160"/>
  <node name="path_in_0" at="0 0 -3.5" width="2"/>
  <node name="path_in_1" at="0 0 2.5"/>
  <node name="path_in_2" at="-0.8 0 6.8"/>
  <node name="path_swim_0" at="0 0 2.5" width="1.6"/>
  <node name="path_swim_1" at="-4.2 0 4.6"/>
  <node name="path_swim_2" at="-4.6 0 6.8"/>
  <node name="path_out_0" at="-5 0 31.2" width="2"/>
  <node name="path_out_1" at="-6.2 0.02 38"/>
  <node name="prop_castle_tower" at="2.8 4.6 34.2" turn="180" scale="0.6"/>
  <node name="prop_lamp_triangle" at="-1.4 4.6 31.2"/>
  <node name="prop_banner" at="6 4.6 31.6" turn="190" scale="0.8"/>
  <node name="prop_barrel" at="5.4 3.2 7"/>
  <node name="prop_barrel" at="6.3 3.2 7.6"/>
  <node name="prop_sacks" at="5.8 3.2 9"/>
  <node name="forest_pine" at="9.8 5.4 20"/>
  <node name="prop_rock" at="7.4 5.4 17.6"/>
  <node name="forest_oak" at="-13.6 4.4 13"/>
  <node name="prop_bush" at="-10.2 3.2 7"/>
  <node name="prop_fern" at="-9.6 3.2 10"/>
  <node name="prop_bush_berry" at="-10.2 3.2 22"/>
  <node name="forest_pine" at="-13.6 6 30.4"/>
  <node name="prop_bush" at="-10 3.2 25"/>
  <node name="prop_reeds" at="-7.6 0 6.6"/>
  <node name="prop_reeds" at="-6.8 0 6.7" scale="0.8"/>
  <node name="prop_reeds" at="2.2 0 6.6" scale="1.1"/>
  <node name="prop_reeds" at="-7.9 -0.5 13" scale="1.3"/>
  <node name="prop_reeds" at="-8 -0.5 14.2"/>
  <node name="prop_reeds" at="-7.9 -0.5 22" scale="1.3"/>
  <node name="prop_reeds" at="2.7 -0.5 17" scale="1.3"/>
  <node name="prop_reeds" at="2.7 -0.5 24"/>
  <node name="prop_reeds" at="-7.8 0 31.4"/>
  <node name="prop_lilypad" at="-6.8 -0.23 18"/>
  <node name="prop_lilypad" at="1.8 -0.23 12" scale="0.8"/>
  <node name="prop_bush" at="-7.2 0 3.2" scale="0.7"/>
  <node name="prop_flower_white" at="3 0 -1"/>
  <node name="forest_fruit" at="-8.2 0.02 40.6"/>
  <node name="prop_bush_berry" at="-4.2 0.02 40"/>
  <node name="prop_flower_yellow" at="-8.2 0.02 36"/>
</level>
