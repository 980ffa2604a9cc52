<!-- A goal, a lesser seed, and one behind a field. -->
<level version="1" title="Seeds">
  <node name="floor" shape="box" at="0 -0.5 0" size="40 1 40"/>
  <node name="playerstart" at="0 0 0"/>
  <node name="seed" at="5 0.8 0"/>
  <node name="seed_goal" at="-5 0.8 0"/>
  <node name="forcefield_shut" at="0 2 5" size="4 4 0.2"/>
  <node name="seed_fenced" at="0 0.8 5.5"/>
</level>
