<!-- Places that look safe to return to and are not: a slope under a guard, a foul ford, a brink. -->
<level version="1" title="Refuge" energy="endless">
  <node name="floor" shape="box" at="0 -0.5 0" size="60 1 60"/>
  <node name="playerstart" at="0 0 0"/>
  <node name="solid_hill" at="20 3 13.5" size="6 6 7" shape="ramp"/>
  <node name="ledge_summit" shape="box" at="20 3 19" size="6 6 4"/>
  <node name="enemy_8" at="20 6 17.9" turn="180"/>
  <node name="forcefield_gate" at="20 2 10.3" size="6 4 0.2"/>
  <node name="timelesslever_1_ff_gate_1" at="21 0 9"/>
  <node name="water_polluted" at="-10 0.1 0" size="4 0.2 4"/>
  <node name="trigger_step_ford" at="-10 1 0" size="1 2 4"/>
  <node name="trigger_step_brink" at="0 1 -31.55" size="4 2 2"/>
  <script file="refuge.lua"/>
</level>
