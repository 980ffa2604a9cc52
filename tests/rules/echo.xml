<!-- An empty floor with free rewinds, for what echoes do by themselves. -->
<level version="1" title="Echo" energy="endless">
  <node name="floor" shape="box" at="0 -0.5 0" size="80 1 80"/>
  <node name="playerstart" at="0 0 0"/>
</level>
