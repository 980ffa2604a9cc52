<!-- A field is the ceiling over a spring, and becomes the floor to the seed if it shuts while Xylos is above it. -->
<level version="1" title="puzzle.glass_floor" echoes="1" difficulty="2" theme="ruins">
  <hint>hint.glass_floor.1</hint>
  <hint>hint.glass_floor.2</hint>
  <script file="17-glass-floor.lua"/>

  <node name="playerstart" at="0 0 0"/>
  <node name="energyspawn_50" at="2.4 0.8 0.6"/>
  <node name="trigger_arrive" at="0 2 1" size="10 4 6"/>
  <node name="button_1_ff_glass_1" at="-6 0 7"/>
  <node name="spring_12" at="0 0.25 14"/>
  <node name="forcefield_glass" at="0 4.8 21" size="6 0.4 22"/>
  <node name="book" at="0 5.9 34.5"/>

  <!-- The nave ends far short of the gallery, and no bounce reaches that. -->
  <node name="porch" shape="box" at="0 -5.5 0.1" size="8 11 7.8" color="#62b58a" trim="#8d9dbb"/>
  <node name="court" shape="box" at="-1.25 -5.03 6.75" size="14.5 10 6.5" color="#74c08e" trim="#7f8fb2"/>
  <node name="nave" shape="box" at="0 -5.06 14.5" size="12 10 10" color="#b8c2d8" trim="#7f8fb2"/>
  <node name="gallery" shape="box" at="0 -3.02 36" size="12 15.95 8" color="#62b58a" trim="#8d9dbb"/>
  <node name="stacks" shape="box" at="0 1 42" size="16 18 4" color="#57a888" trim="#9aa9c4"/>
  <node name="aisle" shape="box" at="9 -5.2 12" size="6 9 8" color="#57a888" trim="#9aa9c4"/>
  <node name="aisle_fallen" shape="box" at="-9.5 -6.2 14.5" size="7 10 7" color="#62b58a" trim="#8d9dbb"/>
  <node name="buttress" shape="box" at="8.5 -3 38" size="5 12 8" color="#74c08e" trim="#7f8fb2"/>
  <node name="decor_shelves" shape="box" at="0 7.55 39.7" size="7 4.5 0.16" color="#56609a">
    <node name="decor_board" shape="box" at="0 -2.25 -0.12" size="7.2 0.16 0.45" color="#c9d2e2"/>
    <node name="decor_board" shape="box" at="0 -0.75 -0.12" size="7.2 0.16 0.45" color="#c9d2e2"/>
    <node name="decor_board" shape="box" at="0 0.75 -0.12" size="7.2 0.16 0.45" color="#c9d2e2"/>
    <node name="decor_board" shape="box" at="0 2.25 -0.12" size="7.2 0.16 0.45" color="#c9d2e2"/>
    <node name="decor_book" shape="box" at="-2.98 -1.65 -0.14" size="0.71 1.05 0.3" color="#d08a68"/>
    <node name="decor_book" shape="box" at="-1.85 -1.65 -0.14" size="0.56 1.05 0.3" color="#5a8fd0"/>
    <node name="decor_book" shape="box" at="-0.8 -1.72 -0.14" size="0.56 0.9 0.3" color="#4fa8a0"/>
    <node name="decor_book" shape="box" at="-0.12 -1.57 -0.14" size="0.71 1.2 0.3" color="#e0b050"/>
    <node name="decor_book" shape="box" at="0.48 -1.57 -0.14" size="0.41 1.2 0.3" color="#d08a68"/>
    <node name="decor_book" shape="box" at="1.08 -1.72 -0.14" size="0.71 0.9 0.3" color="#5a8fd0"/>
    <node name="decor_book" shape="box" at="1.83 -1.65 -0.14" size="0.71 1.05 0.3" color="#e8dcc0"/>
    <node name="decor_book" shape="box" at="2.88 -1.65 -0.14" size="0.41 1.05 0.3" color="#e0b050"/>
    <node name="decor_book" shape="box" at="-1.02 -0.22 -0.14" size="0.41 0.9 0.3" color="#5a8fd0"/>
    <node name="decor_book" shape="box" at="-0.5 -0.22 -0.14" size="0.56 0.9 0.3" color="#d08a68"/>
    <node name="decor_book" shape="box" at="0.1 -0.07 -0.14" size="0.56 1.2 0.3" color="#4fa8a0"/>
    <node name="decor_book" shape="box" at="0.7 -0.15 -0.14" size="0.56 1.05 0.3" color="#e0b050"/>
    <node name="decor_book" shape="box" at="1.38 -0.15 -0.14" size="0.71 1.05 0.3" color="#e8dcc0"/>
    <node name="decor_book" shape="box" at="1.98 -0.07 -0.14" size="0.41 1.2 0.3" color="#d08a68"/>
    <node name="decor_book" shape="box" at="2.88 -0.15 -0.14" size="0.41 1.05 0.3" color="#8a6cc0"/>
    <node name="decor_book" shape="box" at="-3.05 1.28 -0.14" size="0.56 0.9 0.3" color="#d08a68"/>
    <node name="decor_book" shape="box" at="-2.52 1.35 -0.14" size="0.41 1.05 0.3" color="#e0b050"/>
    <node name="decor_book" shape="box" at="-2.07 1.28 -0.14" size="0.41 0.9 0.3" color="#d08a68"/>
    <node name="decor_book" shape="box" at="-1.02 1.43 -0.14" size="0.41 1.2 0.3" color="#5a8fd0"/>
    <node name="decor_book" shape="box" at="-0.43 1.35 -0.14" size="0.71 1.05 0.3" color="#8a6cc0"/>
    <node name="decor_book" shape="box" at="0.17 1.35 -0.14" size="0.41 1.05 0.3" color="#4fa8a0"/>
    <node name="decor_book" shape="box" at="0.77 1.28 -0.14" size="0.71 0.9 0.3" color="#e0b050"/>
    <node name="decor_book" shape="box" at="2.2 1.43 -0.14" size="0.56 1.2 0.3" color="#d08a68"/>
    <node name="decor_book" shape="box" at="2.8 1.43 -0.14" size="0.56 1.2 0.3" color="#5a8fd0"/>
  </node>
  <node name="decor_shelves" shape="box" at="0 2.1 31.7" size="6 3 0.16" color="#56609a">
    <node name="decor_board" shape="box" at="0 -1.5 -0.12" size="6.2 0.16 0.45" color="#c9d2e2"/>
    <node name="decor_board" shape="box" at="0 0 -0.12" size="6.2 0.16 0.45" color="#c9d2e2"/>
    <node name="decor_board" shape="box" at="0 1.5 -0.12" size="6.2 0.16 0.45" color="#c9d2e2"/>
    <node name="decor_book" shape="box" at="-2.55 -0.82 -0.14" size="0.56 1.2 0.3" color="#8a6cc0"/>
    <node name="decor_book" shape="box" at="-1.88 -0.9 -0.14" size="0.71 1.05 0.3" color="#d08a68"/>
    <node name="decor_book" shape="box" at="-0.83 -0.82 -0.14" size="0.41 1.2 0.3" color="#5a8fd0"/>
    <node name="decor_book" shape="box" at="-0.38 -0.9 -0.14" size="0.41 1.05 0.3" color="#e0b050"/>
    <node name="decor_book" shape="box" at="0.15 -0.9 -0.14" size="0.56 1.05 0.3" color="#8a6cc0"/>
    <node name="decor_book" shape="box" at="0.75 -0.9 -0.14" size="0.56 1.05 0.3" color="#5a8fd0"/>
    <node name="decor_book" shape="box" at="1.27 -0.9 -0.14" size="0.41 1.05 0.3" color="#e0b050"/>
    <node name="decor_book" shape="box" at="1.87 -0.9 -0.14" size="0.71 1.05 0.3" color="#d08a68"/>
    <node name="decor_book" shape="box" at="-2.62 0.53 -0.14" size="0.41 0.9 0.3" color="#4fa8a0"/>
    <node name="decor_book" shape="box" at="-2.02 0.68 -0.14" size="0.71 1.2 0.3" color="#8a6cc0"/>
    <node name="decor_book" shape="box" at="-1.42 0.68 -0.14" size="0.41 1.2 0.3" color="#e8dcc0"/>
    <node name="decor_book" shape="box" at="-0.82 0.53 -0.14" size="0.71 0.9 0.3" color="#e0b050"/>
    <node name="decor_book" shape="box" at="-0.15 0.68 -0.14" size="0.56 1.2 0.3" color="#d08a68"/>
    <node name="decor_book" shape="box" at="0.38 0.6 -0.14" size="0.41 1.05 0.3" color="#8a6cc0"/>
    <node name="decor_book" shape="box" at="1.58 0.53 -0.14" size="0.41 0.9 0.3" color="#4fa8a0"/>
    <node name="decor_book" shape="box" at="2.1 0.53 -0.14" size="0.56 0.9 0.3" color="#e0b050"/>
  </node>

  <!-- The pillars that held the skylight. -->
  <node name="prop_pillar" at="-3.9 -0.06 10.9" scale="1.3"/>
  <node name="prop_pillar" at="-3.9 -0.06 18.4" scale="1.3"/>
  <node name="prop_pillar" at="3.9 -0.06 10.9" scale="1.3"/>
  <node name="prop_pillar" at="3.9 -0.06 18.4" scale="1.3"/>
  <node name="prop_pillar" at="4.6 4.95 33.4"/>
  <node name="prop_pillar" at="-4.6 4.95 33.4"/>
  <node name="prop_statue_square" at="-4.4 4.95 38" turn="160" scale="0.8"/>
  <node name="prop_rubble" at="4 4.95 37.6"/>
  <node name="forest_pine" at="8.6 3 38"/>
  <node name="prop_bush" at="8.4 3 35.4"/>
  <node name="prop_pillar_broken" at="-10.4 -1.2 15.4" turn="40"/>
  <node name="prop_rubble" at="-8.4 -1.2 13"/>
  <node name="prop_fern" at="-11.4 -1.2 12.6"/>
  <node name="prop_bush" at="-8 -1.2 16.8"/>
  <node name="prop_rubble" at="9 -0.7 13.6" turn="50"/>
  <node name="prop_bush" at="10.4 -0.7 11"/>
  <node name="prop_fern" at="8 -0.7 9.6"/>
  <node name="prop_flower_violet" at="7.4 -0.7 11"/>
  <node name="prop_fern" at="4.8 -0.03 5"/>
  <node name="prop_flower_white" at="4.6 -0.03 6.6"/>
  <node name="prop_bush" at="-5 10 42"/>
  <node name="prop_wall_ruined" at="3 10 42"/>
  <node name="decor_flag" shape="box" at="0 -0.11 2.4" size="1.8 0.3 1.8" turn="-1" color="#b8c2d8"/>
  <node name="decor_flag" shape="box" at="0.6 -0.14 4.8" size="1.6 0.3 1.6" turn="2" color="#aab6cf"/>
  <node name="decor_flag" shape="box" at="-0.5 -0.14 7" size="1.6 0.3 1.6" turn="-5" color="#aab6cf"/>
  <node name="decor_flag" shape="box" at="-3 -0.14 6.6" size="1.4 0.3 1.4" turn="-4" color="#c9d2e2"/>
  <node name="decor_flag" shape="box" at="0.4 -0.14 8.8" size="1.4 0.3 1.4" turn="6" color="#b8c2d8"/>
  <node name="solid_spring_slab" shape="box" at="0 0.05 14" size="3 0.4 3" color="#56609a"/>
  <node name="solid_tome" shape="box" at="4.2 0 8.2" size="1.3 0.06 1.7" turn="25" color="#e0b050"/>
  <node name="solid_tome" shape="box" at="4.2 0.13 8.2" size="1.18 0.2 1.58" turn="25" color="#f6e7c8"/>
  <node name="solid_tome" shape="box" at="4.2 0.26 8.2" size="1.3 0.06 1.7" turn="25" color="#e0b050"/>
  <node name="solid_tome" shape="box" at="-4.6 -0.03 14.6" size="1.3 0.06 1.7" turn="-15" color="#8a6cc0"/>
  <node name="solid_tome" shape="box" at="-4.6 0.1 14.6" size="1.18 0.2 1.58" turn="-15" color="#f6e7c8"/>
  <node name="solid_tome" shape="box" at="-4.6 0.23 14.6" size="1.3 0.06 1.7" turn="-15" color="#8a6cc0"/>
  <node name="solid_tome" shape="box" at="-4.6 0.29 14.6" size="1.3 0.06 1.7" turn="8" color="#e0b050"/>
  <node name="solid_tome" shape="box" at="-4.6 0.42 14.6" size="1.18 0.2 1.58" turn="8" color="#f6e7c8"/>
  <node name="solid_tome" shape="box" at="-4.6 0.55 14.6" size="1.3 0.06 1.7" turn="8" color="#e0b050"/>
</level>
