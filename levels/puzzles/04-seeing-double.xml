<!-- Two buttons pressed at once open a field for good, so Xylos and his echo take one each. -->
<level version="1" title="puzzle.seeing_double" echoes="1">
  <hint>hint.seeing_double.1</hint>
  <hint>hint.seeing_double.2</hint>
  <script file="04-seeing-double.lua"/>

  <node name="playerstart" at="0 0.2 0" turn="0"/>
  <node name="energyspawn_50" at="2.5 1 2"/>
  <node name="button_1_ff_gate_1_round" at="6.5 0.2 12"/>
  <node name="button_1_ff_gate_1_square" at="-6.5 0.2 11"/>
  <node name="forcefield_gate_latch" at="0 2.75 21" size="6 5.5 0.4"/>
  <node name="seed" at="0 1.4 36"/>

  <node name="trigger_arrive" at="0 2 2" size="12 4 8"/>
  <node name="trigger_press" at="6.5 0.3 12" size="1.1 0.2 1.1"/>
  <node name="trigger_press" at="-6.5 0.3 11" size="1.1 0.2 1.1"/>
  <node name="trigger_through" at="0 2 23" size="6 4 2"/>

  <node name="porch" shape="cylinder" at="0 -4.8 0" size="9 10 9" color="#8fce5a" trim="#d4864c"/>
  <node name="court" shape="box" at="0 -6.5 11" size="14 13 16" color="#ecc987" trim="#d98e52"/>
  <node name="lawn_round" shape="cylinder" at="7 -5.3 12" size="9 11 9" color="#8fce5a" trim="#de975a"/>
  <node name="lawn_square" shape="box" at="-7 -5.3 11" size="8 11 8" turn="12" color="#8fce5a" trim="#d4864c"/>
  <node name="shelf" shape="cylinder" at="-8 -5.2 5" size="5.5 9 5.5" color="#ecc987" trim="#de975a"/>
  <node name="knoll" shape="box" at="11 -4.5 8.5" size="3.5 11 3.5" turn="35" color="#ecc987" trim="#d4864c"/>

  <!-- The crags are wider than the neck behind them, so that no jump gets round the field. -->
  <node name="crag_tall" shape="cylinder" at="-7.2 0.2 21" size="8 14 8" color="#8fce5a" trim="#de975a"/>
  <node name="crag_short" shape="cylinder" at="6.7 -1.5 21" size="7 14 7" color="#8fce5a" trim="#d4864c"/>
  <node name="crag_spur" shape="box" at="10.5 -0.5 22.5" size="4 14 4" turn="25" color="#ecc987" trim="#d98e52"/>
  <node name="neck" shape="box" at="0 -4.9 23" size="6.6 10 10" color="#ecc987" trim="#d98e52"/>

  <node name="garden" shape="box" at="0.5 -5.7 31" size="10 12 8" turn="-8" color="#8fce5a" trim="#d98e52"/>
  <node name="garden_shelf" shape="cylinder" at="6.5 -5 31.5" size="5 9 5" color="#ecc987" trim="#de975a"/>
  <node name="plinth" shape="cylinder" at="0 -4.5 36" size="3.2 10 3.2" color="#ecc987" trim="#d4864c"/>
</level>
