<!-- A turret, with a wall and a field to hide behind. -->
<level version="1" title="Turret" energy="endless">
  <node name="floor" shape="box" at="0 -0.5 0" size="60 1 60"/>
  <node name="playerstart" at="0 0 0"/>
  <node name="turret" at="0 0 16" turn="180"/>
  <node name="wall" shape="box" at="6 2 16" size="0.4 4 4"/>
  <node name="forcefield_screen" at="-6 2 16" size="0.4 4 4"/>
  <node name="timelesslever_1_ff_screen_1" at="-8 0 17"/>
</level>
