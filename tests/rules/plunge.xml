<!-- A lift that sinks at 25 a second, beside its timeless lever. -->
<level version="1" title="Plunge" energy="endless">
  <node name="floor" shape="box" at="0 -0.5 0" size="10 1 10"/>
  <node name="playerstart" at="0 0 0"/>
  <node name="timelesslever_1_el_down_1" at="0 0 4.8"/>
  <node name="elevator_start_down" at="0 -0.25 6.5" size="3 0.5 3" speed="25"/>
  <node name="elevator_stop_down" at="0 -50.25 6.5"/>
</level>
