<!-- A lift that a timeless lever raises into a hazard. -->
<level version="1" title="Hazard lift" energy="endless">
  <node name="floor" shape="box" at="0 -0.5 0" size="40 1 40"/>
  <node name="playerstart" at="0 0 0"/>
  <node name="timelesslever_1_el_up_1" at="0 0 -1"/>
  <node name="elevator_start_up" at="0 -0.15 6" size="3 0.5 3"/>
  <node name="elevator_stop_up" at="0 4.85 6"/>
  <node name="hazard" at="0 5 6" size="3 1 3"/>
</level>
