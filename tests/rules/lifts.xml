<!-- A lift to a high ledge, driven by a button or a timeless lever. -->
<level version="1" title="Lifts" energy="endless">
  <node name="floor" shape="box" at="0 -0.5 0" size="40 1 40"/>
  <node name="playerstart" at="0 0 0"/>
  <node name="button_1_e1_up_1" at="4 0 0"/>
  <node name="timelesslever_1_el_up_1" at="0 0 -1"/>
  <node name="elevator_start_up_any" at="0 -0.15 6" size="3 0.5 3"/>
  <node name="elevator_stop_up" at="0 4.85 6"/>
  <node name="ledge" shape="box" at="0 2.55 10.5" size="6 5.1 6"/>
</level>
