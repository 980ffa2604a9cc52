<!-- The field is open only while both buttons are held, so it takes an echo on each. -->
<level version="1" title="puzzle.double_lockdown" echoes="2">
  <hint>hint.double_lockdown.1</hint>
  <hint>hint.double_lockdown.2</hint>
  <script file="05-double-lockdown.lua"/>

  <node name="playerstart" at="0 0.2 0" turn="0"/>
  <node name="energyspawn_50" at="-2.5 1 2"/>
  <node name="button_1_ff_gate_1_near" at="5.5 0.2 9.5"/>
  <node name="button_1_ff_gate_1_far" at="-6 0.2 13"/>
  <node name="forcefield_gate" at="0 2.75 23" size="6 5.5 0.4"/>
  <node name="seed" at="0 1.4 38"/>

  <node name="trigger_arrive" at="0 2 2" size="12 4 8"/>
  <node name="trigger_press" at="5.5 0.3 9.5" size="1.1 0.2 1.1"/>
  <node name="trigger_press" at="-6 0.3 13" size="1.1 0.2 1.1"/>
  <node name="trigger_through" at="0 2 25" size="6 4 2"/>

  <node name="porch" shape="box" at="0 -4.8 0" size="8 10 9" color="#ecc987" trim="#d4864c"/>
  <node name="court" shape="box" at="0 -6.5 12.5" size="15 13 17" color="#8fce5a" trim="#d98e52"/>
  <node name="sand_near" shape="cylinder" at="6.5 -5.3 9" size="9 11 9" color="#ecc987" trim="#de975a"/>
  <node name="sand_far" shape="cylinder" at="-7 -5.3 13" size="8.5 11 8.5" color="#ecc987" trim="#d4864c"/>
  <node name="shelf" shape="box" at="-7.5 -5.2 5.5" size="6 9 6" turn="30" color="#ecc987" trim="#de975a"/>
  <node name="knoll" shape="cylinder" at="11 -4.5 6.5" size="4 11 4" color="#8fce5a" trim="#d4864c"/>

  <!-- The crags are wider than the neck behind them, so that no jump gets round the field. -->
  <node name="crag_tall" shape="box" at="-6.7 0.3 23.5" size="7 14 7" color="#8fce5a" trim="#de975a"/>
  <node name="crag_spur" shape="cylinder" at="-10.5 -1.2 24.5" size="5 14 5" color="#ecc987" trim="#d98e52"/>
  <node name="crag_short" shape="box" at="7.2 -1.5 23" size="8 14 6" color="#8fce5a" trim="#d4864c"/>
  <node name="neck" shape="box" at="0 -4.9 25" size="6.6 10 10" color="#ecc987" trim="#d98e52"/>

  <node name="garden" shape="cylinder" at="0 -5.7 32.5" size="10 12 10" color="#8fce5a" trim="#d98e52"/>
  <node name="plinth" shape="cylinder" at="0 -4.5 38" size="3.2 10 3.2" color="#ecc987" trim="#d4864c"/>

  <!-- The way back over the crag, once the field has shut. -->
  <node name="stair_low" shape="box" at="5.5 -3.9 33" size="3.6 11 3.6" turn="20" color="#ecc987" trim="#de975a"/>
  <node name="stair_middle" shape="cylinder" at="7.2 -3.1 30.2" size="4.2 12 4.2" color="#8fce5a" trim="#d4864c"/>
  <node name="stair_high" shape="cylinder" at="6 -2.3 27" size="4.6 13 4.6" color="#ecc987" trim="#d98e52"/>
</level>
