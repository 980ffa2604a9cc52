<!-- A small puzzle that plays alone, and that world.xml includes twice. -->
<level version="1" title="Gatehouse" echoes="1">
  <node name="floor" shape="box" at="0 -0.5 0" size="8 1 24"/>
  <node name="playerstart" at="0 0 -10"/>
  <node name="button_1_ff_gate_1" at="2 0 -7"/>
  <node name="key_door" at="-2 0.8 -7"/>
  <node name="forcefield_gate" at="0 2 0" size="8 4 0.4"/>
  <node name="lock_door" at="0 2 4" size="8 4 0.4"/>
  <node name="seed" at="0 0.8 7"/>
  <node name="seed" at="0 0.8 10"/>
</level>
