<!-- A spring beside a ledge. -->
<level version="1" title="Springs">
  <node name="floor" shape="box" at="0 -0.5 0" size="40 1 40"/>
  <node name="playerstart" at="0 0 0"/>
  <node name="spring_6" at="0 0 4"/>
  <node name="ledge" shape="box" at="0 2.5 8" size="4 5 4"/>
</level>
