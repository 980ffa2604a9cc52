<!-- The pond is too wide for one cleaner and a swimmer cannot use Osei, so Xylos sinks a crate for a second to stand on. -->
<level version="1" title="puzzle.soapbox" echoes="2" difficulty="4" theme="mellut">
  <hint>hint.soapbox.1</hint>
  <hint>hint.soapbox.2</hint>
  <script file="30-soapbox.lua"/>

  <node name="playerstart" at="0 0 0"/>
  <node name="energyspawn_50" at="2 0.8 1"/>
  <node name="trigger_arrive" at="0 2 1" size="8 4 5"/>
  <node name="crate" at="-2.6 0 5.6"/>
  <node name="seed" at="0 0.9 28"/>
  <node name="decor_washing_stone" shape="cylinder" at="0 0 8.4" size="1.5 0.1 1.5" color="#e8eef5"/>
  <node name="water_polluted" at="0 -1.005 14.5" size="19 1.5 11.4"/>
  <node name="porch" shape="cylinder" at="0 -5.5 0.4" size="8.6 11 8.6" color="#7cc95a" trim="#c99a6e"/>
  <node name="bank" shape="box" at="0 -5.5 5.75" size="14 11 6.5" color="#7cc95a" trim="#c99a6e"/>
  <!-- Short of the posts the pond covers the crate, so that nobody can hop out on it with dry feet. -->
  <node name="bed_deep" shape="box" at="0 -5.305 11.2" size="19 7.4 5.4" color="#b79a6a" trim="#c99a6e"/>
  <node name="bed" shape="box" at="0 -5.08 17.15" size="19 7.85 6.7" color="#b79a6a" trim="#c99a6e"/>
  <node name="beach" shape="ramp" at="0 -0.57 19.3" size="14 1.15 1.6" color="#ecc987" trim="#c99a6e"/>
  <node name="shore" shape="box" at="0 -5.5 22.55" size="14 11 4.9" color="#7cc95a" trim="#c99a6e"/>
  <node name="knoll" shape="cylinder" at="0 -5.49 27.6" size="11 11.02 11" color="#7cc95a" trim="#c99a6e"/>

  <!-- The cliffs and the grille are too high to climb, even from the crate. -->
  <node name="cliff" shape="cylinder" at="9.6 -3.4 9" size="7 15.2 7" color="#7cc95a" trim="#c99a6e"/>
  <node name="cliff" shape="cylinder" at="11.8 -3 14.4" size="8 16 8" color="#7cc95a" trim="#c99a6e"/>
  <node name="cliff" shape="cylinder" at="9 -2.3 20" size="8 17.4 8" color="#7cc95a" trim="#c99a6e"/>
  <node name="cliff" shape="cylinder" at="-9.6 -3.4 9" size="7 15.2 7" color="#7cc95a" trim="#c99a6e"/>
  <node name="cliff" shape="cylinder" at="-11.8 -2.5 14.4" size="8 17 8" color="#7cc95a" trim="#c99a6e"/>
  <node name="cliff" shape="cylinder" at="-9 -3 20" size="8 16 8" color="#7cc95a" trim="#c99a6e"/>
  <node name="hill" shape="cylinder" at="-3 -4 35" size="9 14 9" color="#7cc95a" trim="#c99a6e"/>
  <node name="hill" shape="cylinder" at="5.4 -4.7 33" size="7 12.6 7" color="#7cc95a" trim="#c99a6e"/>
  <node name="grille" at="0 0 18.9">
    <node name="invisible" shape="box" at="0 2.7 0" size="11 3.8 0.2"/>
    <node name="decor_rail" shape="box" at="0 0.9 0" size="11 0.2 0.2" color="#3a3160"/>
    <node name="decor_rail" shape="box" at="0 4.5 0" size="11 0.2 0.2" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="-5.04 2.7 0" size="0.12 3.8 0.12" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="-4.12 2.7 0" size="0.12 3.8 0.12" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="-3.21 2.7 0" size="0.12 3.8 0.12" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="-2.29 2.7 0" size="0.12 3.8 0.12" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="-1.38 2.7 0" size="0.12 3.8 0.12" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="-0.46 2.7 0" size="0.12 3.8 0.12" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="0.46 2.7 0" size="0.12 3.8 0.12" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="1.38 2.7 0" size="0.12 3.8 0.12" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="2.29 2.7 0" size="0.12 3.8 0.12" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="3.21 2.7 0" size="0.12 3.8 0.12" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="4.12 2.7 0" size="0.12 3.8 0.12" color="#3a3160"/>
    <node name="decor_bar" shape="box" at="5.04 2.7 0" size="0.12 3.8 0.12" color="#3a3160"/>
  </node>
  <node name="pipe" at="0 4.6 18.9">
    <node name="decor" shape="ramp" at="0 0.64 -0.38" size="12 1.27 0.75" color="#8458c8"/>
    <node name="decor" shape="ramp" at="0 0.64 0.38" size="12 1.27 0.75" turn="180" color="#8458c8"/>
    <node name="decor" shape="ramp" at="-5.8 0.69 -0.49" size="0.5 1.66 0.98" color="#3a3160"/>
    <node name="decor" shape="ramp" at="-5.8 0.69 0.49" size="0.5 1.66 0.98" turn="180" color="#3a3160"/>
    <node name="decor" shape="ramp" at="-1.93 0.69 -0.49" size="0.5 1.66 0.98" color="#3a3160"/>
    <node name="decor" shape="ramp" at="-1.93 0.69 0.49" size="0.5 1.66 0.98" turn="180" color="#3a3160"/>
    <node name="decor" shape="ramp" at="1.93 0.69 -0.49" size="0.5 1.66 0.98" color="#3a3160"/>
    <node name="decor" shape="ramp" at="1.93 0.69 0.49" size="0.5 1.66 0.98" turn="180" color="#3a3160"/>
    <node name="decor" shape="ramp" at="5.8 0.69 -0.49" size="0.5 1.66 0.98" color="#3a3160"/>
    <node name="decor" shape="ramp" at="5.8 0.69 0.49" size="0.5 1.66 0.98" turn="180" color="#3a3160"/>
  </node>

  <!-- Two old mooring posts mark the middle. -->
  <node name="decor_post" shape="cylinder" at="-1.3 -0.1 14.3" size="0.25 2 0.25" color="#a8763e"/>
  <node name="decor_knob" shape="sphere" at="-1.3 1 14.3" size="0.45 0.45 0.45" color="#e8eef5"/>
  <node name="decor_post" shape="cylinder" at="1.3 -0.1 14.3" size="0.25 2 0.25" color="#a8763e"/>
  <node name="decor_knob" shape="sphere" at="1.3 1 14.3" size="0.45 0.45 0.45" color="#e8eef5"/>

  <!-- Worf's soap works. -->
  <node name="pipe" at="8 3 14.4">
    <node name="decor" shape="ramp" at="0 0.72 -0.42" size="4 1.44 0.85" color="#8458c8"/>
    <node name="decor" shape="ramp" at="0 0.72 0.42" size="4 1.44 0.85" turn="180" color="#8458c8"/>
    <node name="decor" shape="ramp" at="-1.8 0.79 -0.55" size="0.5 1.88 1.1" color="#3a3160"/>
    <node name="decor" shape="ramp" at="-1.8 0.79 0.55" size="0.5 1.88 1.1" turn="180" color="#3a3160"/>
    <node name="decor" shape="ramp" at="1.8 0.79 -0.55" size="0.5 1.88 1.1" color="#3a3160"/>
    <node name="decor" shape="ramp" at="1.8 0.79 0.55" size="0.5 1.88 1.1" turn="180" color="#3a3160"/>
  </node>
  <node name="decor_fall" shape="box" at="6 1.45 14.4" size="0.4 3.7 0.8" color="#c95fdc" opacity="0.8"/>
  <node name="decor_vat" shape="pyramid" at="-11.8 8.2 14.4" size="5 4.4 5" color="#8458c8"/>
  <node name="decor_vat" shape="pyramid" at="-9 6.6 20.6" size="3.6 3.2 3.6" turn="30" color="#3a3160"/>
  <node name="decor_bubble" shape="sphere" at="5.6 -0.2 14" size="1 1 1" color="#f0c8f7"/>
  <node name="decor_bubble" shape="sphere" at="5 -0.2 15" size="0.7 0.7 0.7" color="#f0c8f7"/>
  <node name="decor_bubble" shape="sphere" at="6.2 -0.15 15.3" size="0.9 0.9 0.9" color="#f0c8f7"/>
  <node name="decor_bubble" shape="sphere" at="5.2 -0.2 13.1" size="0.55 0.55 0.55" color="#f0c8f7"/>
  <node name="decor_bubble" shape="sphere" at="-11.8 11 14.4" size="1.2 1.2 1.2" color="#f0c8f7"/>
  <node name="decor_bubble" shape="sphere" at="-11.1 12.3 14.2" size="0.8 0.8 0.8" color="#f0c8f7"/>
  <node name="decor_bubble" shape="sphere" at="-11.9 13.2 14.6" size="0.55 0.55 0.55" color="#f0c8f7"/>
  <node name="path_in_0" at="0 0 -3.5" width="2"/>
  <node name="path_in_1" at="0 0 8.4"/>
  <node name="path_out_0" at="0 0 20.4" width="2"/>
  <node name="path_out_1" at="0 0.02 28"/>
  <node name="prop_crane" at="12 5 14.4" turn="-100" scale="0.8"/>
  <node name="prop_barrel" at="9 4.2 8"/>
  <node name="prop_barrel" at="9.9 4.2 8.6"/>
  <node name="prop_sacks" at="8.6 4.2 9.6"/>
  <node name="prop_banner" at="9 6.4 20" turn="200"/>
  <node name="prop_lamp_triangle" at="-8 4.2 8.4"/>
  <node name="prop_barrel" at="-10 4.2 8"/>
  <node name="prop_bush" at="-10.6 4.2 10"/>
  <node name="prop_reeds" at="4 0 8.6"/>
  <node name="prop_reeds" at="5 0 8.6" scale="1.2"/>
  <node name="prop_reeds" at="-4.4 0 8.6" scale="1.1"/>
  <node name="prop_reeds" at="-5.4 0 8.4" scale="0.8"/>
  <node name="prop_reeds" at="-6.8 -0.5 13" scale="1.3"/>
  <node name="prop_reeds" at="-7 -0.5 14.6"/>
  <node name="prop_reeds" at="3.8 0 20.6"/>
  <node name="prop_reeds" at="-4 0 20.6" scale="1.2"/>
  <node name="prop_lilypad" at="-4 -0.23 15"/>
  <node name="prop_lilypad" at="-4.8 -0.23 16.2" turn="80" scale="0.8"/>
  <node name="prop_lilypad" at="3.6 -0.23 11.4" scale="0.8"/>
  <node name="prop_bush" at="4.6 0 4" scale="0.8"/>
  <node name="prop_fern" at="-5 0 4"/>
  <node name="prop_flower_white" at="3 0 -1"/>
  <node name="prop_flower_yellow" at="-3 0 0"/>
  <node name="prop_house_round_tall" at="-3 3 35.4" turn="170"/>
  <node name="forest_oak" at="6 1.6 33.4"/>
  <node name="prop_bush_berry" at="-3.6 0.02 28"/>
  <node name="prop_flower_yellow" at="2.4 0.02 27"/>
  <node name="prop_lantern" at="2.4 0.02 23.6" turn="-90"/>
  <node name="prop_bush" at="3.6 0.02 29.6"/>
</level>
