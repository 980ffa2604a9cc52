<!-- An echo, recorded while the tunnel was safe, takes the turret's shot, and Xylos runs up during the reload. -->
<level version="1" title="puzzle.bodyguard" echoes="1" difficulty="3" theme="castle">
  <hint>hint.bodyguard.1</hint>
  <hint>hint.bodyguard.2</hint>
  <script file="33-bodyguard.lua"/>

  <node name="playerstart" at="0 0 0"/>
  <node name="energyspawn_50" at="2.2 0.8 1.2"/>
  <node name="trigger_arrive" at="0 2 1.5" size="10 4 7"/>
  <node name="turret" at="0 0 25.4" turn="180" pause="4.3"/>
  <node name="forcefield_shutter_latch" at="0 2.3 20.95" size="1.4 4.6 0.3"/>
  <node name="lever_1_ff_shutter_1" at="1.9 0 10.8" turn="180"/>
  <node name="book" at="0 1 30"/>
  <node name="trigger_tunnel" at="0 1 15.5" size="2 2 1"/>
  <node name="porch" shape="box" at="0 -5.5 1.25" size="8 11 9.5" color="#62b088" trim="#a8937c"/>
  <node name="yard" shape="box" at="0 -5.51 8" size="12 10.98 8" color="#d9c9a0" trim="#a8937c"/>
  <node name="lawn_west" shape="box" at="-7.5 -4.875 7" size="6 10.25 6" turn="45" color="#62b088" trim="#a8937c"/>
  <node name="lawn_east" shape="box" at="7.8 -4.875 6.5" size="6.5 10.25 6.5" turn="45" color="#62b088" trim="#a8937c"/>
  <node name="magazine" shape="box" at="0 -6.5 30" size="10 13 8" color="#d9c9a0" trim="#a8937c"/>
  <node name="magazine_back" shape="box" at="0 -4.9 36" size="9 10.2 9" turn="45" color="#4a9478" trim="#8a7a70"/>
  <node name="magazine_west" shape="box" at="-7.5 -4.4 32" size="6 11.2 6" turn="45" color="#62b088" trim="#a8937c"/>
  <node name="magazine_east" shape="box" at="7.5 -4.5 32" size="6 11 6" turn="45" color="#62b088" trim="#a8937c"/>
  <node name="path_in_0" at="0 0 -3.5" width="2"/>
  <node name="path_in_1" at="0 0 5"/>

  <!-- The caged bridge is too tight to dodge a shot in, and too long to run between two. -->
  <node name="solid_deck" shape="box" at="0 -0.3 19" size="1.7 0.6 14.2" color="#eadcb8"/>
  <node name="invisible" shape="box" at="-0.725 4.5 19" size="0.25 9 14"/>
  <node name="invisible" shape="box" at="0.725 4.5 19" size="0.25 9 14"/>
  <node name="invisible" shape="box" at="0 5.225 19" size="1.2 7.55 14"/>
  <node name="decor_bar" shape="box" at="-0.72 0.75 14" size="0.12 1.5 0.12" color="#f0b43c"/>
  <node name="decor_bar" shape="box" at="0.72 0.75 14" size="0.12 1.5 0.12" color="#f0b43c"/>
  <node name="decor_bar" shape="box" at="-0.72 0.75 16" size="0.12 1.5 0.12" color="#f0b43c"/>
  <node name="decor_bar" shape="box" at="0.72 0.75 16" size="0.12 1.5 0.12" color="#f0b43c"/>
  <node name="decor_bar" shape="box" at="-0.72 0.75 18" size="0.12 1.5 0.12" color="#f0b43c"/>
  <node name="decor_bar" shape="box" at="0.72 0.75 18" size="0.12 1.5 0.12" color="#f0b43c"/>
  <node name="decor_bar" shape="box" at="-0.72 0.75 20" size="0.12 1.5 0.12" color="#f0b43c"/>
  <node name="decor_bar" shape="box" at="0.72 0.75 20" size="0.12 1.5 0.12" color="#f0b43c"/>
  <node name="decor_bar" shape="box" at="-0.72 0.75 22" size="0.12 1.5 0.12" color="#f0b43c"/>
  <node name="decor_bar" shape="box" at="0.72 0.75 22" size="0.12 1.5 0.12" color="#f0b43c"/>
  <node name="decor_rib" shape="box" at="0 1.53 22" size="1.6 0.1 0.12" color="#f0b43c"/>
  <node name="decor_bar" shape="box" at="-0.72 0.75 24" size="0.12 1.5 0.12" color="#f0b43c"/>
  <node name="decor_bar" shape="box" at="0.72 0.75 24" size="0.12 1.5 0.12" color="#f0b43c"/>
  <node name="decor_rib" shape="box" at="0 1.53 24" size="1.6 0.1 0.12" color="#f0b43c"/>
  <node name="decor_rail" shape="box" at="-0.72 0.74 19" size="0.08 0.08 14" color="#f0b43c"/>
  <node name="decor_rail" shape="box" at="-0.72 1.54 19" size="0.08 0.08 14" color="#f0b43c"/>
  <node name="decor_rail" shape="box" at="0.72 0.74 19" size="0.08 0.08 14" color="#f0b43c"/>
  <node name="decor_rail" shape="box" at="0.72 1.54 19" size="0.08 0.08 14" color="#f0b43c"/>
  <node name="decor_bar" shape="box" at="-0.78 0.8 12.1" size="0.3 1.6 0.3" color="#f0b43c"/>
  <node name="decor_bar" shape="box" at="0.78 0.8 12.1" size="0.3 1.6 0.3" color="#f0b43c"/>
  <node name="decor_bar" shape="box" at="-0.78 0.8 25.9" size="0.3 1.6 0.3" color="#f0b43c"/>
  <node name="decor_bar" shape="box" at="0.78 0.8 25.9" size="0.3 1.6 0.3" color="#f0b43c"/>
  <node name="decor_pier" shape="box" at="0 -4.8 16.5" size="1.2 8.4 1.4" color="#a8937c"/>
  <node name="decor_pier" shape="box" at="0 -4.8 21.5" size="1.2 8.4 1.4" color="#a8937c"/>

  <!-- The gunner's stores. -->
  <node name="solid_store" shape="box" at="0 2.2 35.6" size="6.4 4.4 3" color="#fff6dc"/>
  <node name="decor_roof" shape="pyramid" at="0 5.5 35.6" size="7.6 2.2 4" color="#8458c8"/>
  <node name="prop_castle_tower" at="-7.6 1.2 32.4" turn="170" scale="0.55"/>
  <node name="prop_castle_tower" at="7.6 1 32.4" turn="190" scale="0.55"/>
  <node name="decor_book" shape="box" at="-3 0.21 31" size="1.68 0.42 1.19" turn="0" color="#f08c5a"/>
  <node name="decor_pages" shape="box" at="-3 0.21 31" size="1.708 0.231 1.218" turn="0" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="-3 0.63 31" size="1.562 0.42 1.107" turn="24" color="#3f8fd0"/>
  <node name="decor_pages" shape="box" at="-3 0.63 31" size="1.588 0.231 1.133" turn="24" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="-3 1.05 31" size="1.445 0.42 1.023" turn="-14" color="#f0b43c"/>
  <node name="decor_pages" shape="box" at="-3 1.05 31" size="1.469 0.231 1.047" turn="-14" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="-3 1.47 31" size="1.327 0.42 0.94" turn="38" color="#46b08a"/>
  <node name="decor_pages" shape="box" at="-3 1.47 31" size="1.349 0.231 0.962" turn="38" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="-3 1.89 31" size="1.21 0.42 0.857" turn="8" color="#f08c5a"/>
  <node name="decor_pages" shape="box" at="-3 1.89 31" size="1.23 0.231 0.877" turn="8" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="3 0.21 31.4" size="1.68 0.42 1.19" turn="40" color="#f08c5a"/>
  <node name="decor_pages" shape="box" at="3 0.21 31.4" size="1.708 0.231 1.218" turn="40" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="3 0.63 31.4" size="1.562 0.42 1.107" turn="64" color="#3f8fd0"/>
  <node name="decor_pages" shape="box" at="3 0.63 31.4" size="1.588 0.231 1.133" turn="64" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="3 1.05 31.4" size="1.445 0.42 1.023" turn="26" color="#f0b43c"/>
  <node name="decor_pages" shape="box" at="3 1.05 31.4" size="1.469 0.231 1.047" turn="26" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="3 1.47 31.4" size="1.327 0.42 0.94" turn="78" color="#46b08a"/>
  <node name="decor_pages" shape="box" at="3 1.47 31.4" size="1.349 0.231 0.962" turn="78" color="#fff6dc"/>
  <node name="prop_barrel" at="-3.8 0 27.4"/>
  <node name="prop_barrel" at="-2.8 0 27"/>
  <node name="prop_lamp_triangle" at="3.6 0 27.2"/>
  <node name="prop_signpost" at="-5 0 10.6" turn="170"/>
  <node name="prop_sacks" at="-6 0.25 8.6"/>
  <node name="prop_sacks" at="-7.2 0.25 9" turn="70"/>
  <node name="prop_barrel" at="-7.4 0.25 7.4"/>
  <node name="forest_pine" at="-9.4 0.25 7" scale="0.9" color="#2f7a6a"/>
  <node name="prop_haystack" at="9 0.25 7.6" scale="0.8"/>
  <node name="prop_bush" at="7.6 0.25 4"/>
  <node name="prop_fern" at="6.4 0.25 8"/>
  <node name="decor_book" shape="box" at="6.2 0.4 6" size="1.2 0.3 0.85" turn="0" color="#46b08a"/>
  <node name="decor_pages" shape="box" at="6.2 0.4 6" size="1.22 0.165 0.87" turn="0" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="6.2 0.7 6" size="1.116 0.3 0.79" turn="24" color="#f08c5a"/>
  <node name="decor_pages" shape="box" at="6.2 0.7 6" size="1.135 0.165 0.809" turn="24" color="#fff6dc"/>
</level>
