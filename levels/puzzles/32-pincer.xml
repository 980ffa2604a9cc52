<!-- A shield-bearer keeps facing the first self that it saw, so an echo holds its gaze while Xylos walks round behind. -->
<level version="1" title="puzzle.pincer" echoes="1" difficulty="3" theme="castle">
  <hint>hint.pincer.1</hint>
  <hint>hint.pincer.2</hint>
  <script file="32-pincer.lua"/>

  <node name="playerstart" at="0 0 0"/>
  <node name="energyspawn_50" at="2.2 0.8 1.2"/>
  <node name="trigger_arrive" at="0 2 1.5" size="10 4 7"/>
  <node name="shieldbearer" at="0 0 16.95" turn="180"/>
  <node name="book" at="0 1 21.5"/>
  <node name="trigger_guard" at="0 2 10.5" size="24 4 1"/>
  <node name="porch" shape="box" at="0 -5.5 1.75" size="8 11 10.5" color="#62b088" trim="#a8937c"/>
  <node name="yard" shape="box" at="0 -6.01 16" size="17 11.98 17" turn="45" color="#d9c9a0" trim="#a8937c"/>
  <node name="lawn_west" shape="box" at="-9.5 -4.9 10" size="8 10.2 8" turn="45" color="#62b088" trim="#a8937c"/>
  <node name="lawn_east" shape="box" at="9.5 -4.9 11" size="8 10.2 8" turn="45" color="#62b088" trim="#a8937c"/>
  <node name="crag_west" shape="box" at="-10.5 -4.5 25" size="8 11 8" turn="45" color="#4a9478" trim="#8a7a70"/>
  <node name="crag_east" shape="box" at="10.5 -4.7 26" size="7 10.6 7" turn="45" color="#4a9478" trim="#8a7a70"/>
  <node name="floor" shape="box" at="0 -5.5 21.4" size="7.2 11 7.2" color="#62b088" trim="#a8937c"/>
  <node name="path_in_0" at="0 0 -3.5" width="2"/>
  <node name="path_in_1" at="0 0 7"/>

  <!-- The cage. Its door is too low to enter over the guard's head. -->
  <node name="invisible" shape="box" at="-1.8 4.5 18.1" size="2.4 9 0.2"/>
  <node name="invisible" shape="box" at="1.8 4.5 18.1" size="2.4 9 0.2"/>
  <node name="invisible" shape="box" at="0 5.3 18.1" size="1.2 7.4 0.2"/>
  <node name="invisible" shape="box" at="-3 4.5 21" size="0.2 9 6"/>
  <node name="invisible" shape="box" at="3 4.5 21" size="0.2 9 6"/>
  <node name="invisible" shape="box" at="0 4.5 24" size="6 9 0.2"/>
  <node name="decor_bar" shape="box" at="-3 2.1 18.1" size="0.1 4.2 0.1" color="#343a52"/>
  <node name="decor_bar" shape="box" at="-2.42 2.1 18.1" size="0.1 4.2 0.1" color="#343a52"/>
  <node name="decor_bar" shape="box" at="-1.84 2.1 18.1" size="0.1 4.2 0.1" color="#343a52"/>
  <node name="decor_bar" shape="box" at="-1.26 2.1 18.1" size="0.1 4.2 0.1" color="#343a52"/>
  <node name="decor_bar" shape="box" at="-0.68 2.1 18.1" size="0.1 4.2 0.1" color="#343a52"/>
  <node name="decor_bar" shape="box" at="0.68 2.1 18.1" size="0.1 4.2 0.1" color="#343a52"/>
  <node name="decor_bar" shape="box" at="1.26 2.1 18.1" size="0.1 4.2 0.1" color="#343a52"/>
  <node name="decor_bar" shape="box" at="1.84 2.1 18.1" size="0.1 4.2 0.1" color="#343a52"/>
  <node name="decor_bar" shape="box" at="2.42 2.1 18.1" size="0.1 4.2 0.1" color="#343a52"/>
  <node name="decor_bar" shape="box" at="3 2.1 18.1" size="0.1 4.2 0.1" color="#343a52"/>
  <node name="decor_bar" shape="box" at="0 2.95 18.1" size="0.1 2.5 0.1" color="#343a52"/>
  <node name="decor_bar" shape="box" at="-3 2.1 19" size="0.1 4.2 0.1" color="#343a52"/>
  <node name="decor_bar" shape="box" at="-3 2.1 19.833" size="0.1 4.2 0.1" color="#343a52"/>
  <node name="decor_bar" shape="box" at="-3 2.1 20.667" size="0.1 4.2 0.1" color="#343a52"/>
  <node name="decor_bar" shape="box" at="-3 2.1 21.5" size="0.1 4.2 0.1" color="#343a52"/>
  <node name="decor_bar" shape="box" at="-3 2.1 22.333" size="0.1 4.2 0.1" color="#343a52"/>
  <node name="decor_bar" shape="box" at="-3 2.1 23.167" size="0.1 4.2 0.1" color="#343a52"/>
  <node name="decor_bar" shape="box" at="-3 2.1 24" size="0.1 4.2 0.1" color="#343a52"/>
  <node name="decor_bar" shape="box" at="3 2.1 19" size="0.1 4.2 0.1" color="#343a52"/>
  <node name="decor_bar" shape="box" at="3 2.1 19.833" size="0.1 4.2 0.1" color="#343a52"/>
  <node name="decor_bar" shape="box" at="3 2.1 20.667" size="0.1 4.2 0.1" color="#343a52"/>
  <node name="decor_bar" shape="box" at="3 2.1 21.5" size="0.1 4.2 0.1" color="#343a52"/>
  <node name="decor_bar" shape="box" at="3 2.1 22.333" size="0.1 4.2 0.1" color="#343a52"/>
  <node name="decor_bar" shape="box" at="3 2.1 23.167" size="0.1 4.2 0.1" color="#343a52"/>
  <node name="decor_bar" shape="box" at="3 2.1 24" size="0.1 4.2 0.1" color="#343a52"/>
  <node name="decor_bar" shape="box" at="-2.2 2.1 24" size="0.1 4.2 0.1" color="#343a52"/>
  <node name="decor_bar" shape="box" at="-1.32 2.1 24" size="0.1 4.2 0.1" color="#343a52"/>
  <node name="decor_bar" shape="box" at="-0.44 2.1 24" size="0.1 4.2 0.1" color="#343a52"/>
  <node name="decor_bar" shape="box" at="0.44 2.1 24" size="0.1 4.2 0.1" color="#343a52"/>
  <node name="decor_bar" shape="box" at="1.32 2.1 24" size="0.1 4.2 0.1" color="#343a52"/>
  <node name="decor_bar" shape="box" at="2.2 2.1 24" size="0.1 4.2 0.1" color="#343a52"/>
  <node name="decor_lintel" shape="box" at="0 1.7 18.1" size="1.6 0.2 0.3" color="#f0b43c"/>
  <node name="decor_eaves" shape="box" at="0 4.35 21.05" size="6.8 0.3 6.7" color="#eadcb8"/>
  <node name="decor" shape="pyramid" at="0 6.6 21.05" size="6.6 4.2 6.6" color="#f0b43c"/>
  <node name="decor_book" shape="box" at="-1.8 0.18 22.6" size="1.44 0.36 1.02" turn="0" color="#f0b43c"/>
  <node name="decor_pages" shape="box" at="-1.8 0.18 22.6" size="1.464 0.198 1.044" turn="0" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="-1.8 0.54 22.6" size="1.339 0.36 0.949" turn="24" color="#46b08a"/>
  <node name="decor_pages" shape="box" at="-1.8 0.54 22.6" size="1.362 0.198 0.971" turn="24" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="-1.8 0.9 22.6" size="1.238 0.36 0.877" turn="-14" color="#f08c5a"/>
  <node name="decor_pages" shape="box" at="-1.8 0.9 22.6" size="1.259 0.198 0.898" turn="-14" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="-1.8 1.26 22.6" size="1.138 0.36 0.806" turn="38" color="#3f8fd0"/>
  <node name="decor_pages" shape="box" at="-1.8 1.26 22.6" size="1.157 0.198 0.825" turn="38" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="-1.8 1.62 22.6" size="1.037 0.36 0.734" turn="8" color="#f0b43c"/>
  <node name="decor_pages" shape="box" at="-1.8 1.62 22.6" size="1.054 0.198 0.752" turn="8" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="1.8 0.195 22.6" size="1.56 0.39 1.105" turn="50" color="#f0b43c"/>
  <node name="decor_pages" shape="box" at="1.8 0.195 22.6" size="1.586 0.215 1.131" turn="50" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="1.8 0.585 22.6" size="1.451 0.39 1.028" turn="74" color="#46b08a"/>
  <node name="decor_pages" shape="box" at="1.8 0.585 22.6" size="1.475 0.215 1.052" turn="74" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="1.8 0.975 22.6" size="1.342 0.39 0.95" turn="36" color="#f08c5a"/>
  <node name="decor_pages" shape="box" at="1.8 0.975 22.6" size="1.364 0.215 0.973" turn="36" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="1.8 1.365 22.6" size="1.232 0.39 0.873" turn="88" color="#3f8fd0"/>
  <node name="decor_pages" shape="box" at="1.8 1.365 22.6" size="1.253 0.215 0.893" turn="88" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="2 0.15 19.6" size="1.2 0.3 0.85" turn="0" color="#46b08a"/>
  <node name="decor_pages" shape="box" at="2 0.15 19.6" size="1.22 0.165 0.87" turn="0" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="2 0.45 19.6" size="1.116 0.3 0.79" turn="24" color="#f08c5a"/>
  <node name="decor_pages" shape="box" at="2 0.45 19.6" size="1.135 0.165 0.809" turn="24" color="#fff6dc"/>

  <!-- The guard's camp, and the day's haul. -->
  <node name="prop_tent" at="-10.4 0.2 11" turn="120"/>
  <node name="prop_barrel" at="-8 0.2 8.2"/>
  <node name="prop_log" at="-10 0.2 7" turn="40" scale="0.8"/>
  <node name="prop_bush" at="-13 0.2 9.6"/>
  <node name="prop_lamp_triangle" at="-6.6 0 21" scale="0.9"/>
  <node name="prop_lamp_triangle" at="6.6 0 21" scale="0.9"/>
  <node name="prop_minecart" at="9 0.2 11" turn="45"/>
  <node name="prop_rails" at="9 0.2 11" turn="45"/>
  <node name="decor_book" shape="box" at="7.6 0.35 9" size="1.2 0.3 0.85" turn="0" color="#f08c5a"/>
  <node name="decor_pages" shape="box" at="7.6 0.35 9" size="1.22 0.165 0.87" turn="0" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="7.6 0.65 9" size="1.116 0.3 0.79" turn="24" color="#3f8fd0"/>
  <node name="decor_pages" shape="box" at="7.6 0.65 9" size="1.135 0.165 0.809" turn="24" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="7.6 0.95 9" size="1.032 0.3 0.731" turn="-14" color="#f0b43c"/>
  <node name="decor_pages" shape="box" at="7.6 0.95 9" size="1.049 0.165 0.748" turn="-14" color="#fff6dc"/>
  <node name="prop_sacks" at="11.4 0.2 10"/>
  <node name="prop_bush_berry" at="12.6 0.2 11.6"/>
  <node name="prop_fern" at="9.6 0.2 7"/>
  <node name="forest_pine" at="-11 1 26" scale="1.3" color="#2f7a6a"/>
  <node name="forest_pine" at="-13.4 1 24" scale="0.9" color="#2f7a6a"/>
  <node name="prop_banner" at="-7.6 1 24.6" turn="180"/>
  <node name="prop_banner" at="7.6 0.6 25.6" turn="180"/>
  <node name="forest_pine" at="11 0.6 27" scale="1.2" color="#2f7a6a"/>
  <node name="prop_rock" at="11.4 0.6 23.6"/>
</level>
