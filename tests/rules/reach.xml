<!-- A lift beside a lever on a shelf, and a lift with a crate, both raised by a timeless lever. -->
<level version="1" title="Reach" energy="endless">
  <node name="floor" shape="box" at="0 -0.5 0" size="40 1 40"/>
  <node name="playerstart" at="0 0 0"/>
  <node name="timelesslever_2_el_rider_1_el_cargo_1" at="0 0 -1"/>
  <node name="elevator_start_rider" at="0 -0.15 6" size="3 0.5 3"/>
  <node name="elevator_stop_rider" at="0 4.85 6"/>
  <node name="lever_1_el_lamp_1" at="0 0 8"/>
  <node name="elevator_start_lamp" at="-8 0.5 10" size="1 1 1" speed="20"/>
  <node name="elevator_stop_lamp" at="-8 2.5 10"/>
  <node name="elevator_start_cargo" at="6 -0.15 0" size="1.2 0.5 1.2"/>
  <node name="elevator_stop_cargo" at="6 4.85 0"/>
  <node name="crate" at="6 0.1 0"/>
</level>
