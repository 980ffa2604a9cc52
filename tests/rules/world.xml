<!-- Two copies of one puzzle, one of them turned, either side of a plaza. -->
<level version="1" title="World">
  <node name="floor" shape="box" at="0 -0.5 0" size="16 1 16"/>
  <node name="playerstart" at="0 0 0"/>
  <scene file="gatehouse.xml" at="20 0 0" turn="90"/>
  <scene file="gatehouse.xml" at="0 0 20"/>
</level>
