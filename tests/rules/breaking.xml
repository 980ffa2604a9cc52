<!-- Lanes that a timeless lever spoils: it shuts a field, draws a bridge and lays a step. -->
<level version="1" title="Breaking" energy="endless">
  <node name="floor" shape="box" at="0 -0.5 0" size="40 1 20"/>
  <node name="floor" shape="box" at="0 -0.5 19" size="40 1 10"/>
  <node name="playerstart" at="0 0 0"/>
  <node name="timelesslever_3_ff_gate_0_br_gap_0_br_step_1" at="0 0 -1"/>
  <node name="forcefield_gate" at="0 2 6" size="3 4 0.4"/>
  <node name="bridge_gap" at="6 -0.25 12" size="3 0.5 4"/>
  <node name="bridge_step" at="-6 0.15 6" size="3 0.3 3"/>
  <node name="blight" at="12 1 -4" size="2 2 2"/>
</level>
