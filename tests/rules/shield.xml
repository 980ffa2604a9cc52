<!-- A shield-bearer in the open, facing the start. -->
<level version="1" title="Shield" energy="endless">
  <node name="floor" shape="box" at="0 -0.5 0" size="60 1 60"/>
  <node name="playerstart" at="0 0 0"/>
  <node name="shieldbearer" at="0 0 15" turn="180"/>
</level>
