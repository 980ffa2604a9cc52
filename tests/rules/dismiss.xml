<!-- An empty floor with free rewinds, for the Dismiss control. -->
<level version="1" title="Dismiss" energy="endless">
  <node name="floor" shape="box" at="0 -0.5 0" size="40 1 40"/>
  <node name="playerstart" at="0 0 0"/>
</level>
