<!-- Two keys, each for its own lock. -->
<level version="1" title="Keys">
  <node name="floor" shape="box" at="0 -0.5 0" size="40 1 40"/>
  <node name="playerstart" at="0 0 0"/>
  <node name="key_red" at="-4 0.8 0"/>
  <node name="key_blue" at="15 0.8 -15"/>
  <node name="lock_red" at="0 2 6" size="4 4 0.4"/>
  <node name="lock_blue" at="6 2 6" size="4 4 0.4"/>
</level>
