<!-- The raft sinks knee-deep on its way, but a rider is standing still, so Xylos can carry his own clean water with him. -->
<level version="1" title="puzzle.leaky_raft" echoes="0" difficulty="3" theme="mellut">
  <hint>hint.leaky_raft.1</hint>
  <hint>hint.leaky_raft.2</hint>
  <script file="27-leaky-raft.lua"/>

  <node name="playerstart" at="0 0 0"/>
  <node name="energyspawn_50" at="2 0.8 1"/>
  <node name="trigger_arrive" at="0 2 1" size="8 4 5"/>
  <node name="platform_raft_0_once" at="0 -0.2 7.7" size="3.2 0.5 3.2" speed="2"/>
  <node name="platform_raft_1" at="0 -0.2 12"/>
  <node name="platform_raft_2" at="1.5 -0.95 14.5"/>
  <node name="platform_raft_3" at="3.5 -0.95 18"/>
  <node name="platform_raft_4" at="-2.5 -0.95 24"/>
  <node name="platform_raft_5" at="0 -0.2 27.5"/>
  <node name="platform_raft_6" at="0 -0.2 30.3"/>
  <node name="seed" at="0 0.9 37.5"/>
  <node name="water_polluted" at="0 -1.15 19" size="21 1.7 26.4"/>
  <node name="porch" shape="cylinder" at="0 -5.5 0.4" size="8.6 11 8.6" color="#7cc95a" trim="#c99a6e"/>
  <node name="bank" shape="box" at="0 -5.5 4" size="16 11 4" color="#7cc95a" trim="#c99a6e"/>
  <node name="bed" shape="box" at="0 -5.45 19" size="21 7.1 27" color="#b79a6a" trim="#c99a6e"/>
  <node name="shore" shape="box" at="0 -5.5 33.5" size="16 11 3" color="#7cc95a" trim="#c99a6e"/>
  <node name="knoll" shape="cylinder" at="0 -5.49 38" size="11 11.02 11" color="#7cc95a" trim="#c99a6e"/>

  <!-- The rim of the lagoon is too high to climb. -->
  <node name="rim" shape="cylinder" at="10.6 -3.8 7.4" size="7.6 14.4 7.6" color="#7cc95a" trim="#c99a6e"/>
  <node name="rim" shape="cylinder" at="12.6 -3.3 14" size="8.4 15.4 8.4" color="#7cc95a" trim="#c99a6e"/>
  <node name="rim" shape="cylinder" at="13 -3.9 21" size="8 14.2 8" color="#7cc95a" trim="#c99a6e"/>
  <node name="rim" shape="cylinder" at="12 -2.7 27.4" size="8 16.6 8" color="#7cc95a" trim="#c99a6e"/>
  <node name="rim" shape="cylinder" at="9.4 -4 33" size="6.6 14 6.6" color="#7cc95a" trim="#c99a6e"/>
  <node name="rim" shape="cylinder" at="-10.6 -3.8 7.4" size="7.6 14.4 7.6" color="#7cc95a" trim="#c99a6e"/>
  <node name="rim" shape="cylinder" at="-12.8 -3.8 14" size="8 14.4 8" color="#7cc95a" trim="#c99a6e"/>
  <node name="rim" shape="cylinder" at="-12.8 -2.8 21" size="8.4 16.4 8.4" color="#7cc95a" trim="#c99a6e"/>
  <node name="rim" shape="cylinder" at="-12 -3.7 27.4" size="8 14.6 8" color="#7cc95a" trim="#c99a6e"/>
  <node name="rim" shape="cylinder" at="-9.4 -3.2 33" size="6.6 15.6 6.6" color="#7cc95a" trim="#c99a6e"/>

  <!-- Worf's drains, and the mill that they drowned. -->
  <node name="pipe" at="-9 3 21">
    <node name="decor" shape="ramp" at="0 0.85 -0.5" size="5 1.7 1" color="#8458c8"/>
    <node name="decor" shape="ramp" at="0 0.85 0.5" size="5 1.7 1" turn="180" color="#8458c8"/>
    <node name="decor" shape="ramp" at="-2.3 0.93 -0.65" size="0.5 2.21 1.3" color="#3a3160"/>
    <node name="decor" shape="ramp" at="-2.3 0.93 0.65" size="0.5 2.21 1.3" turn="180" color="#3a3160"/>
    <node name="decor" shape="ramp" at="0 0.93 -0.65" size="0.5 2.21 1.3" color="#3a3160"/>
    <node name="decor" shape="ramp" at="0 0.93 0.65" size="0.5 2.21 1.3" turn="180" color="#3a3160"/>
    <node name="decor" shape="ramp" at="2.3 0.93 -0.65" size="0.5 2.21 1.3" color="#3a3160"/>
    <node name="decor" shape="ramp" at="2.3 0.93 0.65" size="0.5 2.21 1.3" turn="180" color="#3a3160"/>
  </node>
  <node name="decor_fall" shape="box" at="-6.5 1.5 21" size="0.45 3.8 1" color="#c95fdc" opacity="0.8"/>
  <node name="pipe" at="8.6 3.4 27" turn="-20">
    <node name="decor" shape="ramp" at="0 0.68 -0.4" size="5 1.36 0.8" color="#8458c8"/>
    <node name="decor" shape="ramp" at="0 0.68 0.4" size="5 1.36 0.8" turn="180" color="#8458c8"/>
    <node name="decor" shape="ramp" at="-2.3 0.74 -0.52" size="0.5 1.77 1.04" color="#3a3160"/>
    <node name="decor" shape="ramp" at="-2.3 0.74 0.52" size="0.5 1.77 1.04" turn="180" color="#3a3160"/>
    <node name="decor" shape="ramp" at="0 0.74 -0.52" size="0.5 1.77 1.04" color="#3a3160"/>
    <node name="decor" shape="ramp" at="0 0.74 0.52" size="0.5 1.77 1.04" turn="180" color="#3a3160"/>
    <node name="decor" shape="ramp" at="2.3 0.74 -0.52" size="0.5 1.77 1.04" color="#3a3160"/>
    <node name="decor" shape="ramp" at="2.3 0.74 0.52" size="0.5 1.77 1.04" turn="180" color="#3a3160"/>
  </node>
  <node name="decor_fall" shape="box" at="6.2 1.65 26.1" size="0.4 4.1 0.8" color="#c95fdc" opacity="0.8"/>
  <node name="path_in_0" at="0 0 -3.5" width="2"/>
  <node name="path_in_1" at="0 0 6"/>
  <node name="path_out_0" at="0 0 32" width="2"/>
  <node name="path_out_1" at="0 0.02 37.5"/>
  <node name="prop_windmill" at="12.6 3.2 21" turn="-130"/>
  <node name="forest_oak" at="13 4.4 13.6"/>
  <node name="prop_bush" at="10 3.4 7"/>
  <node name="prop_fern" at="9 3.4 5.6"/>
  <node name="forest_pine" at="12.6 5.6 28"/>
  <node name="prop_lamp_triangle" at="-10.6 5.4 19.6"/>
  <node name="prop_banner" at="-12.6 5.4 22.4" turn="120"/>
  <node name="forest_pine" at="-13.4 3.4 13.6"/>
  <node name="prop_rock" at="-10.6 3.4 7.6"/>
  <node name="prop_bush_berry" at="-9 3.4 6"/>
  <node name="forest_oak" at="-12.4 3.6 28"/>
  <node name="prop_bush" at="9 3 33"/>
  <node name="forest_pine" at="-9.4 4.6 33.4" scale="0.8"/>
  <node name="prop_reeds" at="3.4 0 5.6"/>
  <node name="prop_reeds" at="4.4 0 5.7" scale="1.2"/>
  <node name="prop_reeds" at="-3.6 0 5.6" scale="1.1"/>
  <node name="prop_reeds" at="-5 0 5.5" scale="0.8"/>
  <node name="prop_reeds" at="7.4 -0.5 12" scale="1.3"/>
  <node name="prop_reeds" at="7.9 -0.5 13.2"/>
  <node name="prop_reeds" at="-7.6 -0.5 12.4" scale="1.3"/>
  <node name="prop_reeds" at="-8 -0.5 16.6"/>
  <node name="prop_reeds" at="8.2 -0.5 19" scale="1.4"/>
  <node name="prop_reeds" at="-6.4 -0.5 30" scale="1.3"/>
  <node name="prop_reeds" at="4 0 32.4"/>
  <node name="prop_reeds" at="-3.6 0 32.4" scale="1.2"/>
  <node name="prop_lilypad" at="-4 -0.28 13"/>
  <node name="prop_lilypad" at="-5.2 -0.28 14.2" turn="90" scale="0.8"/>
  <node name="prop_lilypad" at="5 -0.28 23"/>
  <node name="prop_fern" at="-5.4 0 3.4"/>
  <node name="prop_bush_berry" at="5.6 0 3.2" scale="0.8"/>
  <node name="prop_flower_white" at="-3 0 0"/>
  <node name="prop_bush" at="3.2 0 -1" scale="0.7"/>
  <node name="prop_tent" at="0 0.02 41.2" turn="180" scale="0.9"/>
  <node name="prop_log" at="-3.4 0.02 38" turn="70"/>
  <node name="prop_lantern" at="2.6 0.02 34.6" turn="-90"/>
  <node name="prop_bush_berry" at="3.8 0.02 39"/>
</level>
