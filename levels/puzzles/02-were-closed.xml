<!-- The field is open only while the button is held, so an echo must hold it. -->
<level version="1" title="puzzle.were_closed" echoes="1">
  <hint>hint.were_closed.1</hint>
  <hint>hint.were_closed.2</hint>
  <script file="02-were-closed.lua"/>

  <node name="playerstart" at="0 0.2 0" turn="0"/>
  <node name="energyspawn_50" at="-2.5 1 2"/>
  <node name="button_1_ff_gate_1" at="4 0 10"/>
  <node name="forcefield_gate" at="0 2.75 21" size="6 5.5 0.4"/>
  <node name="seed" at="0 1.4 36"/>

  <node name="trigger_arrive" at="0 2 2" size="12 4 8"/>
  <node name="trigger_press" at="4 0.1 10" size="1.1 0.2 1.1"/>
  <node name="trigger_knock" at="0 2 18.5" size="6 4 4"/>
  <node name="trigger_through" at="0 2 23" size="6 4 2"/>

  <node name="porch" shape="box" at="0 -4.8 0" size="8 10 9" color="#ecc987" trim="#de975a"/>
  <node name="court" shape="cylinder" at="0.5 -6.5 11.5" size="19 13 19" color="#8fce5a" trim="#d98e52"/>
  <node name="sand_bank" shape="box" at="-8.5 -5.25 8" size="7 11 8" turn="-15" color="#ecc987" trim="#d4864c"/>
  <node name="sand_heap" shape="cylinder" at="-11 -4.5 6" size="4.5 11 4.5" color="#8fce5a" trim="#de975a"/>
  <node name="shelf" shape="cylinder" at="8.5 -5.1 6" size="7 9 7" color="#ecc987" trim="#de975a"/>

  <!-- The crags are wider than the neck behind them, so that no jump gets round the field. -->
  <node name="crag_square" shape="box" at="-6.7 -1.5 21" size="7 14 6" color="#8fce5a" trim="#de975a"/>
  <node name="crag_round" shape="cylinder" at="7.2 0 21" size="8 14 8" color="#8fce5a" trim="#d4864c"/>
  <node name="neck" shape="box" at="0 -4.9 23" size="6.6 10 10" color="#ecc987" trim="#d98e52"/>

  <node name="garden" shape="cylinder" at="0 -5.7 30.5" size="10 12 10" color="#8fce5a" trim="#d98e52"/>
  <node name="plinth" shape="cylinder" at="0 -4.5 36" size="3.2 10 3.2" color="#ecc987" trim="#d4864c"/>

  <!-- The way back over the crag, once the field has shut. -->
  <node name="stair_low" shape="cylinder" at="-5.5 -3.9 31" size="4 11 4" color="#ecc987" trim="#de975a"/>
  <node name="stair_middle" shape="cylinder" at="-7 -3.1 28.2" size="4 12 4" color="#8fce5a" trim="#d4864c"/>
  <node name="stair_high" shape="box" at="-6 -2.3 25.3" size="4.6 13 3.4" color="#ecc987" trim="#d98e52"/>
</level>
