<!-- A lift rises only while its button is held, so Xylos must be aboard before his echo presses it. -->
<level version="1" title="puzzle.going_up" echoes="1">
  <hint>hint.going_up.1</hint>
  <hint>hint.going_up.2</hint>
  <script file="03-going-up.lua"/>

  <node name="playerstart" at="0 0.2 0" turn="0"/>
  <node name="energyspawn_50" at="2.5 1 2"/>
  <node name="button_1_el_lift_1" at="-9 0.2 13"/>
  <node name="elevator_start_lift" at="1 0 17.9" size="4 0.5 4"/>
  <node name="elevator_stop_lift" at="1 4.85 17.9"/>
  <node name="seed" at="0 6.4 30"/>

  <node name="trigger_arrive" at="0 2 2" size="12 4 8"/>
  <node name="trigger_board" at="1 0.6 17.9" size="3 0.6 3"/>
  <node name="trigger_press" at="-9 0.3 13" size="1.1 0.2 1.1"/>
  <node name="trigger_release" at="-6.5 2 12" size="0.4 4 18"/>
  <node name="trigger_summit" at="0 7 22" size="18 4 3"/>

  <node name="porch" shape="cylinder" at="0 -4.8 0" size="9 10 9" color="#8fce5a" trim="#de975a"/>
  <node name="court" shape="box" at="0.5 -6 12" size="15 12 18" color="#ecc987" trim="#d98e52"/>
  <node name="lawn" shape="cylinder" at="-9 -5.3 13" size="9 11 9" color="#8fce5a" trim="#d4864c"/>
  <node name="shelf" shape="box" at="-7 -5.2 5.5" size="5 9 6" turn="-25" color="#8fce5a" trim="#de975a"/>
  <node name="bank" shape="cylinder" at="8.5 -5.2 9" size="7.5 11 7.5" color="#8fce5a" trim="#d4864c"/>

  <!-- Too high to reach by a jump from the sinking lift. -->
  <node name="cliff" shape="box" at="0 -2 24.5" size="14 14 9" color="#8fce5a" trim="#d98e52"/>
  <node name="cliff_horn" shape="cylinder" at="8 -0.7 22.5" size="7 14 7" color="#ecc987" trim="#de975a"/>
  <node name="cliff_shoulder" shape="cylinder" at="-7 -1.7 26" size="6 14 6" color="#ecc987" trim="#d4864c"/>
  <node name="plinth" shape="cylinder" at="0 -1.7 30" size="3.2 14 3.2" color="#ecc987" trim="#d4864c"/>
</level>
