<!-- The prologue: Xylos digs up Kron, and escapes the quarry through five puzzles to the first tower. -->
<level version="1" title="level.tutorial">
  <hint>hint.tutorial.1</hint>
  <hint>hint.tutorial.2</hint>
  <script file="tutorial.lua"/>

  <!-- The dig site. -->
  <node name="playerstart" at="0 0 0" turn="0"/>
  <node name="dig_site" shape="cylinder" at="0 -6 0" size="14 12 14" color="#ecc987" trim="#d98e52"/>
  <node name="dig_rim" shape="cylinder" at="-7 -5.2 1" size="8 11 8" color="#8fce5a" trim="#d4864c"/>
  <node name="dig_face" shape="box" at="-9.5 -4.2 5" size="5 13 6" turn="20" color="#8fce5a" trim="#de975a"/>
  <node name="dig_bench" shape="box" at="7 -4.7 -1" size="5 11 7" turn="-15" color="#8fce5a" trim="#de975a"/>
  <node name="dig_shelf" shape="box" at="2 -5 -7" size="8 9 5" turn="10" color="#8fce5a" trim="#d4864c"/>

  <!-- Running, then a bend that calls for the camera. -->
  <node name="lane" shape="box" at="0 -4.65 11" size="5 9 10" color="#ecc987" trim="#de975a"/>
  <node name="bend" shape="cylinder" at="0 -6 19.5" size="10 12 10" color="#8fce5a" trim="#d98e52"/>
  <node name="bend_crag" shape="cylinder" at="-3 -4.5 24.5" size="6 13 6" color="#8fce5a" trim="#d4864c"/>
  <node name="trigger_look" at="0 2 16" size="10 4 2"/>
  <node name="lane" shape="box" at="8 -4.65 20" size="10 9 4.5" color="#ecc987" trim="#de975a"/>
  <node name="yard" shape="cylinder" at="16 -6 21" size="10 12 10" color="#8fce5a" trim="#d4864c"/>

  <!-- Jumping: a step, then two gaps with a floor under them, so that a miss costs nothing. -->
  <node name="trigger_jump" at="16 2 21" size="8 4 8"/>
  <node name="step" shape="box" at="17 -5.1 28" size="8 12 7" color="#8fce5a" trim="#de975a"/>
  <node name="trigger_leap" at="17 3 30" size="8 4 2"/>
  <node name="catch_floor" shape="box" at="16.5 -4.6 36.5" size="10 9 14" color="#ecc987" trim="#d98e52"/>
  <node name="stone" shape="cylinder" at="16 -0.1 36.3" size="6 2 6" color="#8fce5a" trim="#d4864c"/>
  <node name="stone" shape="box" at="17 -5.1 43.8" size="6 12 5" color="#8fce5a" trim="#de975a"/>
  <node name="causeway" shape="box" at="17 -3.75 48.3" size="4 9 5" color="#ecc987" trim="#d98e52"/>

  <scene file="puzzles/01-the-one.xml" at="17 0.7 54.5"/>

  <!-- Each way on leaves from the narrow plinth under a seed, so that Xylos picks it up in passing. -->
  <node name="causeway" shape="box" at="17 -3.45 93.3" size="2.8 9 6.6" color="#ecc987" trim="#de975a"/>
  <node name="bend" shape="cylinder" at="17 -4.8 100" size="9 12 9" color="#8fce5a" trim="#d98e52"/>
  <node name="bend_crag" shape="box" at="13.5 -3.8 104" size="5 13 5" turn="30" color="#8fce5a" trim="#d4864c"/>
  <node name="causeway" shape="box" at="26 -3.45 101" size="12 9 4" color="#8fce5a" trim="#d4864c"/>

  <scene file="puzzles/02-were-closed.xml" at="36 1 101" turn="90"/>

  <node name="causeway" shape="box" at="75.8 -3.15 101" size="6.6 9 2.8" color="#ecc987" trim="#de975a"/>
  <node name="bend" shape="cylinder" at="82.5 -4.5 101" size="9 12 9" color="#8fce5a" trim="#d98e52"/>
  <node name="bend_crag" shape="cylinder" at="87 -3.5 98" size="5 13 5" color="#ecc987" trim="#d4864c"/>
  <node name="stone" shape="cylinder" at="84 -3.5 110" size="6 10 6" color="#8fce5a" trim="#de975a"/>
  <node name="causeway" shape="box" at="83 -3.15 117.5" size="5 9 6" color="#ecc987" trim="#d4864c"/>

  <scene file="puzzles/03-going-up.xml" at="83 1.3 124"/>

  <node name="causeway" shape="box" at="83 -0.05 157.8" size="2.8 13 6.6" color="#ecc987" trim="#de975a"/>
  <node name="lookout" shape="box" at="83 -0.4 164.5" size="9 14 8" color="#8fce5a" trim="#d98e52"/>
  <node name="lookout_horn" shape="cylinder" at="87.5 0.6 168" size="6 14 6" color="#8fce5a" trim="#d4864c"/>
  <node name="trigger_lookout" at="83 8.6 163" size="9 4 3"/>
  <node name="descent" shape="ramp" at="71.5 4.05 165" size="4.5 5.1 14" turn="90" color="#ecc987" trim="#de975a"/>
  <node name="descent_base" shape="box" at="67.5 -3.5 165" size="24 10 6" color="#ecc987" trim="#d98e52"/>

  <scene file="puzzles/04-seeing-double.xml" at="52 1.45 165" turn="-90"/>

  <node name="causeway" shape="box" at="12.2 -2.7 165" size="6.6 9 2.8" color="#ecc987" trim="#de975a"/>
  <node name="bend" shape="cylinder" at="5.5 -4.05 165" size="9 12 9" color="#8fce5a" trim="#d98e52"/>
  <node name="bend_crag" shape="box" at="1.5 -3 162" size="5 13 4" turn="40" color="#ecc987" trim="#d4864c"/>
  <node name="stone" shape="cylinder" at="4 -2.6 174" size="6 10 6" color="#ecc987" trim="#de975a"/>
  <node name="causeway" shape="box" at="5 -1.9 181" size="6 9 5" color="#8fce5a" trim="#d4864c"/>

  <scene file="puzzles/05-double-lockdown.xml" at="5 2.55 187.5"/>

  <!-- The tower. -->
  <node name="causeway" shape="box" at="5 -1.6 229.5" size="2.8 9 7" color="#ecc987" trim="#de975a"/>
  <node name="approach" shape="box" at="5 -2 235.5" size="6 10 8" color="#8fce5a" trim="#d98e52"/>
  <node name="ascent" shape="ramp" at="5 3.75 236" size="4 1.5 5" color="#ecc987" trim="#de975a"/>
  <node name="tower_hill" shape="cylinder" at="5 -2.4 248" size="20 14 20" color="#8fce5a" trim="#d4864c"/>
  <node name="tower_shelf" shape="box" at="-4.5 -1.8 246" size="7 11 8" turn="25" color="#ecc987" trim="#de975a"/>
  <node name="tower_knoll" shape="cylinder" at="13.5 -1 253" size="8 13 8" color="#8fce5a" trim="#d98e52"/>
  <node name="prop_tower" at="5 4.6 250" turn="180"/>
  <node name="trigger_escape" at="5 7.5 251" size="28 8 16"/>
</level>
