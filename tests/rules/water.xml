<!-- A clean pool 10 long, a polluted one 4 long and another 10 long, each beginning at z = 3. -->
<level version="1" title="Water" energy="endless">
  <node name="floor" shape="box" at="0 -2 -3.5" size="40 4 13"/>
  <node name="floor_bed" shape="box" at="0 -4.5 8" size="40 1 10"/>
  <node name="floor_far" shape="box" at="0 -2 16" size="40 4 6"/>
  <node name="floor_near" shape="box" at="10 -2 10" size="8 4 6"/>
  <node name="playerstart" at="0 0 0"/>
  <node name="water" at="-10 -2.1 8" size="8 3.8 10"/>
  <node name="water_polluted_long" at="0 -2.1 8" size="8 3.8 10"/>
  <node name="water_polluted_short" at="10 -2.1 5" size="8 3.8 4"/>
  <!-- The lever lifts the cleaner of the short pool out of range. -->
  <node name="timelesslever_1_el_bank_1" at="0 0 -1"/>
  <node name="elevator_start_bank" at="13 -0.15 2" size="1.5 0.5 1.5" speed="10"/>
  <node name="elevator_stop_bank" at="13 9.85 2"/>
</level>
