<!-- A crumbling block 1.5 above the floor. -->
<level version="1" title="Crumble">
  <node name="floor" shape="box" at="0 -0.5 0" size="40 1 40"/>
  <node name="playerstart" at="0 0 0"/>
  <node name="crumble" at="0 1.25 3" size="2 0.5 2"/>
</level>
