<!-- A foul waterfall is a ladder once it is clean, and only an echo half way up can clean both its foot and its top. -->
<level version="1" title="puzzle.up_the_spout" echoes="1" difficulty="3" theme="mellut">
  <hint>hint.up_the_spout.1</hint>
  <hint>hint.up_the_spout.2</hint>
  <script file="28-up-the-spout.lua"/>

  <node name="playerstart" at="0 0 0"/>
  <node name="energyspawn_50" at="2 0.8 1"/>
  <node name="trigger_arrive" at="0 2 1" size="8 4 5"/>
  <node name="water_polluted_fall" at="0 4.85 19.75" size="2.8 10.1 0.6"/>
  <node name="water_polluted_drain" at="-3.7 -0.33 19.55" size="10.6 0.35 1.1"/>
  <node name="seed" at="0 9.9 26"/>
  <node name="decor_washing_stone" shape="cylinder" at="0 4.7 17.8" size="1.5 0.1 1.5" color="#e8eef5"/>
  <node name="porch" shape="cylinder" at="0 -5.5 0.4" size="8.6 11 8.6" color="#7cc95a" trim="#c99a6e"/>
  <node name="meadow" shape="cylinder" at="0 -5.51 9.6" size="15 10.98 15" color="#7cc95a" trim="#c99a6e"/>
  <node name="foot" shape="box" at="0 -5.5 15.5" size="18 11 7" color="#7cc95a" trim="#c99a6e"/>
  <node name="bed" shape="box" at="0 -5.2 19.5" size="18 9.6 1" color="#b79a6a" trim="#c99a6e"/>
  <node name="cliff" shape="box" at="0 -1 24.5" size="16 20 9" color="#7cc95a" trim="#c99a6e"/>
  <node name="horn" shape="cylinder" at="-10.6 0 22" size="8 22 8" color="#7cc95a" trim="#c99a6e"/>
  <node name="horn" shape="cylinder" at="10 -0.6 24" size="8 20.8 8" color="#7cc95a" trim="#c99a6e"/>
  <node name="summit" shape="cylinder" at="0 -0.99 30" size="9 20.02 9" color="#7cc95a" trim="#c99a6e"/>

  <!-- Steps lead to a gantry, which is too far below the top for a jump. -->
  <node name="step" shape="cylinder" at="6.6 -4.9 8.6" size="4.4 12.2 4.4" color="#7cc95a" trim="#c99a6e"/>
  <node name="step" shape="cylinder" at="9.4 -4.3 11.4" size="4.4 13.4 4.4" color="#7cc95a" trim="#c99a6e"/>
  <node name="step" shape="cylinder" at="9.6 -3.7 14.8" size="4.2 14.6 4.2" color="#7cc95a" trim="#c99a6e"/>
  <node name="step" shape="cylinder" at="6.8 -3.15 17.4" size="4 15.7 4" color="#7cc95a" trim="#c99a6e"/>
  <node name="solid_gantry" shape="box" at="2.2 4.55 17.75" size="6.4 0.3 1.9" color="#d9a566"/>
  <node name="decor_post" shape="box" at="2.2 2.2 17.75" size="0.3 4.4 0.3" color="#a8763e"/>
  <node name="decor_post" shape="box" at="4.2 2.2 17.75" size="0.3 4.4 0.3" color="#a8763e"/>

  <!-- Worf's outfall. -->
  <node name="pipe" at="-4.4 9.8 19.7">
    <node name="decor" shape="ramp" at="0 0.94 -0.55" size="9 1.87 1.1" color="#8458c8"/>
    <node name="decor" shape="ramp" at="0 0.94 0.55" size="9 1.87 1.1" turn="180" color="#8458c8"/>
    <node name="decor" shape="ramp" at="-4.3 1.02 -0.72" size="0.5 2.43 1.43" color="#3a3160"/>
    <node name="decor" shape="ramp" at="-4.3 1.02 0.72" size="0.5 2.43 1.43" turn="180" color="#3a3160"/>
    <node name="decor" shape="ramp" at="-1.43 1.02 -0.72" size="0.5 2.43 1.43" color="#3a3160"/>
    <node name="decor" shape="ramp" at="-1.43 1.02 0.72" size="0.5 2.43 1.43" turn="180" color="#3a3160"/>
    <node name="decor" shape="ramp" at="1.43 1.02 -0.72" size="0.5 2.43 1.43" color="#3a3160"/>
    <node name="decor" shape="ramp" at="1.43 1.02 0.72" size="0.5 2.43 1.43" turn="180" color="#3a3160"/>
    <node name="decor" shape="ramp" at="4.3 1.02 -0.72" size="0.5 2.43 1.43" color="#3a3160"/>
    <node name="decor" shape="ramp" at="4.3 1.02 0.72" size="0.5 2.43 1.43" turn="180" color="#3a3160"/>
  </node>
  <node name="decor_fall" shape="box" at="-9.1 -4.6 19.5" size="0.3 8.8 0.9" color="#c95fdc" opacity="0.8"/>
  <node name="decor_streak" shape="box" at="-0.9 7.6 19.42" size="0.12 2.6 0.06" color="#f0c8f7" opacity="0.6"/>
  <node name="decor_streak" shape="box" at="0.2 8.6 19.42" size="0.12 1.8 0.06" color="#f0c8f7" opacity="0.6"/>
  <node name="decor_streak" shape="box" at="0.9 6.4 19.42" size="0.12 2.2 0.06" color="#f0c8f7" opacity="0.6"/>
  <node name="decor_streak" shape="box" at="-0.3 5.6 19.42" size="0.12 1.4 0.06" color="#f0c8f7" opacity="0.6"/>
  <node name="decor_streak" shape="box" at="-1 2.8 19.42" size="0.12 1.6 0.06" color="#f0c8f7" opacity="0.6"/>
  <node name="decor_streak" shape="box" at="0.5 2.6 19.42" size="0.12 2.4 0.06" color="#f0c8f7" opacity="0.6"/>
  <node name="decor_foam" shape="sphere" at="-1.3 -0.1 19.4" size="0.9 0.9 0.9" color="#f0c8f7"/>
  <node name="decor_foam" shape="sphere" at="-0.6 -0.1 19.4" size="0.6 0.6 0.6" color="#f0c8f7"/>
  <node name="decor_foam" shape="sphere" at="0.1 -0.1 19.4" size="0.7 0.7 0.7" color="#f0c8f7"/>
  <node name="decor_foam" shape="sphere" at="0.7 -0.1 19.4" size="0.5 0.5 0.5" color="#f0c8f7"/>
  <node name="decor_foam" shape="sphere" at="1.3 -0.1 19.4" size="0.85 0.85 0.85" color="#f0c8f7"/>
  <node name="pipe" at="-5 5.4 19.7">
    <node name="decor" shape="ramp" at="0 0.42 -0.25" size="7 0.85 0.5" color="#8458c8"/>
    <node name="decor" shape="ramp" at="0 0.42 0.25" size="7 0.85 0.5" turn="180" color="#8458c8"/>
    <node name="decor" shape="ramp" at="-3.3 0.46 -0.33" size="0.5 1.1 0.65" color="#3a3160"/>
    <node name="decor" shape="ramp" at="-3.3 0.46 0.33" size="0.5 1.1 0.65" turn="180" color="#3a3160"/>
    <node name="decor" shape="ramp" at="0 0.46 -0.33" size="0.5 1.1 0.65" color="#3a3160"/>
    <node name="decor" shape="ramp" at="0 0.46 0.33" size="0.5 1.1 0.65" turn="180" color="#3a3160"/>
    <node name="decor" shape="ramp" at="3.3 0.46 -0.33" size="0.5 1.1 0.65" color="#3a3160"/>
    <node name="decor" shape="ramp" at="3.3 0.46 0.33" size="0.5 1.1 0.65" turn="180" color="#3a3160"/>
  </node>
  <node name="decor_spike" shape="pyramid" at="-6.5 9.7 21" size="0.9 1.4 0.9" color="#3a3160"/>
  <node name="decor_spike" shape="pyramid" at="-5 9.5 21" size="0.9 1 0.9" color="#3a3160"/>
  <node name="decor_spike" shape="pyramid" at="6.5 9.7 21" size="0.9 1.4 0.9" color="#3a3160"/>
  <node name="path_in_0" at="0 0 -3.5" width="2"/>
  <node name="path_in_1" at="0 0 18"/>
  <node name="path_steps_0" at="0 -0.02 5" width="1.6"/>
  <node name="path_steps_1" at="4 -0.02 7.4"/>
  <node name="path_out_0" at="0 9 20.4" width="2"/>
  <node name="path_out_1" at="0 9.02 26"/>
  <node name="prop_reeds" at="-2.6 0 18.1"/>
  <node name="prop_reeds" at="-3.8 0 18.1" scale="1.2"/>
  <node name="prop_reeds" at="-6.6 0 18" scale="1.1"/>
  <node name="prop_reeds" at="-7.6 0 17.8" scale="0.8"/>
  <node name="prop_reeds" at="2.2 0 18.1" scale="0.9"/>
  <node name="prop_signpost" at="-2.8 0 14.6" turn="160"/>
  <node name="forest_oak" at="-7 0 13.4" scale="0.9"/>
  <node name="prop_log" at="-5 -0.02 9" turn="30"/>
  <node name="prop_stump" at="-5.8 -0.02 6.6"/>
  <node name="prop_mushrooms" at="-4.6 -0.02 7.4"/>
  <node name="prop_bush" at="-3 0 1" scale="0.8"/>
  <node name="prop_flower_white" at="3 0 -1"/>
  <node name="prop_fern" at="3.4 0 13"/>
  <node name="prop_bush_berry" at="4.6 -0.02 4.8" scale="0.8"/>
  <node name="prop_flower_yellow" at="7.4 1.2 7.6"/>
  <node name="prop_fern" at="10.6 2.4 11"/>
  <node name="prop_flower_white" at="10.6 3.6 15"/>
  <node name="prop_lamp_triangle" at="-9 11 20.4"/>
  <node name="prop_banner" at="-11.4 11 22" turn="170"/>
  <node name="forest_pine" at="10.4 9.8 24.4"/>
  <node name="prop_bush" at="8.8 9.8 21.6"/>
  <node name="forest_pine" at="-5.6 9 27"/>
  <node name="forest_fruit" at="2.6 9.02 31"/>
  <node name="prop_bush_berry" at="-2.4 9.02 30"/>
  <node name="prop_rock" at="5.6 9 26"/>
  <node name="prop_flower_yellow" at="1.6 9 24"/>
</level>
