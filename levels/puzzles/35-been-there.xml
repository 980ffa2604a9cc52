<!-- A timeless lever swaps the bridge to an island for the bridge beyond, so Xylos visits first and rewinds to get back there. -->
<level version="1" title="puzzle.been_there" echoes="0" difficulty="4" theme="castle">
  <hint>hint.been_there.1</hint>
  <hint>hint.been_there.2</hint>
  <script file="35-been-there.lua"/>

  <node name="playerstart" at="0 0 0"/>
  <node name="energyspawn_50" at="2.2 0.8 1.2"/>
  <node name="trigger_arrive" at="0 2 1.5" size="10 4 7"/>
  <node name="timelesslever_2_br_near_0_db_far_1" at="-7.5 0 5.5" turn="180"/>
  <node name="bridge_near" at="2 -0.2 13.25" size="3 0.4 8.5"/>
  <node name="drawbridge_far" at="2 -0.2 29.5" size="3.4 0.4 8.4" turn="180"/>
  <node name="book" at="2 1 38"/>

  <!-- Neither gap can be leapt, and the lever is too far from the bridge for a dash. -->
  <node name="porch" shape="box" at="0 -5.5 0.25" size="8 11 7.5" color="#62b088" trim="#a8937c"/>
  <node name="shore" shape="box" at="-1.75 -5.51 5.75" size="15.5 10.98 6.5" color="#62b088" trim="#a8937c"/>
  <node name="shore_west" shape="box" at="-11 -4.85 6" size="6 10.3 6" turn="45" color="#4a9478" trim="#8a7a70"/>
  <node name="shore_east" shape="box" at="7.5 -4.875 4.5" size="5 10.25 5" turn="45" color="#4a9478" trim="#8a7a70"/>
  <node name="island" shape="box" at="2 -6.5 21.4" size="7 13 7.8" color="#d9c9a0" trim="#a8937c"/>
  <node name="island_west" shape="box" at="-2 -5.015 21.4" size="5 9.97 5" turn="45" color="#62b088" trim="#a8937c"/>
  <node name="island_east" shape="box" at="6 -5.015 21.4" size="5 9.97 5" turn="45" color="#62b088" trim="#a8937c"/>
  <node name="keep" shape="box" at="2 -6.5 38.85" size="16 13 10.3" color="#62b088" trim="#a8937c"/>
  <node name="keep_west" shape="box" at="-8 -4.5 40" size="8 11 8" turn="45" color="#4a9478" trim="#8a7a70"/>
  <node name="keep_east" shape="box" at="11.5 -4.3 40" size="7 11.4 7" turn="45" color="#4a9478" trim="#8a7a70"/>
  <node name="path_in_0" at="0 0 -3.5" width="2"/>
  <node name="path_in_1" at="0 0 3"/>
  <node name="path_in_2" at="2 0 6"/>
  <node name="path_in_3" at="2 0 9"/>
  <node name="path_lever_0" at="0 0 3.6" width="1.5"/>
  <node name="path_lever_1" at="-7.5 0 5.5"/>
  <node name="path_out_0" at="2 0 34" width="2"/>
  <node name="path_out_1" at="2 0 40"/>

  <!-- Worf's toll island, and the library that he keeps shut. -->
  <node name="prop_statue_worf" at="-2.6 0 21.4" turn="150" scale="0.8"/>
  <node name="prop_stall" at="6.4 0 21.4" turn="-110" scale="0.85"/>
  <node name="decor_book" shape="box" at="4.6 0.15 19" size="1.2 0.3 0.85" turn="0" color="#3f8fd0"/>
  <node name="decor_pages" shape="box" at="4.6 0.15 19" size="1.22 0.165 0.87" turn="0" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="4.6 0.45 19" size="1.116 0.3 0.79" turn="24" color="#f0b43c"/>
  <node name="decor_pages" shape="box" at="4.6 0.45 19" size="1.135 0.165 0.809" turn="24" color="#fff6dc"/>
  <node name="prop_lamp_triangle" at="-0.8 0 18.2" scale="0.8"/>
  <node name="prop_castle_gate" at="2 0 42" turn="180"/>
  <node name="prop_castle_wall" at="-3.4 0 42" turn="180" scale="0.8"/>
  <node name="prop_castle_wall" at="7.2 0 42" turn="180" scale="0.8"/>
  <node name="prop_castle_tower" at="-8.4 1 40.4" turn="170" scale="0.8"/>
  <node name="prop_castle_tower" at="11.8 1.4 40.4" turn="190" scale="0.7"/>
  <node name="prop_banner" at="-1.6 0 34.6" turn="180"/>
  <node name="prop_banner" at="5.6 0 34.6" turn="180"/>
  <node name="decor_book" shape="box" at="-2.6 0.225 37.6" size="1.8 0.45 1.275" turn="0" color="#46b08a"/>
  <node name="decor_pages" shape="box" at="-2.6 0.225 37.6" size="1.83 0.247 1.305" turn="0" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="-2.6 0.675 37.6" size="1.674 0.45 1.186" turn="24" color="#f08c5a"/>
  <node name="decor_pages" shape="box" at="-2.6 0.675 37.6" size="1.702 0.247 1.214" turn="24" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="-2.6 1.125 37.6" size="1.548 0.45 1.097" turn="-14" color="#3f8fd0"/>
  <node name="decor_pages" shape="box" at="-2.6 1.125 37.6" size="1.574 0.247 1.122" turn="-14" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="-2.6 1.575 37.6" size="1.422 0.45 1.007" turn="38" color="#f0b43c"/>
  <node name="decor_pages" shape="box" at="-2.6 1.575 37.6" size="1.446 0.247 1.031" turn="38" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="-2.6 2.025 37.6" size="1.296 0.45 0.918" turn="8" color="#46b08a"/>
  <node name="decor_pages" shape="box" at="-2.6 2.025 37.6" size="1.318 0.247 0.94" turn="8" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="6.6 0.21 38" size="1.68 0.42 1.19" turn="40" color="#46b08a"/>
  <node name="decor_pages" shape="box" at="6.6 0.21 38" size="1.708 0.231 1.218" turn="40" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="6.6 0.63 38" size="1.562 0.42 1.107" turn="64" color="#f08c5a"/>
  <node name="decor_pages" shape="box" at="6.6 0.63 38" size="1.588 0.231 1.133" turn="64" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="6.6 1.05 38" size="1.445 0.42 1.023" turn="26" color="#3f8fd0"/>
  <node name="decor_pages" shape="box" at="6.6 1.05 38" size="1.469 0.231 1.047" turn="26" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="6.6 1.47 38" size="1.327 0.42 0.94" turn="78" color="#f0b43c"/>
  <node name="decor_pages" shape="box" at="6.6 1.47 38" size="1.349 0.231 0.962" turn="78" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="6.6 1.89 38" size="1.21 0.42 0.857" turn="48" color="#46b08a"/>
  <node name="decor_pages" shape="box" at="6.6 1.89 38" size="1.23 0.231 0.877" turn="48" color="#fff6dc"/>
  <node name="forest_pine" at="-12 0.3 7" scale="1.1" color="#2f7a6a"/>
  <node name="prop_rock" at="-11.4 0.3 3.8"/>
  <node name="prop_bush" at="-9.2 0.3 8" scale="0.8"/>
  <node name="prop_lamp_triangle" at="4.6 0 8.3" scale="0.8"/>
  <node name="prop_fence_triangle" at="-1 0 8.7" scale="0.5"/>
  <node name="prop_fence_triangle" at="-2.1 0 8.7" scale="0.5"/>
  <node name="prop_fern" at="-3.6 0 8.2"/>
  <node name="prop_barrel" at="7.4 0.25 6"/>
  <node name="prop_wheelbarrow" at="8.6 0.25 4.4" turn="30"/>
  <node name="decor_book" shape="box" at="6.4 0.4 4.6" size="1.2 0.3 0.85" turn="0" color="#46b08a"/>
  <node name="decor_pages" shape="box" at="6.4 0.4 4.6" size="1.22 0.165 0.87" turn="0" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="6.4 0.7 4.6" size="1.116 0.3 0.79" turn="24" color="#f08c5a"/>
  <node name="decor_pages" shape="box" at="6.4 0.7 4.6" size="1.135 0.165 0.809" turn="24" color="#fff6dc"/>
  <node name="decor_book" shape="box" at="6.4 1 4.6" size="1.032 0.3 0.731" turn="-14" color="#3f8fd0"/>
  <node name="decor_pages" shape="box" at="6.4 1 4.6" size="1.049 0.165 0.748" turn="-14" color="#fff6dc"/>
</level>
