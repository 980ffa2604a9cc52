<!-- A button opens a field for good. -->
<level version="1" title="puzzle.the_one" echoes="0">
  <hint>hint.the_one.1</hint>
  <hint>hint.the_one.2</hint>
  <script file="01-the-one.lua"/>

  <node name="playerstart" at="0 0.2 0" turn="0"/>
  <node name="energyspawn_50" at="2.5 1 2"/>
  <node name="button_1_ff_gate_1" at="-3 0 11"/>
  <node name="forcefield_gate_latch" at="0 2.75 20" size="6 5.5 0.4"/>
  <node name="seed" at="0 1.4 35"/>

  <node name="trigger_arrive" at="0 2 2" size="12 4 8"/>
  <node name="trigger_press" at="-3 0.1 11" size="1.1 0.2 1.1"/>
  <node name="trigger_knock" at="0 2 18.5" size="6 4 2"/>

  <node name="porch" shape="cylinder" at="0 -4.8 0" size="9 10 9" color="#8fce5a" trim="#d98e52"/>
  <node name="court" shape="box" at="0.5 -6 11" size="16 12 16" color="#ecc987" trim="#d98e52"/>
  <node name="lawn" shape="cylinder" at="-8.5 -5.2 8" size="8 11 8" color="#8fce5a" trim="#d4864c"/>
  <node name="shelf" shape="box" at="8.5 -5.2 6" size="6 9 7" turn="20" color="#8fce5a" trim="#de975a"/>
  <node name="knoll" shape="cylinder" at="9 -5.4 12" size="4.5 12 4.5" color="#8fce5a" trim="#d4864c"/>

  <!-- The crags are wider than the neck behind them, so that no jump gets round the field. -->
  <node name="crag_round" shape="cylinder" at="-6.7 -1.5 20" size="7 14 7" color="#8fce5a" trim="#d4864c"/>
  <node name="crag_square" shape="box" at="6.7 -0.5 20.5" size="7 14 6" color="#8fce5a" trim="#de975a"/>
  <node name="neck" shape="box" at="0 -4.9 22" size="6.6 10 10" color="#ecc987" trim="#d98e52"/>

  <node name="garden" shape="cylinder" at="0 -5.7 29.5" size="10 12 10" color="#8fce5a" trim="#d98e52"/>
  <node name="garden_shelf" shape="box" at="-5 -5 31" size="5 9 5" turn="30" color="#ecc987" trim="#de975a"/>
  <node name="plinth" shape="cylinder" at="0 -4.5 35" size="3.2 10 3.2" color="#ecc987" trim="#d4864c"/>
</level>
