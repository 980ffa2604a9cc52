<!-- A free turntable and one driven by a timeless lever, each a step above the floor. -->
<level version="1" title="Turntables" energy="endless">
  <node name="floor" shape="box" at="0 -0.5 0" size="40 1 40"/>
  <node name="playerstart" at="0 0 0"/>
  <node name="turntable_free" at="0 0.1 8" size="6 0.2 6" speed="45"/>
  <node name="timelesslever_1_tt_driven_1" at="0 0 -1"/>
  <node name="turntable_driven" at="10 0.1 0" size="6 0.2 6" speed="45"/>
  <node name="crate" at="10 0.2 2"/>
</level>
