<!-- An empty floor, for the rules of rewinding that need no parts. -->
<level version="1" title="Rewind">
  <node name="floor" shape="box" at="0 -0.5 0" size="80 1 80"/>
  <node name="playerstart" at="0 0 0"/>
</level>
