<!-- Lifts at 12 and 30 a second, each with its lever in reach of a rider, and a ceiling. -->
<level version="1" title="Fast lift" energy="endless">
  <node name="floor" shape="box" at="0 -0.5 0" size="40 1 40"/>
  <node name="playerstart" at="0 0 0"/>
  <node name="lever_1_el_quick_1" at="0 0 7.5"/>
  <node name="elevator_start_quick" at="0 -0.15 6" size="2 0.5 2" speed="12"/>
  <node name="elevator_stop_quick" at="0 23.85 6"/>
  <node name="lever_1_el_express_1" at="6 0 7.5"/>
  <node name="elevator_start_express" at="6 -0.15 6" size="2 0.5 2" speed="30"/>
  <node name="elevator_stop_express" at="6 59.85 6"/>
  <node name="lever_1_el_low_1" at="-6 0 7.5"/>
  <node name="elevator_start_low" at="-6 -0.15 6" size="2 0.5 2"/>
  <node name="elevator_stop_low" at="-6 5.85 6"/>
  <node name="solid_ceiling" shape="box" at="-6 4.5 6" size="4 1 4"/>
</level>
