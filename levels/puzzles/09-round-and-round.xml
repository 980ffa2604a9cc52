<!-- A platform leaves only once, past three seeds to the goal, so a miss is retried by rewinding. -->
<level version="1" title="puzzle.round_and_round" echoes="0">
  <hint>hint.round_and_round.1</hint>
  <hint>hint.round_and_round.2</hint>
  <script file="09-round-and-round.lua"/>

  <node name="playerstart" at="0 0.2 0" turn="0"/>
  <node name="energyspawn_50" at="-2.5 1 2"/>
  <node name="platform_ride_0_once" at="5.5 -0.25 15.3" size="4.4 0.5 4.4" speed="3" pause="4"/>
  <node name="platform_ride_1" at="13 0.25 26"/>
  <node name="platform_ride_2" at="8 0.75 42"/>
  <node name="platform_ride_3" at="-13 1.25 39"/>
  <node name="platform_ride_4" at="-9.3 4.75 28.5"/>
  <node name="seed_first" at="17.8 2.1 26"/>
  <node name="seed_second" at="9.5 2.6 46.8"/>
  <node name="seed_third" at="-17.8 3.1 39"/>
  <node name="seed_goal" at="-1.5 6.2 28"/>

  <node name="trigger_arrive" at="0 2 2" size="12 4 8"/>
  <node name="trigger_tower" at="17.8 2 26" size="3 2 3"/>

  <node name="porch" shape="cylinder" at="0 -4.8 0" size="9 10 9" color="#7cc95a" trim="#b07652"/>
  <node name="dock" shape="box" at="1 -6 8" size="16 12 10" color="#7cc95a" trim="#b9805a"/>
  <node name="bank" shape="cylinder" at="-7.5 -5.2 7" size="8 11 8" color="#7cc95a" trim="#c08862"/>
  <node name="shelf" shape="box" at="8.5 -5.2 4" size="5 9 5" turn="30" color="#7cc95a" trim="#b07652"/>

  <!-- Each tower is beyond any leap from the dock or from another tower. -->
  <node name="tower_first" shape="cylinder" at="17.8 -4.8 26" size="4.6 12 4.6" color="#7cc95a" trim="#c08862"/>
  <node name="tower_second" shape="cylinder" at="9.5 -4.8 46.8" size="4.6 13 4.6" color="#7cc95a" trim="#b07652"/>
  <node name="tower_third" shape="cylinder" at="-17.8 -4.8 39" size="4.6 14 4.6" color="#7cc95a" trim="#b9805a"/>

  <node name="summit" shape="cylinder" at="-1.5 -2 28" size="11 14 11" color="#7cc95a" trim="#b9805a"/>
  <node name="plinth" shape="cylinder" at="-1.5 4.8 28" size="3.2 1 3.2" color="#9ad86a" trim="#b07652"/>

  <!-- The way back: a drop from the summit, too high to climb. -->
  <node name="landing" shape="cylinder" at="-3.5 -5.15 20.5" size="8 10 8" color="#7cc95a" trim="#c08862"/>
  <node name="causeway" shape="box" at="-3.5 -4.8 15" size="4 9 6" color="#7cc95a" trim="#b07652"/>
</level>
