<!-- A band of blight from z = 3 to z = 13. -->
<level version="1" title="Blight" energy="endless">
  <node name="floor" shape="box" at="0 -0.5 0" size="40 1 40"/>
  <node name="playerstart" at="0 0 0"/>
  <node name="blight" at="0 1 8" size="20 2 10"/>
</level>
