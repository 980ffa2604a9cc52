<!-- Osei cleans only for a self who stands still, so an echo keeps the crossing clean while Xylos swims it. -->
<level version="1" title="puzzle.hold_your_nose" echoes="1" difficulty="2" theme="mellut">
  <hint>hint.hold_your_nose.1</hint>
  <hint>hint.hold_your_nose.2</hint>
  <script file="26-hold-your-nose.lua"/>

  <node name="playerstart" at="0 0 0"/>
  <node name="energyspawn_50" at="2 0.8 1"/>
  <node name="trigger_arrive" at="0 2 1" size="8 4 5"/>
  <node name="trigger_brink" at="0 1 8.6" size="3 2 2"/>
  <node name="seed" at="0 0.9 22"/>
  <node name="decor_washing_stone" shape="cylinder" at="0 0 8.7" size="1.5 0.1 1.5" color="#e8eef5"/>
  <node name="water_polluted" at="0 -0.93 9.1" size="16 1.35 9.8"/>
  <node name="porch" shape="cylinder" at="0 -5.5 0.4" size="8.6 11 8.6" color="#7cc95a" trim="#c99a6e"/>
  <node name="bank" shape="box" at="0 -5.5 3.5" size="16 11 2" color="#7cc95a" trim="#c99a6e"/>
  <node name="jetty" shape="box" at="0 -5.51 6.75" size="3.2 11 5.5" color="#7cc95a" trim="#c99a6e"/>
  <node name="bank_side" shape="box" at="8 -5.48 6.25" size="2 11 6.5" color="#7cc95a" trim="#c99a6e"/>
  <node name="bank_side" shape="box" at="-8 -5.48 6.25" size="2 11 6.5" color="#7cc95a" trim="#c99a6e"/>
  <node name="bed" shape="box" at="0 -5.25 9.25" size="16 7.5 10.5" color="#b79a6a" trim="#c99a6e"/>
  <node name="beach" shape="ramp" at="0 -0.7 13.1" size="16 1.4 1.6" color="#ecc987" trim="#c99a6e"/>
  <node name="shore" shape="box" at="0 -5.5 16.45" size="16 11 5.1" color="#7cc95a" trim="#c99a6e"/>
  <node name="knoll" shape="cylinder" at="0 -5.49 21" size="11 11.02 11" color="#7cc95a" trim="#c99a6e"/>
  <node name="cliff" shape="cylinder" at="11.4 -2.9 11.6" size="10 16.2 10" color="#7cc95a" trim="#c99a6e"/>
  <node name="cliff" shape="cylinder" at="-11.4 -3.2 11.6" size="10 15.6 10" color="#7cc95a" trim="#c99a6e"/>
  <node name="shoulder" shape="cylinder" at="9.6 -3.9 19.4" size="7 14.2 7" color="#7cc95a" trim="#c99a6e"/>
  <node name="shoulder" shape="cylinder" at="-9 -2.3 20" size="7 17.4 7" color="#7cc95a" trim="#c99a6e"/>
  <node name="hill" shape="cylinder" at="4 -4.2 28" size="8 13.6 8" color="#7cc95a" trim="#c99a6e"/>

  <!-- Worf's grille stops a jump, and leaves room for a swimmer. -->
  <node name="grille" at="0 0 11.4">
    <node name="invisible" shape="box" at="0 2.6 0" size="14 3.6 0.2"/>
    <node name="decor_rail" shape="box" at="0 0.9 0" size="14 0.2 0.2" color="#3a3160"/>
    <node name="decor_rail" shape="box" at="0 4.3 0" size="14 0.2 0.2" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="-6.56 2.6 0" size="0.12 3.6 0.12" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="-5.69 2.6 0" size="0.12 3.6 0.12" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="-4.81 2.6 0" size="0.12 3.6 0.12" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="-3.94 2.6 0" size="0.12 3.6 0.12" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="-3.06 2.6 0" size="0.12 3.6 0.12" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="-2.19 2.6 0" size="0.12 3.6 0.12" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="-1.31 2.6 0" size="0.12 3.6 0.12" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="-0.44 2.6 0" size="0.12 3.6 0.12" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="0.44 2.6 0" size="0.12 3.6 0.12" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="1.31 2.6 0" size="0.12 3.6 0.12" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="2.19 2.6 0" size="0.12 3.6 0.12" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="3.06 2.6 0" size="0.12 3.6 0.12" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="3.94 2.6 0" size="0.12 3.6 0.12" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="4.81 2.6 0" size="0.12 3.6 0.12" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="5.69 2.6 0" size="0.12 3.6 0.12" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="6.56 2.6 0" size="0.12 3.6 0.12" color="#3a3160"/>
  </node>
  <node name="pipe" at="0 4.4 11.4">
    <node name="decor" shape="ramp" at="0 0.64 -0.38" size="15 1.27 0.75" color="#8458c8"/>
    <node name="decor" shape="ramp" at="0 0.64 0.38" size="15 1.27 0.75" turn="180" color="#8458c8"/>
    <node name="decor" shape="ramp" at="-7.3 0.69 -0.49" size="0.5 1.66 0.98" color="#3a3160"/>
    <node name="decor" shape="ramp" at="-7.3 0.69 0.49" size="0.5 1.66 0.98" turn="180" color="#3a3160"/>
    <node name="decor" shape="ramp" at="-3.65 0.69 -0.49" size="0.5 1.66 0.98" color="#3a3160"/>
    <node name="decor" shape="ramp" at="-3.65 0.69 0.49" size="0.5 1.66 0.98" turn="180" color="#3a3160"/>
    <node name="decor" shape="ramp" at="0 0.69 -0.49" size="0.5 1.66 0.98" color="#3a3160"/>
    <node name="decor" shape="ramp" at="0 0.69 0.49" size="0.5 1.66 0.98" turn="180" color="#3a3160"/>
    <node name="decor" shape="ramp" at="3.65 0.69 -0.49" size="0.5 1.66 0.98" color="#3a3160"/>
    <node name="decor" shape="ramp" at="3.65 0.69 0.49" size="0.5 1.66 0.98" turn="180" color="#3a3160"/>
    <node name="decor" shape="ramp" at="7.3 0.69 -0.49" size="0.5 1.66 0.98" color="#3a3160"/>
    <node name="decor" shape="ramp" at="7.3 0.69 0.49" size="0.5 1.66 0.98" turn="180" color="#3a3160"/>
  </node>
  <node name="pipe" at="-6.4 2.4 12.8">
    <node name="decor" shape="ramp" at="0 0.51 -0.3" size="3 1.02 0.6" color="#8458c8"/>
    <node name="decor" shape="ramp" at="0 0.51 0.3" size="3 1.02 0.6" turn="180" color="#8458c8"/>
    <node name="decor" shape="ramp" at="-1.3 0.56 -0.39" size="0.5 1.33 0.78" color="#3a3160"/>
    <node name="decor" shape="ramp" at="-1.3 0.56 0.39" size="0.5 1.33 0.78" turn="180" color="#3a3160"/>
    <node name="decor" shape="ramp" at="1.3 0.56 -0.39" size="0.5 1.33 0.78" color="#3a3160"/>
    <node name="decor" shape="ramp" at="1.3 0.56 0.39" size="0.5 1.33 0.78" turn="180" color="#3a3160"/>
  </node>
  <node name="decor_fall" shape="box" at="-4.9 1.1 12.8" size="0.35 3.2 0.6" color="#c95fdc" opacity="0.8"/>
  <node name="path_in_0" at="0 0 -3.5" width="2"/>
  <node name="path_in_1" at="0 0 8.7"/>
  <node name="path_out_0" at="0 0 14.2" width="2"/>
  <node name="path_out_1" at="0 0.02 22"/>

  <!-- Nobody does the washing here any more. -->
  <node name="prop_bench" at="-6 0 3.4"/>
  <node name="prop_barrel" at="-7.8 0.02 4.4" scale="0.8"/>
  <node name="prop_sacks" at="-3.2 0 -0.6" scale="0.8"/>
  <node name="prop_bush" at="7.8 0.02 4" scale="0.8"/>
  <node name="prop_fern" at="7.8 0.02 5.6"/>
  <node name="prop_flower_white" at="2.9 0 -1"/>
  <node name="prop_mushrooms" at="-7.8 0.02 6"/>
  <node name="prop_reeds" at="7.2 0 7.6" scale="1.2"/>
  <node name="prop_reeds" at="7.2 0 6.6" scale="0.8"/>
  <node name="prop_reeds" at="-7.2 0 7.4" scale="1.2"/>
  <node name="prop_reeds" at="4.8 0 14.4"/>
  <node name="prop_reeds" at="5.8 0 14.6" scale="1.2"/>
  <node name="prop_reeds" at="-3.6 0 14.4" scale="0.9"/>
  <node name="prop_lamp_triangle" at="8 5.2 11"/>
  <node name="forest_pine" at="12.4 5.2 12.6"/>
  <node name="prop_rock" at="10.4 5.2 8.8"/>
  <node name="prop_banner" at="-8.6 4.6 10" turn="170" scale="0.8"/>
  <node name="prop_barrel" at="-10 4.6 9"/>
  <node name="prop_barrel" at="-10.9 4.6 9.6"/>
  <node name="forest_oak" at="-12.6 4.6 13"/>
  <node name="forest_pine" at="-9 6.4 20.4"/>
  <node name="prop_bush" at="9 3.2 19"/>
  <node name="prop_house_round" at="4 2.6 28.4" turn="190" scale="0.9"/>
  <node name="forest_fruit" at="-3.4 0.02 24"/>
  <node name="prop_bush_berry" at="3.6 0.02 21.4"/>
  <node name="prop_flower_yellow" at="-2 0.02 20"/>
  <node name="prop_flower_white" at="2 0.02 23"/>
</level>
