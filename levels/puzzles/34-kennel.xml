<!-- An echo on a far balcony lures the guard off the only path and into a pen, where Xylos shuts him in. -->
<level version="1" title="puzzle.kennel" echoes="1" difficulty="4" theme="castle">
  <hint>hint.kennel.1</hint>
  <hint>hint.kennel.2</hint>
  <script file="34-kennel.lua"/>

  <node name="playerstart" at="0 0 0"/>
  <node name="energyspawn_50" at="2.2 0.8 1.2"/>
  <node name="trigger_arrive" at="0 2 1.5" size="10 4 7"/>
  <node name="enemy_9" at="-1.5 0 21" turn="90"/>
  <node name="forcefield_pen" at="1.15 1.5 21" size="0.3 3 6.8"/>
  <node name="lever_1_ff_pen_0" at="-7 0 6" turn="180"/>
  <node name="book" at="-0.5 1 35"/>

  <!-- The anchor is walled up in a post, so the guard cannot be shut off. The buttress leaves no way behind it. -->
  <node name="solid_post" shape="cylinder" at="-1.5 1.7 21" size="1.2 3.4 1.2" color="#e8d8b0"/>
  <node name="buttress" shape="box" at="-4.3 -3.9 21" size="5.4 14.2 2" color="#e8d8b0" trim="#d8c49a"/>
  <node name="prop_banner" at="-5.4 3.2 21" turn="180" scale="0.7"/>

  <!-- The balcony is near enough to be seen from the post, but further from the pen than the causeway is. -->
  <node name="porch" shape="box" at="0 -5.5 0.25" size="8 11 7.5" color="#62b088" trim="#a8937c"/>
  <node name="yard" shape="box" at="1.45 -5.51 6" size="21.9 10.98 6" color="#62b088" trim="#a8937c"/>
  <node name="causeway" shape="box" at="-0.5 -4.5 20" size="3.4 9 24" color="#d9c9a0" trim="#a8937c"/>
  <node name="pen" shape="box" at="2.3 -3.505 21" size="2.6 6.99 5" color="#e8b850" trim="#a8937c"/>
  <node name="gallery" shape="box" at="11.2 -4.5 15.5" size="2.4 9 15" color="#62b088" trim="#a8937c"/>
  <node name="balcony" shape="box" at="11.75 -5.49 21.2" size="3.7 11.02 4.4" color="#d9c9a0" trim="#a8937c"/>
  <node name="store" shape="box" at="-1.5 -6.51 36.5" size="10 12.98 10" turn="45" color="#62b088" trim="#a8937c"/>
  <node name="store_crag" shape="box" at="-9 -4.4 38" size="7 11.2 7" turn="45" color="#4a9478" trim="#8a7a70"/>
  <node name="lawn" shape="box" at="-11 -4.85 7" size="6 10.3 6" turn="45" color="#4a9478" trim="#8a7a70"/>
  <node name="path_in_0" at="0 0 -3.5" width="2"/>
  <node name="path_in_1" at="-0.5 0 9"/>
  <node name="path_store_0" at="-0.5 0 31" width="3.4"/>
  <node name="path_store_1" at="-0.5 0 38"/>
  <node name="path_lever_0" at="0 0 4.5" width="1.5"/>
  <node name="path_lever_1" at="-7 0 6"/>
  <node name="path_balcony_0" at="0 0 4.5" width="1.4"/>
  <node name="path_balcony_1" at="8 0 6"/>
  <node name="path_balcony_2" at="11 0 8.5"/>
  <node name="path_balcony_3" at="11 0 19"/>
  <node name="decor_bar" shape="box" at="1.9 1.5 18.6" size="0.14 3 0.14" color="#a8744a"/>
  <node name="decor_bar" shape="box" at="2.7 1.5 18.6" size="0.14 3 0.14" color="#a8744a"/>
  <node name="decor_bar" shape="box" at="3.5 1.5 18.6" size="0.14 3 0.14" color="#a8744a"/>
  <node name="decor_bar" shape="box" at="3.5 1.5 19.8" size="0.14 3 0.14" color="#a8744a"/>
  <node name="decor_bar" shape="box" at="3.5 1.5 21" size="0.14 3 0.14" color="#a8744a"/>
  <node name="decor_bar" shape="box" at="3.5 1.5 22.2" size="0.14 3 0.14" color="#a8744a"/>
  <node name="decor_kennel_back" shape="box" at="2.45 1.5 23.45" size="2.4 3 0.16" color="#ffd45a"/>
  <node name="decor_kennel_roof" shape="ramp" at="1.55 4 21" size="5.6 2 2" turn="90" color="#ffc83c"/>
  <node name="decor_kennel_roof" shape="ramp" at="3.55 4 21" size="5.6 2 2" turn="-90" color="#ffc83c"/>
  <node name="decor_bone" shape="box" at="2.55 3.65 18.15" size="1.3 0.3 0.16" color="#ffffff"/>
  <node name="decor_bone" shape="sphere" at="1.9 3.5 18.15" size="0.44 0.44 0.3" color="#ffffff"/>
  <node name="decor_bone" shape="sphere" at="1.9 3.8 18.15" size="0.44 0.44 0.3" color="#ffffff"/>
  <node name="decor_bone" shape="sphere" at="3.2 3.5 18.15" size="0.44 0.44 0.3" color="#ffffff"/>
  <node name="decor_bone" shape="sphere" at="3.2 3.8 18.15" size="0.44 0.44 0.3" color="#ffffff"/>
  <node name="decor_bowl" shape="cylinder" at="2.8 0.12 22.5" size="0.8 0.24 0.8" color="#3f8fd0"/>
  <node name="prop_banner" at="13 0.02 22.6" turn="230" scale="0.9"/>
  <node name="prop_bench" at="13 0.02 20.6" turn="-90"/>
  <node name="prop_lamp_triangle" at="12 0 8.2" scale="0.8"/>

  <!-- What he guards. -->
  <node name="solid_store" shape="box" at="-1.5 1.8 39" size="6 3.6 2" color="#fff6dc"/>
  <node name="decor_roof" shape="pyramid" at="-1.5 4.4 39" size="7 1.6 3" color="#8458c8"/>
  <node name="decor_book" shape="box" at="-4.2 0.21 36" size="1.68 0.42 1.19" turn="0" color="#3f8fd0"/>
  <node name="decor_pages" shape="box" at="-4.2 0.21 36" size="1.708 0.231 1.218" turn="0" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="-4.2 0.63 36" size="1.562 0.42 1.107" turn="24" color="#f0b43c"/>
  <node name="decor_pages" shape="box" at="-4.2 0.63 36" size="1.588 0.231 1.133" turn="24" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="-4.2 1.05 36" size="1.445 0.42 1.023" turn="-14" color="#46b08a"/>
  <node name="decor_pages" shape="box" at="-4.2 1.05 36" size="1.469 0.231 1.047" turn="-14" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="-4.2 1.47 36" size="1.327 0.42 0.94" turn="38" color="#f08c5a"/>
  <node name="decor_pages" shape="box" at="-4.2 1.47 36" size="1.349 0.231 0.962" turn="38" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="-4.2 1.89 36" size="1.21 0.42 0.857" turn="8" color="#3f8fd0"/>
  <node name="decor_pages" shape="box" at="-4.2 1.89 36" size="1.23 0.231 0.877" turn="8" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="2.2 0.195 36.4" size="1.56 0.39 1.105" turn="30" color="#46b08a"/>
  <node name="decor_pages" shape="box" at="2.2 0.195 36.4" size="1.586 0.215 1.131" turn="30" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="2.2 0.585 36.4" size="1.451 0.39 1.028" turn="54" color="#f08c5a"/>
  <node name="decor_pages" shape="box" at="2.2 0.585 36.4" size="1.475 0.215 1.052" turn="54" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="2.2 0.975 36.4" size="1.342 0.39 0.95" turn="16" color="#3f8fd0"/>
  <node name="decor_pages" shape="box" at="2.2 0.975 36.4" size="1.364 0.215 0.973" turn="16" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="2.2 1.365 36.4" size="1.232 0.39 0.873" turn="68" color="#f0b43c"/>
  <node name="decor_pages" shape="box" at="2.2 1.365 36.4" size="1.253 0.215 0.893" turn="68" color="#fff6dc"/>
  <node name="prop_castle_tower" at="-9.4 1.2 38.4" turn="160" scale="0.65"/>
  <node name="prop_barrel" at="-5.6 0 37"/>
  <node name="forest_pine" at="-12 0.3 8" scale="1" color="#2f7a6a"/>
  <node name="prop_haystack" at="-11.6 0.3 5.2" scale="0.7"/>
  <node name="prop_bush" at="-9 0.3 8.2" scale="0.8"/>
  <node name="prop_fern" at="-4.6 0 8.2"/>
</level>
