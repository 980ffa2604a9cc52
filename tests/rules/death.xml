<!-- A floor with an edge at z = 10, a hazard, a lift deck and a wall-raising trigger over the pit. -->
<level version="1" title="Death">
  <node name="floor" shape="box" at="0 -0.5 0" size="40 1 20"/>
  <node name="playerstart" at="0 0 0"/>
  <node name="hazard" at="10 0.25 0" size="2 0.5 2"/>
  <node name="elevator_start_deck" at="-8 -0.25 12" size="4 0.5 4"/>
  <node name="elevator_stop_deck" at="-8 4 12"/>
  <node name="trigger_step" at="8 -4 14" size="4 2 8"/>
  <node name="crate" at="0 0 -6"/>
  <node name="seed" at="0 -5 12.5"/>
  <script file="death.lua"/>
</level>
