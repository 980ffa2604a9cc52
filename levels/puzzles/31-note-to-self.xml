<!-- A one-way ride passes a shut door and ends at its timeless lever, so the door opens before the lever is pulled. -->
<level version="1" title="puzzle.note_to_self" echoes="0" difficulty="3" theme="castle">
  <hint>hint.note_to_self.1</hint>
  <hint>hint.note_to_self.2</hint>
  <script file="31-note-to-self.lua"/>

  <node name="playerstart" at="0 0 0"/>
  <node name="energyspawn_50" at="2.2 0.8 1.2"/>
  <node name="trigger_arrive" at="0 2 1.5" size="10 4 7"/>
  <node name="platform_ferry_0_once" at="0 -0.25 8" size="4 0.5 4" speed="3.5" pause="2"/>
  <node name="platform_ferry_1" at="0 -0.25 17"/>
  <node name="platform_ferry_2" at="13 -0.25 17"/>
  <node name="platform_ferry_3" at="13 -0.25 27"/>
  <node name="forcefield_door" at="0 2 21.7" size="4 4 0.4"/>
  <node name="timelesslever_1_ff_door_1" at="13 0 32" turn="180"/>
  <node name="book" at="0 1 25.5"/>
  <node name="trigger_lever" at="13 2 30" size="8 4 2"/>

  <!-- The quay, the book store and the lever's rock. None is within a leap of another. -->
  <node name="quay" shape="box" at="0 -5.5 1.25" size="10 11 9.5" color="#62b088" trim="#a8937c"/>
  <node name="quay_west" shape="box" at="-6 -4.875 2.5" size="6.5 10.25 6.5" turn="45" color="#4a9478" trim="#8a7a70"/>
  <node name="quay_east" shape="box" at="6.5 -5.1 2.5" size="5 9.8 5" turn="45" color="#4a9478" trim="#8a7a70"/>
  <node name="store" shape="box" at="0 -6.5 25.1" size="10.8 13 8.6" color="#d9c9a0" trim="#a8937c"/>
  <node name="step" shape="box" at="0 -4.01 20.5" size="6 7.98 3" color="#d9c9a0" trim="#a8937c"/>
  <node name="wall_left" shape="box" at="-3.5 1.5 21.7" size="3 5 1.4" color="#e8d8b0" trim="#d8c49a"/>
  <node name="wall_right" shape="box" at="3.5 1.5 21.7" size="3 5 1.4" color="#e8d8b0" trim="#d8c49a"/>
  <node name="wall_west" shape="box" at="-4.5 1.4 25.1" size="1.4 4.8 7.8" color="#e8d8b0" trim="#d8c49a"/>
  <node name="wall_east" shape="box" at="4.5 1.4 25.1" size="1.4 4.8 7.8" color="#e8d8b0" trim="#d8c49a"/>
  <node name="wall_back" shape="box" at="0 1.65 28.5" size="10 5.3 1.4" color="#e8d8b0" trim="#d8c49a"/>
  <node name="rock" shape="box" at="13 -5.5 32.5" size="6 11 7" color="#62b088" trim="#a8937c"/>
  <node name="rock_back" shape="box" at="12.6 -4.6 37.5" size="6 10.8 6" turn="45" color="#4a9478" trim="#8a7a70"/>
  <node name="store_crag" shape="box" at="-9.4 -6.05 27" size="7 11.9 7" turn="45" color="#4a9478" trim="#8a7a70"/>
  <node name="path_in_0" at="0 0 -3.5" width="2"/>
  <node name="path_in_1" at="0 0 6"/>
  <node name="path_lever_0" at="13 0 29" width="2"/>
  <node name="path_lever_1" at="13 0 32"/>
  <node name="solid_lintel" shape="box" at="0 4.25 21.7" size="5.2 0.5 1.6" color="#343a52"/>
  <node name="decor_gable" shape="pyramid" at="0 5.6 21.7" size="6 2.2 1.8" color="#f0b43c"/>
  <node name="decor" shape="pyramid" at="-4.3 4.9 21.7" size="1.5 1.8 1.5" color="#343a52"/>
  <node name="decor" shape="pyramid" at="4.3 4.9 21.7" size="1.5 1.8 1.5" color="#343a52"/>
  <node name="decor_book" shape="box" at="-2.4 0.195 26.2" size="1.56 0.39 1.105" turn="0" color="#46b08a"/>
  <node name="decor_pages" shape="box" at="-2.4 0.195 26.2" size="1.586 0.215 1.131" turn="0" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="-2.4 0.585 26.2" size="1.451 0.39 1.028" turn="24" color="#f08c5a"/>
  <node name="decor_pages" shape="box" at="-2.4 0.585 26.2" size="1.475 0.215 1.052" turn="24" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="-2.4 0.975 26.2" size="1.342 0.39 0.95" turn="-14" color="#3f8fd0"/>
  <node name="decor_pages" shape="box" at="-2.4 0.975 26.2" size="1.364 0.215 0.973" turn="-14" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="-2.4 1.365 26.2" size="1.232 0.39 0.873" turn="38" color="#f0b43c"/>
  <node name="decor_pages" shape="box" at="-2.4 1.365 26.2" size="1.253 0.215 0.893" turn="38" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="-2.4 1.755 26.2" size="1.123 0.39 0.796" turn="8" color="#46b08a"/>
  <node name="decor_pages" shape="box" at="-2.4 1.755 26.2" size="1.142 0.215 0.814" turn="8" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="2.3 0.21 26.4" size="1.68 0.42 1.19" turn="30" color="#46b08a"/>
  <node name="decor_pages" shape="box" at="2.3 0.21 26.4" size="1.708 0.231 1.218" turn="30" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="2.3 0.63 26.4" size="1.562 0.42 1.107" turn="54" color="#f08c5a"/>
  <node name="decor_pages" shape="box" at="2.3 0.63 26.4" size="1.588 0.231 1.133" turn="54" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="2.3 1.05 26.4" size="1.445 0.42 1.023" turn="16" color="#3f8fd0"/>
  <node name="decor_pages" shape="box" at="2.3 1.05 26.4" size="1.469 0.231 1.047" turn="16" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="2.3 1.47 26.4" size="1.327 0.42 0.94" turn="68" color="#f0b43c"/>
  <node name="decor_pages" shape="box" at="2.3 1.47 26.4" size="1.349 0.231 0.962" turn="68" color="#fff6dc"/>
  <node name="prop_castle_tower" at="-10 -0.1 27.4" turn="160" scale="0.7"/>
  <node name="prop_banner" at="-2.6 4.3 28.4" turn="180" scale="0.8"/>
  <node name="prop_banner" at="2.6 4.3 28.4" turn="180" scale="0.8"/>

  <!-- Books wait on the quay to be shipped. -->
  <node name="decor_book" shape="box" at="-4 0.15 4.6" size="1.2 0.3 0.85" turn="0" color="#3f8fd0"/>
  <node name="decor_pages" shape="box" at="-4 0.15 4.6" size="1.22 0.165 0.87" turn="0" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="-4 0.45 4.6" size="1.116 0.3 0.79" turn="24" color="#f0b43c"/>
  <node name="decor_pages" shape="box" at="-4 0.45 4.6" size="1.135 0.165 0.809" turn="24" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="-4 0.75 4.6" size="1.032 0.3 0.731" turn="-14" color="#46b08a"/>
  <node name="decor_pages" shape="box" at="-4 0.75 4.6" size="1.049 0.165 0.748" turn="-14" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="-4 1.05 4.6" size="0.948 0.3 0.671" turn="38" color="#f08c5a"/>
  <node name="decor_pages" shape="box" at="-4 1.05 4.6" size="0.964 0.165 0.687" turn="38" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="-5.4 0.4 5.2" size="1.2 0.3 0.85" turn="40" color="#f0b43c"/>
  <node name="decor_pages" shape="box" at="-5.4 0.4 5.2" size="1.22 0.165 0.87" turn="40" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="-5.4 0.7 5.2" size="1.116 0.3 0.79" turn="64" color="#46b08a"/>
  <node name="decor_pages" shape="box" at="-5.4 0.7 5.2" size="1.135 0.165 0.809" turn="64" color="#fff6dc"/>
  <node name="prop_barrel" at="-6.8 0.25 4.6"/>
  <node name="prop_sacks" at="-7.8 0.25 3.2" turn="30"/>
  <node name="prop_crane" at="-7.6 0.25 1.4" turn="20" scale="0.7"/>
  <node name="prop_lamp_triangle" at="-2.7 0 5.4" scale="0.7"/>
  <node name="prop_wheelbarrow" at="7.4 -0.2 3.8" turn="-40"/>
  <node name="prop_bush" at="8 -0.2 1.8"/>
  <node name="prop_fern" at="4.4 0 4.6"/>
  <node name="prop_lamp_triangle" at="15.2 0 33.5"/>
  <node name="prop_lamp_triangle" at="10.8 0 33.5"/>
  <node name="prop_statue_worf" at="12.6 0.8 37.8" turn="190"/>
</level>
