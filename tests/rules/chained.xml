<!-- A guard on a chain of 5, and one on a chain of 20 behind a field. -->
<level version="1" title="Chained" energy="endless">
  <node name="floor" shape="box" at="0 -0.5 0" size="100 1 100"/>
  <node name="playerstart" at="0 0 0"/>
  <node name="enemy_5" at="0 0 15" turn="180"/>
  <node name="enemy_20" at="33 0 0" turn="270"/>
  <node name="forcefield_cage" at="30 2 0" size="0.4 4 8"/>
  <node name="timelesslever_1_ff_cage_1" at="27 0 1"/>
</level>
