<!-- Platforms of each sort, each a step above the floor. -->
<level version="1" title="Platforms" energy="endless">
  <node name="floor" shape="box" at="0 -0.5 0" size="60 1 60"/>
  <node name="playerstart" at="0 0 0"/>
  <node name="platform_shuttle_0" at="-10 0.1 0" size="3 0.2 3"/>
  <node name="platform_shuttle_1" at="-10 0.1 4"/>
  <node name="platform_shuttle_2" at="-14 0.1 4"/>
  <node name="platform_ring_0_loop" at="-10 0.1 -10" size="2 0.2 2"/>
  <node name="platform_ring_1" at="-10 0.1 -16"/>
  <node name="platform_ring_2" at="-18 0.1 -16"/>
  <node name="platform_ferry_0_once" at="0 0.1 6" size="3 0.2 3"/>
  <node name="platform_ferry_1" at="0 0.1 14"/>
  <node name="timelesslever_1_pf_driven_1" at="0 0 -1"/>
  <node name="platform_driven_0" at="6 0.1 0" size="4 0.2 4"/>
  <node name="platform_driven_1" at="26 0.1 0"/>
  <node name="crate" at="7 0.2 1.2"/>
  <node name="platform_slow_0" at="10 0.1 -10" size="2 0.2 2" speed="1" pause="2"/>
  <node name="platform_slow_1" at="14 0.1 -10"/>
</level>
