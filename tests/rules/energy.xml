<!-- A pick-up and two seeds, for the meter. -->
<level version="1" title="Energy">
  <node name="floor" shape="box" at="0 -0.5 0" size="40 1 40"/>
  <node name="playerstart" at="0 0 0"/>
  <node name="energyspawn_30" at="3 0.8 0"/>
  <node name="seed" at="-3 0.8 0"/>
  <node name="seed" at="-6 0.8 0"/>
</level>
