<!-- Crates that rest on a bridge and on a crumble, and one beside a field. -->
<level version="1" title="Footing" energy="endless">
  <node name="floor" shape="box" at="0 -0.5 0" size="40 1 40"/>
  <node name="playerstart" at="0 0 0"/>
  <node name="lever_2_br_shelf_0_ff_gate_1" at="0 0 -1"/>
  <node name="bridge_shelf" at="6 2.75 0" size="3 0.5 4"/>
  <node name="crate_shelved" at="6 20 1"/>
  <node name="crumble" at="0 1.25 4" size="4 0.5 2"/>
  <node name="crate_perched" at="1.3 1.5 4"/>
  <node name="crate_loose" at="-3 0 0"/>
  <node name="forcefield_gate" at="-8 2 0" size="0.4 4 4"/>
</level>
