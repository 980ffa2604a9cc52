<!-- The showdown with Worf: three arenas that climb his crag, 1,337 years ago, at dusk. -->
<level version="1" title="level.finale" theme="past">
  <script file="finale.lua"/>
  <node name="themezone_castle" at="0 0 50" size="400 100 400"/>
  <node name="playerstart" at="0 0 0"/>

  <!-- Worf is kept out of the arenas' files, so that it is this file's script that hears of his being reached. -->
  <node name="larder" at="0 0 0">
    <scene file="worf-1.xml"/>
    <node name="marker_arena1"/>
    <node name="turret_worf_1" at="0 4.2 24.7" turn="180" pause="3.5" when="worfseat1"/>
  </node>
  <node name="cistern" at="-22 5 50">
    <scene file="worf-2.xml"/>
    <node name="marker_arena2" at="0 0 -8"/>
    <node name="turret_worf_2" at="-2.4 5.01 16.8" turn="180" pause="3" when="worfseat2"/>
  </node>
  <node name="machine" at="4 12 86">
    <scene file="worf-3.xml"/>
    <node name="marker_arena3"/>
    <node name="turret_worf_3" at="0 0 23" turn="180" pause="4.5" when="worfseat3"/>
  </node>

  <!-- Outlying crags, too far off to jump to. -->
  <node name="outlier" at="27 1 34">
    <node name="crag" shape="cylinder" at="0 -7 0" size="11 14 11" color="#9cc860" trim="#9a7fae"/>
    <node name="prop_tent" at="-1 0 -1" turn="210"/>
    <node name="forest_pine" at="2.4 0 2" scale="1.2"/>
    <node name="prop_lamp_triangle" at="-3.6 0 1"/>
  </node>
  <node name="outlier" at="15 6 58">
    <node name="crag" shape="cylinder" at="0 -9 0" size="10 18 10" color="#9cc860" trim="#9a7fae"/>
    <node name="prop_rock_spire" at="1.6 0 1"/>
    <node name="forest_pine" at="-1.6 0 -1"/>
    <node name="prop_bush" at="1 0 -3"/>
  </node>
  <node name="outlier" at="-28 -1 16">
    <node name="crag" shape="cylinder" at="0 -6 0" size="9 12 9" color="#9cc860" trim="#9a7fae"/>
    <node name="forest_pine" at="-1 0 1" scale="1.2"/>
    <node name="prop_pillar_broken" at="1.6 0 -1.4"/>
  </node>
</level>
