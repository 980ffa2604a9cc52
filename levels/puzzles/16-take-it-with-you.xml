<!-- The crate holds the gate open but is needed as a step beyond it, so an echo takes over its job. -->
<level version="1" title="puzzle.take_it_with_you" echoes="1" difficulty="2" theme="ruins">
  <hint>hint.take_it_with_you.1</hint>
  <hint>hint.take_it_with_you.2</hint>
  <script file="16-take-it-with-you.lua"/>

  <node name="playerstart" at="0 0 0"/>
  <node name="energyspawn_50" at="2.4 0.8 0.6"/>
  <node name="trigger_arrive" at="0 2 1" size="10 4 6"/>
  <node name="crate" at="-2.5 0 7"/>
  <node name="button_1_ff_gate_1" at="-5 0 10"/>
  <node name="forcefield_gate" at="0 2.75 18" size="6 5.5 0.4"/>
  <node name="book" at="0 3.4 29"/>
  <node name="trigger_step" at="0 1 25" size="8 2 2"/>

  <node name="porch" shape="box" at="0 -5 0.1" size="8 10 7.8" color="#74c08e" trim="#7f8fb2"/>
  <node name="forecourt" shape="box" at="0 -4.53 10.25" size="16 9 13.5" color="#62b58a" trim="#8d9dbb"/>
  <node name="hall" shape="box" at="0 -5.56 25" size="10 11 18" color="#b8c2d8" trim="#7f8fb2"/>
  <node name="lawn" shape="box" at="10 -5.5 7" size="6 10 6" color="#57a888" trim="#9aa9c4"/>

  <!-- The front of the library reaches too far for a jump round it. -->
  <node name="front" shape="box" at="-6.5 -2.25 18.1" size="7 15.5 3" color="#57a888" trim="#9aa9c4"/>
  <node name="wing" shape="box" at="-12.75 -3.1 18.5" size="5.5 15.8 5" color="#74c08e" trim="#7f8fb2"/>
  <node name="solid_jamb" shape="box" at="-3.3 2.7 16.75" size="1 5.6 1.3" color="#c9d2e2"/>
  <node name="decor_shelves" shape="box" at="-5.9 2.55 16.3" size="3.6 4.5 0.16" color="#56609a">
    <node name="decor_board" shape="box" at="0 -2.25 -0.12" size="3.8 0.16 0.45" color="#c9d2e2"/>
    <node name="decor_board" shape="box" at="0 -0.75 -0.12" size="3.8 0.16 0.45" color="#c9d2e2"/>
    <node name="decor_board" shape="box" at="0 0.75 -0.12" size="3.8 0.16 0.45" color="#c9d2e2"/>
    <node name="decor_board" shape="box" at="0 2.25 -0.12" size="3.8 0.16 0.45" color="#c9d2e2"/>
    <node name="decor_book" shape="box" at="-1.35 -1.65 -0.14" size="0.56 1.05 0.3" color="#e0b050"/>
    <node name="decor_book" shape="box" at="-0.68 -1.65 -0.14" size="0.71 1.05 0.3" color="#e8dcc0"/>
    <node name="decor_book" shape="box" at="0.07 -1.72 -0.14" size="0.71 0.9 0.3" color="#e0b050"/>
    <node name="decor_book" shape="box" at="0.82 -1.65 -0.14" size="0.71 1.05 0.3" color="#4fa8a0"/>
    <node name="decor_book" shape="box" at="1.42 -1.72 -0.14" size="0.41 0.9 0.3" color="#e0b050"/>
    <node name="decor_book" shape="box" at="-1.43 -0.22 -0.14" size="0.41 0.9 0.3" color="#e8dcc0"/>
    <node name="decor_book" shape="box" at="-0.98 -0.22 -0.14" size="0.41 0.9 0.3" color="#4fa8a0"/>
    <node name="decor_book" shape="box" at="-0.38 -0.07 -0.14" size="0.71 1.2 0.3" color="#5a8fd0"/>
    <node name="decor_book" shape="box" at="0.37 -0.07 -0.14" size="0.71 1.2 0.3" color="#d08a68"/>
    <node name="decor_book" shape="box" at="1.12 -0.07 -0.14" size="0.71 1.2 0.3" color="#4fa8a0"/>
    <node name="decor_book" shape="box" at="-1.43 1.43 -0.14" size="0.41 1.2 0.3" color="#5a8fd0"/>
    <node name="decor_book" shape="box" at="-0.9 1.28 -0.14" size="0.56 0.9 0.3" color="#d08a68"/>
    <node name="decor_book" shape="box" at="0.22 1.43 -0.14" size="0.41 1.2 0.3" color="#8a6cc0"/>
    <node name="decor_book" shape="box" at="0.67 1.35 -0.14" size="0.41 1.05 0.3" color="#d08a68"/>
  </node>
  <node name="front" shape="box" at="6.5 -2.75 18.1" size="7 16.5 3" color="#57a888" trim="#9aa9c4"/>
  <node name="wing" shape="box" at="12.75 -0.7 18.5" size="5.5 14.6 5" color="#74c08e" trim="#7f8fb2"/>
  <node name="solid_jamb" shape="box" at="3.3 2.7 16.75" size="1 5.6 1.3" color="#c9d2e2"/>
  <node name="decor_shelves" shape="box" at="5.9 2.55 16.3" size="3.6 4.5 0.16" color="#56609a">
    <node name="decor_board" shape="box" at="0 -2.25 -0.12" size="3.8 0.16 0.45" color="#c9d2e2"/>
    <node name="decor_board" shape="box" at="0 -0.75 -0.12" size="3.8 0.16 0.45" color="#c9d2e2"/>
    <node name="decor_board" shape="box" at="0 0.75 -0.12" size="3.8 0.16 0.45" color="#c9d2e2"/>
    <node name="decor_board" shape="box" at="0 2.25 -0.12" size="3.8 0.16 0.45" color="#c9d2e2"/>
    <node name="decor_book" shape="box" at="-1.28 -1.72 -0.14" size="0.71 0.9 0.3" color="#5a8fd0"/>
    <node name="decor_book" shape="box" at="-0.6 -1.72 -0.14" size="0.56 0.9 0.3" color="#8a6cc0"/>
    <node name="decor_book" shape="box" at="-0.08 -1.57 -0.14" size="0.41 1.2 0.3" color="#5a8fd0"/>
    <node name="decor_book" shape="box" at="0.37 -1.57 -0.14" size="0.41 1.2 0.3" color="#e0b050"/>
    <node name="decor_book" shape="box" at="0.82 -1.57 -0.14" size="0.41 1.2 0.3" color="#5a8fd0"/>
    <node name="decor_book" shape="box" at="1.27 -1.72 -0.14" size="0.41 0.9 0.3" color="#d08a68"/>
    <node name="decor_book" shape="box" at="-0.53 -0.22 -0.14" size="0.71 0.9 0.3" color="#8a6cc0"/>
    <node name="decor_book" shape="box" at="0.15 -0.07 -0.14" size="0.56 1.2 0.3" color="#4fa8a0"/>
    <node name="decor_book" shape="box" at="0.75 -0.07 -0.14" size="0.56 1.2 0.3" color="#e0b050"/>
    <node name="decor_book" shape="box" at="-1.35 1.28 -0.14" size="0.56 0.9 0.3" color="#5a8fd0"/>
    <node name="decor_book" shape="box" at="-0.08 1.28 -0.14" size="0.41 0.9 0.3" color="#e8dcc0"/>
    <node name="decor_book" shape="box" at="0.45 1.35 -0.14" size="0.56 1.05 0.3" color="#4fa8a0"/>
    <node name="decor_book" shape="box" at="1.12 1.43 -0.14" size="0.71 1.2 0.3" color="#5a8fd0"/>
  </node>
  <node name="solid_lintel" shape="box" at="0 5.9 17.45" size="8.8 0.8 3.1" color="#c9d2e2"/>
  <node name="solid_pediment" shape="box" at="0 6.65 17.4" size="6 0.7 2.4" color="#aab6cf"/>
  <node name="solid_pediment" shape="box" at="0 7.35 17.4" size="3 0.7 2" color="#c9d2e2"/>

  <!-- The librarian's desk is just too high for a jump. -->
  <node name="solid_dais" shape="box" at="0 1.04 29.25" size="6 2.4 5.5" color="#aab6cf"/>
  <node name="solid_dais_top" shape="box" at="0 2.34 29.25" size="6 0.2 5.5" color="#c9d2e2"/>
  <node name="decor_shelves" shape="box" at="0 1.1 26.45" size="5 1.6 0.16" color="#56609a">
    <node name="decor_board" shape="box" at="0 -0.8 -0.12" size="5.2 0.16 0.45" color="#c9d2e2"/>
    <node name="decor_board" shape="box" at="0 0.8 -0.12" size="5.2 0.16 0.45" color="#c9d2e2"/>
    <node name="decor_book" shape="box" at="-1.45 -0.08 -0.14" size="0.56 1.28 0.3" color="#4fa8a0"/>
    <node name="decor_book" shape="box" at="-0.85 -0.16 -0.14" size="0.56 1.12 0.3" color="#5a8fd0"/>
    <node name="decor_book" shape="box" at="-0.32 -0.16 -0.14" size="0.41 1.12 0.3" color="#4fa8a0"/>
    <node name="decor_book" shape="box" at="0.2 -0.24 -0.14" size="0.56 0.96 0.3" color="#e8dcc0"/>
    <node name="decor_book" shape="box" at="0.8 -0.24 -0.14" size="0.56 0.96 0.3" color="#d08a68"/>
    <node name="decor_book" shape="box" at="1.4 -0.24 -0.14" size="0.56 0.96 0.3" color="#4fa8a0"/>
  </node>
  <node name="apse" shape="box" at="0 -1.3 36.5" size="14 13.4 5" color="#62b58a" trim="#8d9dbb"/>
  <node name="decor_shelves" shape="box" at="0 3.8 33.7" size="6 2.8 0.16" color="#56609a">
    <node name="decor_board" shape="box" at="0 -1.4 -0.12" size="6.2 0.16 0.45" color="#c9d2e2"/>
    <node name="decor_board" shape="box" at="0 0 -0.12" size="6.2 0.16 0.45" color="#c9d2e2"/>
    <node name="decor_board" shape="box" at="0 1.4 -0.12" size="6.2 0.16 0.45" color="#c9d2e2"/>
    <node name="decor_book" shape="box" at="-2.02 -0.76 -0.14" size="0.41 1.12 0.3" color="#5a8fd0"/>
    <node name="decor_book" shape="box" at="-0.75 -0.83 -0.14" size="0.56 0.98 0.3" color="#8a6cc0"/>
    <node name="decor_book" shape="box" at="0.37 -0.9 -0.14" size="0.41 0.84 0.3" color="#e0b050"/>
    <node name="decor_book" shape="box" at="1.72 -0.83 -0.14" size="0.71 0.98 0.3" color="#e8dcc0"/>
    <node name="decor_book" shape="box" at="-2.55 0.57 -0.14" size="0.56 0.98 0.3" color="#e0b050"/>
    <node name="decor_book" shape="box" at="-1.95 0.57 -0.14" size="0.56 0.98 0.3" color="#5a8fd0"/>
    <node name="decor_book" shape="box" at="-1.27 0.5 -0.14" size="0.71 0.84 0.3" color="#4fa8a0"/>
    <node name="decor_book" shape="box" at="-0.52 0.57 -0.14" size="0.71 0.98 0.3" color="#5a8fd0"/>
    <node name="decor_book" shape="box" at="0.08 0.64 -0.14" size="0.41 1.12 0.3" color="#e8dcc0"/>
    <node name="decor_book" shape="box" at="0.6 0.57 -0.14" size="0.56 0.98 0.3" color="#5a8fd0"/>
    <node name="decor_book" shape="box" at="1.13 0.64 -0.14" size="0.41 1.12 0.3" color="#e8dcc0"/>
    <node name="decor_book" shape="box" at="1.73 0.57 -0.14" size="0.71 0.98 0.3" color="#4fa8a0"/>
    <node name="decor_book" shape="box" at="2.33 0.5 -0.14" size="0.41 0.84 0.3" color="#d08a68"/>
  </node>

  <node name="decor_flag" shape="box" at="0 -0.11 2.4" size="1.8 0.3 1.8" turn="-6" color="#b8c2d8"/>
  <node name="decor_flag" shape="box" at="-0.8 -0.14 5" size="1.8 0.3 1.8" turn="3" color="#b8c2d8"/>
  <node name="decor_flag" shape="box" at="0.9 -0.14 6.6" size="1.6 0.3 1.6" turn="-6" color="#c9d2e2"/>
  <node name="decor_flag" shape="box" at="-0.4 -0.14 9.4" size="1.6 0.3 1.6" turn="-6" color="#b8c2d8"/>
  <node name="decor_flag" shape="box" at="0.9 -0.14 11.4" size="1.6 0.3 1.6" turn="-4" color="#aab6cf"/>
  <node name="decor_flag" shape="box" at="-0.9 -0.14 13.2" size="1.6 0.3 1.6" turn="-2" color="#aab6cf"/>
  <node name="decor_flag" shape="box" at="0.8 -0.14 15" size="1.6 0.3 1.6" turn="2" color="#b8c2d8"/>
  <node name="decor_flag" shape="box" at="-0.6 -0.17 20.6" size="1.6 0.3 1.6" turn="-7" color="#c9d2e2"/>
  <node name="decor_flag" shape="box" at="0.6 -0.17 23" size="1.6 0.3 1.6" turn="4" color="#aab6cf"/>
  <node name="solid_tome" shape="box" at="4.6 0 11.5" size="1.3 0.06 1.7" turn="20" color="#5a8fd0"/>
  <node name="solid_tome" shape="box" at="4.6 0.13 11.5" size="1.18 0.2 1.58" turn="20" color="#f6e7c8"/>
  <node name="solid_tome" shape="box" at="4.6 0.26 11.5" size="1.3 0.06 1.7" turn="20" color="#5a8fd0"/>
  <node name="solid_tome" shape="box" at="4.6 0.32 11.5" size="1.3 0.06 1.7" turn="43" color="#5a8fd0"/>
  <node name="solid_tome" shape="box" at="4.6 0.45 11.5" size="1.18 0.2 1.58" turn="43" color="#f6e7c8"/>
  <node name="solid_tome" shape="box" at="4.6 0.58 11.5" size="1.3 0.06 1.7" turn="43" color="#5a8fd0"/>
  <node name="solid_tome" shape="box" at="5.8 0 13.4" size="1.3 0.06 1.7" turn="-30" color="#8a6cc0"/>
  <node name="solid_tome" shape="box" at="5.8 0.13 13.4" size="1.18 0.2 1.58" turn="-30" color="#f6e7c8"/>
  <node name="solid_tome" shape="box" at="5.8 0.26 13.4" size="1.3 0.06 1.7" turn="-30" color="#8a6cc0"/>
  <node name="solid_tome" shape="box" at="-3.6 -0.03 22" size="1.3 0.06 1.7" turn="40" color="#4fa8a0"/>
  <node name="solid_tome" shape="box" at="-3.6 0.1 22" size="1.18 0.2 1.58" turn="40" color="#f6e7c8"/>
  <node name="solid_tome" shape="box" at="-3.6 0.23 22" size="1.3 0.06 1.7" turn="40" color="#4fa8a0"/>
  <node name="prop_statue_square" at="11 -0.5 7" turn="230"/>
  <node name="prop_rubble" at="8.8 -0.5 8.6"/>
  <node name="prop_bush" at="9.4 -0.5 5"/>
  <node name="prop_fern" at="7 -0.03 14.6"/>
  <node name="prop_fern" at="-7 -0.03 14.8"/>
  <node name="prop_bush" at="-6.8 -0.03 5"/>
  <node name="prop_flower_violet" at="-5.6 -0.03 4.6"/>
  <node name="prop_flower_white" at="-7 -0.03 6.6"/>
  <node name="prop_pillar_broken" at="13 6.6 18.4" turn="30"/>
  <node name="prop_bush" at="8 5.5 17.8"/>
  <node name="forest_pine" at="-13 4.8 18.6" scale="0.8"/>
  <node name="prop_bush" at="-6 5.5 17.8"/>
  <node name="prop_tower_square" at="4.2 5.4 36.6" turn="180" scale="0.7"/>
  <node name="prop_pillar" at="-5.4 5.4 35.6"/>
  <node name="prop_pillar_broken" at="-2 5.4 36.4"/>
  <node name="prop_fern" at="3.8 -0.06 24"/>
  <node name="prop_fern" at="-3.1 0 0"/>
</level>
