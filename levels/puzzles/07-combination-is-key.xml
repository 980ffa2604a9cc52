<!-- The two shapes above the gate show which two of three buttons open it, and the third must be left alone. -->
<level version="1" title="puzzle.combination_is_key" echoes="1">
  <hint>hint.combination_is_key.1</hint>
  <hint>hint.combination_is_key.2</hint>
  <script file="07-combination-is-key.lua"/>

  <node name="playerstart" at="0 0.2 0" turn="0"/>
  <node name="energyspawn_50" at="-2.5 1 2"/>
  <node name="button_1_ff_gate_1_ball" at="8 0.2 11"/>
  <node name="button_1_ff_gate_0_pyramid" at="-8.5 0.2 11"/>
  <node name="button_1_ff_gate_1_block" at="-2.5 0.2 15"/>
  <node name="forcefield_gate_latch" at="0 2.75 25" size="6 5.5 0.4"/>
  <node name="seed" at="0 1.4 35"/>

  <node name="trigger_arrive" at="0 2 2" size="12 4 8"/>

  <!-- The clue: a shape stands behind each button, and two of them stand again above the gate. -->
  <node name="solid_ball" shape="sphere" at="9 1 13.2" size="1.8 1.8 1.8" color="#ffd23f"/>
  <node name="solid_pyramid" shape="pyramid" at="-9.5 1.2 13.2" size="2 2 2" color="#8f6ad6"/>
  <node name="solid_block" shape="box" at="-3.4 0.95 17.2" size="1.5 1.5 1.5" color="#4fb3ee" trim="#4fb3ee"/>
  <node name="solid_gate_ball" shape="sphere" at="5.6 6.9 24" size="3 3 3" color="#ffd23f"/>
  <node name="solid_gate_block" shape="box" at="-5.4 6.8 24" size="2.6 2.6 2.6" color="#4fb3ee" trim="#4fb3ee"/>

  <node name="porch" shape="cylinder" at="0 -4.8 0" size="9 10 9" color="#7cc95a" trim="#b07652"/>
  <node name="court" shape="cylinder" at="0 -6.5 13" size="20 13 21" color="#7cc95a" trim="#b9805a"/>
  <node name="terrace_ball" shape="cylinder" at="8.5 -5.3 11.5" size="8 11 8" color="#9ad86a" trim="#c08862"/>
  <node name="terrace_pyramid" shape="box" at="-9 -5.3 11.5" size="6 11 7" turn="-20" color="#9ad86a" trim="#b07652"/>
  <node name="terrace_block" shape="box" at="-2.8 -0.3 16" size="4 1 5.4" color="#9ad86a" trim="#c08862"/>
  <node name="shelf" shape="box" at="7 -5.2 4.5" size="6 9 5" turn="30" color="#7cc95a" trim="#b07652"/>

  <!-- The crags are wider than the neck behind them, so that no jump gets round the field. -->
  <node name="crag_round" shape="cylinder" at="7.2 -1.5 25" size="8 14 8" color="#7cc95a" trim="#b07652"/>
  <node name="crag_square" shape="box" at="-6.7 -1.5 25" size="7 14 6" color="#7cc95a" trim="#c08862"/>
  <node name="crag_spur" shape="cylinder" at="-10.5 0 27" size="5 14 5" color="#7cc95a" trim="#b9805a"/>
  <node name="neck" shape="box" at="0 -4.9 26.5" size="6.6 10 11" color="#7cc95a" trim="#b9805a"/>

  <node name="garden" shape="cylinder" at="0 -5.7 35" size="11 12 11" color="#7cc95a" trim="#b9805a"/>
  <node name="garden_knoll" shape="box" at="4.5 -4.4 38.5" size="5 11 5" turn="35" color="#7cc95a" trim="#c08862"/>
  <node name="plinth" shape="cylinder" at="0 0 35" size="3.2 1 3.2" color="#9ad86a" trim="#b07652"/>
</level>
