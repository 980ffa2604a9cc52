<!-- Only the crate fits the hatches between three sunken rooms, so three selves hand it on in order. -->
<level version="1" title="puzzle.bucket_chain" echoes="2" difficulty="3" theme="ruins">
  <hint>hint.bucket_chain.1</hint>
  <hint>hint.bucket_chain.2</hint>
  <script file="20-bucket-chain.lua"/>

  <node name="playerstart" at="0 0 0"/>
  <node name="energyspawn_50" at="2.6 0.8 -1.6"/>
  <node name="trigger_arrive" at="0 2 1" size="10 4 6"/>
  <node name="crate" at="6.3 -4.8 11.6"/>
  <node name="book" at="-8 -1.4 33"/>

  <node name="porch" shape="cylinder" at="0 -4.5 -1.2" size="5.6 9 5.2" color="#62b58a" trim="#8d9dbb"/>
  <node name="gallery" shape="box" at="0 -4.53 -2.25" size="24 9 2.5" color="#74c08e" trim="#7f8fb2"/>
  <node name="first_room" shape="box" at="8 -8.8 9.4" size="8 8 21.2" color="#e6dcc4" trim="#7f8fb2"/>
  <node name="middle_room" shape="box" at="0 -8.8 9.4" size="8 8 21.2" color="#b8c2d8" trim="#7f8fb2"/>
  <node name="last_room" shape="box" at="-8 -9.4 17.4" size="8 9.2 37.2" color="#e6dcc4" trim="#7f8fb2"/>

  <!-- The glass screens and bookcases are too tall to climb from the crate or to hand it up, and each hatch is too low for Xylos. -->
  <node name="solid_screen" shape="box" at="4 -2.48 6" size="0.7 4.84 14" color="#9fe4f5" opacity="0.42"/>
  <node name="solid_case" shape="box" at="4 -2.48 17.9" size="0.7 4.84 2.8" color="#aab6cf"/>
  <node name="solid_over_hatch" shape="box" at="4 -1.88 14.75" size="0.7 3.64 3.5" color="#e0b050"/>
  <node name="decor_rail" shape="box" at="4 -0.14 6" size="0.74 0.2 14" color="#aab6cf"/>
  <node name="decor_sill" shape="box" at="4 -4.7 6" size="0.74 0.3 14" color="#aab6cf"/>
  <node name="decor_arrow" shape="box" at="5.3 -4.74 15.3" size="1.7 0.08 0.45" turn="-45" color="#56609a"/>
  <node name="decor_arrow" shape="box" at="2.9 -4.74 15.3" size="1.7 0.08 0.45" turn="-45" color="#56609a"/>
  <node name="decor_arrow" shape="box" at="5.3 -4.74 14.2" size="1.7 0.08 0.45" turn="45" color="#56609a"/>
  <node name="decor_arrow" shape="box" at="2.9 -4.74 14.2" size="1.7 0.08 0.45" turn="45" color="#56609a"/>
  <node name="decor_hatch_lintel" shape="box" at="4 -3.52 14.75" size="0.84 0.35 3.9" color="#e0b050"/>
  <node name="decor_hatch_mat" shape="box" at="4 -4.83 14.75" size="5 0.14 3.5" color="#ffd45a"/>
  <node name="solid_screen" shape="box" at="-4 -2.48 6" size="0.7 4.84 14" color="#9fe4f5" opacity="0.42"/>
  <node name="solid_case" shape="box" at="-4 -2.48 17.9" size="0.7 4.84 2.8" color="#aab6cf"/>
  <node name="solid_over_hatch" shape="box" at="-4 -1.88 14.75" size="0.7 3.64 3.5" color="#e0b050"/>
  <node name="decor_rail" shape="box" at="-4 -0.14 6" size="0.74 0.2 14" color="#aab6cf"/>
  <node name="decor_sill" shape="box" at="-4 -4.7 6" size="0.74 0.3 14" color="#aab6cf"/>
  <node name="decor_arrow" shape="box" at="-2.7 -4.74 15.3" size="1.7 0.08 0.45" turn="-45" color="#56609a"/>
  <node name="decor_arrow" shape="box" at="-5.1 -4.74 15.3" size="1.7 0.08 0.45" turn="-45" color="#56609a"/>
  <node name="decor_arrow" shape="box" at="-2.7 -4.74 14.2" size="1.7 0.08 0.45" turn="45" color="#56609a"/>
  <node name="decor_arrow" shape="box" at="-5.1 -4.74 14.2" size="1.7 0.08 0.45" turn="45" color="#56609a"/>
  <node name="decor_hatch_lintel" shape="box" at="-4 -3.52 14.75" size="0.84 0.35 3.9" color="#e0b050"/>
  <node name="decor_hatch_mat" shape="box" at="-4 -4.83 14.75" size="5 0.14 3.5" color="#ffd45a"/>
  <node name="solid_case" shape="box" at="3.825 -2.48 19.65" size="16.35 4.84 0.7" color="#aab6cf"/>
  <node name="decor_shelves" shape="box" at="8.2 -2.8 19.25" size="5.4 3 0.16" color="#56609a">
    <node name="decor_board" shape="box" at="0 -1.5 -0.12" size="5.6 0.16 0.45" color="#c9d2e2"/>
    <node name="decor_board" shape="box" at="0 0 -0.12" size="5.6 0.16 0.45" color="#c9d2e2"/>
    <node name="decor_board" shape="box" at="0 1.5 -0.12" size="5.6 0.16 0.45" color="#c9d2e2"/>
    <node name="decor_book" shape="box" at="-1.2 -0.82 -0.14" size="0.56 1.2 0.3" color="#4fa8a0"/>
    <node name="decor_book" shape="box" at="-0.6 -0.9 -0.14" size="0.56 1.05 0.3" color="#8a6cc0"/>
    <node name="decor_book" shape="box" at="0.07 -0.9 -0.14" size="0.71 1.05 0.3" color="#d08a68"/>
    <node name="decor_book" shape="box" at="0.67 -0.82 -0.14" size="0.41 1.2 0.3" color="#5a8fd0"/>
    <node name="decor_book" shape="box" at="1.27 -0.82 -0.14" size="0.71 1.2 0.3" color="#8a6cc0"/>
    <node name="decor_book" shape="box" at="2.02 -0.9 -0.14" size="0.71 1.05 0.3" color="#e0b050"/>
    <node name="decor_book" shape="box" at="-2.18 0.6 -0.14" size="0.71 1.05 0.3" color="#d08a68"/>
    <node name="decor_book" shape="box" at="-1.5 0.68 -0.14" size="0.56 1.2 0.3" color="#4fa8a0"/>
    <node name="decor_book" shape="box" at="-0.9 0.6 -0.14" size="0.56 1.05 0.3" color="#8a6cc0"/>
    <node name="decor_book" shape="box" at="-0.3 0.6 -0.14" size="0.56 1.05 0.3" color="#e0b050"/>
    <node name="decor_book" shape="box" at="0.37 0.68 -0.14" size="0.71 1.2 0.3" color="#5a8fd0"/>
    <node name="decor_book" shape="box" at="0.97 0.6 -0.14" size="0.41 1.05 0.3" color="#4fa8a0"/>
    <node name="decor_book" shape="box" at="1.42 0.53 -0.14" size="0.41 0.9 0.3" color="#e8dcc0"/>
    <node name="decor_book" shape="box" at="2.02 0.68 -0.14" size="0.71 1.2 0.3" color="#4fa8a0"/>
  </node>
  <node name="decor_shelves" shape="box" at="0 -2.8 19.25" size="6 3 0.16" color="#56609a">
    <node name="decor_board" shape="box" at="0 -1.5 -0.12" size="6.2 0.16 0.45" color="#c9d2e2"/>
    <node name="decor_board" shape="box" at="0 0 -0.12" size="6.2 0.16 0.45" color="#c9d2e2"/>
    <node name="decor_board" shape="box" at="0 1.5 -0.12" size="6.2 0.16 0.45" color="#c9d2e2"/>
    <node name="decor_book" shape="box" at="-2.62 -0.82 -0.14" size="0.41 1.2 0.3" color="#d08a68"/>
    <node name="decor_book" shape="box" at="-1.57 -0.9 -0.14" size="0.41 1.05 0.3" color="#4fa8a0"/>
    <node name="decor_book" shape="box" at="-0.52 -0.9 -0.14" size="0.41 1.05 0.3" color="#e8dcc0"/>
    <node name="decor_book" shape="box" at="0.98 -0.97 -0.14" size="0.41 0.9 0.3" color="#5a8fd0"/>
    <node name="decor_book" shape="box" at="1.58 -0.82 -0.14" size="0.71 1.2 0.3" color="#8a6cc0"/>
    <node name="decor_book" shape="box" at="2.25 -0.82 -0.14" size="0.56 1.2 0.3" color="#e0b050"/>
    <node name="decor_book" shape="box" at="-2.48 0.68 -0.14" size="0.71 1.2 0.3" color="#4fa8a0"/>
    <node name="decor_book" shape="box" at="-1.73 0.53 -0.14" size="0.71 0.9 0.3" color="#e0b050"/>
    <node name="decor_book" shape="box" at="-1.05 0.53 -0.14" size="0.56 0.9 0.3" color="#5a8fd0"/>
    <node name="decor_book" shape="box" at="-0.45 0.53 -0.14" size="0.56 0.9 0.3" color="#4fa8a0"/>
    <node name="decor_book" shape="box" at="0.07 0.68 -0.14" size="0.41 1.2 0.3" color="#e8dcc0"/>
    <node name="decor_book" shape="box" at="0.67 0.68 -0.14" size="0.71 1.2 0.3" color="#4fa8a0"/>
  </node>

  <!-- The desk is just too high for a jump, and too far for a leap from the walls. -->
  <node name="solid_dais" shape="box" at="-8 -3.7 33.25" size="6 2.4 5.5" color="#aab6cf"/>
  <node name="solid_dais_top" shape="box" at="-8 -2.4 33.25" size="6 0.2 5.5" color="#c9d2e2"/>
  <node name="decor_shelves" shape="box" at="-8 -3.7 30.45" size="5 1.6 0.16" color="#56609a">
    <node name="decor_board" shape="box" at="0 -0.8 -0.12" size="5.2 0.16 0.45" color="#c9d2e2"/>
    <node name="decor_board" shape="box" at="0 0.8 -0.12" size="5.2 0.16 0.45" color="#c9d2e2"/>
    <node name="decor_book" shape="box" at="-0.63 -0.24 -0.14" size="0.41 0.96 0.3" color="#5a8fd0"/>
    <node name="decor_book" shape="box" at="1.1 -0.08 -0.14" size="0.56 1.28 0.3" color="#d08a68"/>
    <node name="decor_book" shape="box" at="1.7 -0.08 -0.14" size="0.56 1.28 0.3" color="#8a6cc0"/>
  </node>
  <node name="end_wall" shape="box" at="-8 -5.35 38" size="10 12.5 4" color="#57a888" trim="#9aa9c4"/>
  <node name="corner" shape="box" at="14.25 -9.2 13" size="4.5 8 8" color="#62b58a" trim="#8d9dbb"/>
  <node name="tower_foot" shape="box" at="0.5 -3 39.5" size="7 12 7" color="#74c08e" trim="#7f8fb2"/>

  <node name="decor_flag" shape="box" at="5.4 -0.14 -2.25" size="1.6 0.3 1.6" turn="-6" color="#c9d2e2"/>
  <node name="decor_flag" shape="box" at="8 -0.14 -2.25" size="1.8 0.3 1.8" turn="4" color="#b8c2d8"/>
  <node name="decor_flag" shape="box" at="-5.4 -0.14 -2.25" size="1.6 0.3 1.6" turn="-4" color="#b8c2d8"/>
  <node name="decor_flag" shape="box" at="-8 -0.14 -2.25" size="1.6 0.3 1.6" turn="3" color="#c9d2e2"/>
  <node name="decor_flag" shape="box" at="-8 -4.91 19" size="1.4 0.3 1.4" turn="-4" color="#aab6cf"/>
  <node name="decor_flag" shape="box" at="-7.4 -4.91 22" size="1.6 0.3 1.6" turn="-4" color="#aab6cf"/>
  <node name="decor_flag" shape="box" at="-8.4 -4.91 25" size="1.8 0.3 1.8" turn="6" color="#c9d2e2"/>
  <node name="decor_flag" shape="box" at="-8 -4.91 27.6" size="1.4 0.3 1.4" turn="-2" color="#b8c2d8"/>
  <node name="solid_tome" shape="box" at="-10.6 -4.77 21" size="1.3 0.06 1.7" turn="-25" color="#8a6cc0"/>
  <node name="solid_tome" shape="box" at="-10.6 -4.64 21" size="1.18 0.2 1.58" turn="-25" color="#f6e7c8"/>
  <node name="solid_tome" shape="box" at="-10.6 -4.51 21" size="1.3 0.06 1.7" turn="-25" color="#8a6cc0"/>
  <node name="prop_bush" at="10.8 -0.03 -2.6"/>
  <node name="prop_bush" at="-10.8 -0.03 -2.6"/>
  <node name="prop_fern" at="9.6 -0.03 -3"/>
  <node name="prop_fern" at="-9.6 -0.03 -3"/>
  <node name="forest_pine" at="14.6 -5.2 14.6"/>
  <node name="prop_bush" at="14 -5.2 11"/>
  <node name="prop_fern" at="11 -4.8 6"/>
  <node name="prop_fern" at="-2.6 -4.8 18"/>
  <node name="prop_rock_small" at="2 -4.8 18.2" scale="1.5"/>
  <node name="prop_pebbles" at="1 -4.8 9"/>
  <node name="prop_rock_small" at="10.6 -4.8 10" turn="40" scale="1.5"/>
  <node name="prop_fern" at="-11 -4.8 12"/>
  <node name="prop_flower_violet" at="-11 -4.8 25"/>
  <node name="prop_fern" at="-5.2 -4.8 28"/>
  <node name="prop_arch_square" at="-8 0.9 37.6"/>
  <node name="prop_bush" at="-11.8 0.9 37.2"/>
  <node name="prop_tower_square" at="0.5 3 39.5" turn="190" scale="0.8"/>
</level>
