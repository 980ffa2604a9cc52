<!-- A bridge, a latched bridge and a drawbridge over a gap of 8. -->
<level version="1" title="Bridges">
  <node name="floor" shape="box" at="0 -0.5 -3" size="40 1 14"/>
  <node name="floor" shape="box" at="0 -0.5 17" size="40 1 10"/>
  <node name="playerstart" at="0 0 0"/>
  <node name="lever_1_br_slide_1" at="1 0 3"/>
  <node name="bridge_slide" at="0 -0.25 8" size="3 0.5 8"/>
  <node name="button_1_br_once_1" at="-8 0 0"/>
  <node name="bridge_once_latch" at="-8 -0.25 8" size="3 0.5 8"/>
  <node name="lever_1_db_swing_1" at="9 0 3"/>
  <node name="drawbridge_swing" at="8 -0.25 8" size="3 0.5 8"/>
  <node name="button_1_db_stay_1" at="16 0 0"/>
  <node name="drawbridge_stay_latch" at="16 -0.25 8" size="3 0.5 8"/>
</level>
