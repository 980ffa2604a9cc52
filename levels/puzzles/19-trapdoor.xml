<!-- The gate's button lies among spikes under the bridge, so the crate is parked above it and the bridge let go. -->
<level version="1" title="puzzle.trapdoor" echoes="1" difficulty="3" theme="ruins">
  <hint>hint.trapdoor.1</hint>
  <hint>hint.trapdoor.2</hint>
  <script file="19-trapdoor.lua"/>

  <node name="playerstart" at="0 0 0"/>
  <node name="energyspawn_50" at="2.4 0.8 0.6"/>
  <node name="trigger_arrive" at="0 2 1" size="10 4 6"/>
  <node name="crate" at="3.6 -2.6 10.4"/>
  <node name="button_1_br_way_1" at="-5.5 -2.6 10"/>
  <node name="bridge_way" at="0 -2.85 19.5" size="2.4 0.5 15"/>
  <node name="button_1_ff_gate_1" at="0 -5 19.5"/>
  <node name="forcefield_gate" at="0 -0.1 32" size="5 5 0.4"/>
  <node name="book" at="0 -1.4 37"/>

  <!-- The spike in the middle leaves no room for a foot on the button. -->
  <node name="hazard" at="0 -4.85 19.5" size="0.3 0.3 0.3"/>
  <node name="hazard" at="0 -4.9 15.38" size="8 0.2 6.75"/>
  <node name="hazard" at="0 -4.9 23.62" size="8 0.2 6.75"/>
  <node name="hazard" at="-2.38 -4.9 19.5" size="3.25 0.2 1.5"/>
  <node name="hazard" at="2.38 -4.9 19.5" size="3.25 0.2 1.5"/>

  <node name="porch" shape="box" at="0 -5.5 -1.3" size="8 11 5" color="#74c08e" trim="#7f8fb2"/>
  <node name="solid_stair" shape="box" at="0 -1.51 1.48" size="5 2.38 0.55" color="#c9d2e2"/>
  <node name="solid_stair" shape="box" at="0 -1.68 2.02" size="5 2.05 0.55" color="#aab6cf"/>
  <node name="solid_stair" shape="box" at="0 -1.84 2.58" size="5 1.73 0.55" color="#c9d2e2"/>
  <node name="solid_stair" shape="box" at="0 -2 3.12" size="5 1.4 0.55" color="#aab6cf"/>
  <node name="solid_stair" shape="box" at="0 -2.16 3.68" size="5 1.08 0.55" color="#c9d2e2"/>
  <node name="solid_stair" shape="box" at="0 -2.33 4.22" size="5 0.75 0.55" color="#aab6cf"/>
  <node name="solid_stair" shape="box" at="0 -2.49 4.78" size="5 0.43 0.55" color="#c9d2e2"/>
  <node name="court" shape="box" at="-0.5 -7.1 6.5" size="15 9 11" color="#62b58a" trim="#8d9dbb"/>
  <node name="cellar" shape="box" at="0 -9 19.5" size="8 8 15.4" color="#b8c2d8" trim="#7f8fb2"/>
  <node name="landing" shape="box" at="0 -6.6 29.75" size="8 8 5.5" color="#74c08e" trim="#7f8fb2"/>
  <node name="vault" shape="box" at="0 -7.63 36.75" size="9 10 8.5" color="#b8c2d8" trim="#7f8fb2"/>
  <node name="solid_plinth" shape="box" at="0 -2.5 37" size="2.6 0.4 2.6" color="#c9d2e2"/>

  <!-- The wall of the vault reaches too far for a jump round it. -->
  <node name="vault_wall" shape="box" at="-7 -4.3 32.5" size="9 13.4 3" color="#57a888" trim="#9aa9c4"/>
  <node name="solid_jamb" shape="box" at="-2.8 -0.15 31.05" size="1 5.1 1.1" color="#c9d2e2"/>
  <node name="vault_wall" shape="box" at="7 -4.3 32.5" size="9 13.4 3" color="#57a888" trim="#9aa9c4"/>
  <node name="solid_jamb" shape="box" at="2.8 -0.15 31.05" size="1 5.1 1.1" color="#c9d2e2"/>
  <node name="solid_lintel" shape="box" at="0 2.85 31.95" size="7.8 0.9 3.3" color="#c9d2e2"/>
  <node name="solid_back" shape="box" at="0 -0.15 40.5" size="9 5.1 1" color="#aab6cf"/>
  <node name="decor_shelves" shape="box" at="0 -0.05 39.95" size="6 4.5 0.16" color="#56609a">
    <node name="decor_board" shape="box" at="0 -2.25 -0.12" size="6.2 0.16 0.45" color="#c9d2e2"/>
    <node name="decor_board" shape="box" at="0 -0.75 -0.12" size="6.2 0.16 0.45" color="#c9d2e2"/>
    <node name="decor_board" shape="box" at="0 0.75 -0.12" size="6.2 0.16 0.45" color="#c9d2e2"/>
    <node name="decor_board" shape="box" at="0 2.25 -0.12" size="6.2 0.16 0.45" color="#c9d2e2"/>
    <node name="decor_book" shape="box" at="-2.48 -1.72 -0.14" size="0.71 0.9 0.3" color="#8a6cc0"/>
    <node name="decor_book" shape="box" at="-1.88 -1.72 -0.14" size="0.41 0.9 0.3" color="#4fa8a0"/>
    <node name="decor_book" shape="box" at="-1.43 -1.72 -0.14" size="0.41 0.9 0.3" color="#8a6cc0"/>
    <node name="decor_book" shape="box" at="-0.98 -1.57 -0.14" size="0.41 1.2 0.3" color="#d08a68"/>
    <node name="decor_book" shape="box" at="-0.45 -1.65 -0.14" size="0.56 1.05 0.3" color="#e0b050"/>
    <node name="decor_book" shape="box" at="0.15 -1.65 -0.14" size="0.56 1.05 0.3" color="#5a8fd0"/>
    <node name="decor_book" shape="box" at="2.1 -1.65 -0.14" size="0.56 1.05 0.3" color="#4fa8a0"/>
    <node name="decor_book" shape="box" at="2.62 -1.65 -0.14" size="0.41 1.05 0.3" color="#5a8fd0"/>
    <node name="decor_book" shape="box" at="-1.88 -0.22 -0.14" size="0.71 0.9 0.3" color="#8a6cc0"/>
    <node name="decor_book" shape="box" at="-1.12 -0.07 -0.14" size="0.71 1.2 0.3" color="#4fa8a0"/>
    <node name="decor_book" shape="box" at="-0.53 -0.07 -0.14" size="0.41 1.2 0.3" color="#e0b050"/>
    <node name="decor_book" shape="box" at="1.35 -0.15 -0.14" size="0.56 1.05 0.3" color="#5a8fd0"/>
    <node name="decor_book" shape="box" at="1.88 -0.07 -0.14" size="0.41 1.2 0.3" color="#8a6cc0"/>
    <node name="decor_book" shape="box" at="2.4 -0.15 -0.14" size="0.56 1.05 0.3" color="#d08a68"/>
    <node name="decor_book" shape="box" at="-2.62 1.28 -0.14" size="0.41 0.9 0.3" color="#e0b050"/>
    <node name="decor_book" shape="box" at="-2.1 1.28 -0.14" size="0.56 0.9 0.3" color="#8a6cc0"/>
    <node name="decor_book" shape="box" at="-1.5 1.35 -0.14" size="0.56 1.05 0.3" color="#d08a68"/>
    <node name="decor_book" shape="box" at="-0.97 1.28 -0.14" size="0.41 0.9 0.3" color="#e8dcc0"/>
    <node name="decor_book" shape="box" at="-0.52 1.43 -0.14" size="0.41 1.2 0.3" color="#d08a68"/>
    <node name="decor_book" shape="box" at="0.08 1.35 -0.14" size="0.71 1.05 0.3" color="#4fa8a0"/>
    <node name="decor_book" shape="box" at="0.75 1.28 -0.14" size="0.56 0.9 0.3" color="#5a8fd0"/>
    <node name="decor_book" shape="box" at="1.28 1.35 -0.14" size="0.41 1.05 0.3" color="#d08a68"/>
    <node name="decor_book" shape="box" at="1.88 1.35 -0.14" size="0.71 1.05 0.3" color="#4fa8a0"/>
  </node>

  <!-- Two pillars mark the spot. Their tops are out of reach. -->
  <node name="solid_pillar" shape="box" at="-3.4 -1.9 19.5" size="1 6.2 1" color="#aab6cf"/>
  <node name="solid_capital" shape="box" at="-3.4 1.45 19.5" size="1.4 0.5 1.4" color="#c9d2e2"/>
  <node name="solid_pillar" shape="box" at="3.4 -1.9 19.5" size="1 6.2 1" color="#aab6cf"/>
  <node name="solid_capital" shape="box" at="3.4 1.45 19.5" size="1.4 0.5 1.4" color="#c9d2e2"/>
  <node name="decor_beam" shape="box" at="0 1.45 19.5" size="5.4 0.4 0.6" color="#b8c2d8"/>
  <node name="decor_cord" shape="box" at="0 0.85 19.5" size="0.08 0.8 0.08" color="#f6e7c8"/>
  <node name="decor_plumb" shape="box" at="0 0.3 19.5" size="0.45 0.45 0.45" color="#e0b050"/>

  <node name="decor_flag" shape="box" at="0 -2.71 7.4" size="1.8 0.3 1.8" turn="3" color="#aab6cf"/>
  <node name="decor_flag" shape="box" at="-2.8 -2.71 8.6" size="1.4 0.3 1.4" turn="-4" color="#b8c2d8"/>
  <node name="decor_flag" shape="box" at="0 -2.71 10.4" size="1.6 0.3 1.6" turn="-5" color="#c9d2e2"/>
  <node name="decor_flag" shape="box" at="0 -2.71 29" size="1.8 0.3 1.8" turn="3" color="#b8c2d8"/>
  <node name="solid_tome" shape="box" at="5 -2.57 6" size="1.3 0.06 1.7" turn="15" color="#8a6cc0"/>
  <node name="solid_tome" shape="box" at="5 -2.44 6" size="1.18 0.2 1.58" turn="15" color="#f6e7c8"/>
  <node name="solid_tome" shape="box" at="5 -2.31 6" size="1.3 0.06 1.7" turn="15" color="#8a6cc0"/>
  <node name="solid_tome" shape="box" at="5 -2.25 6" size="1.3 0.06 1.7" turn="38" color="#4fa8a0"/>
  <node name="solid_tome" shape="box" at="5 -2.12 6" size="1.18 0.2 1.58" turn="38" color="#f6e7c8"/>
  <node name="solid_tome" shape="box" at="5 -1.99 6" size="1.3 0.06 1.7" turn="38" color="#4fa8a0"/>
  <node name="solid_tome" shape="box" at="-3 -2.6 35.4" size="1.3 0.06 1.7" turn="30" color="#8a6cc0"/>
  <node name="solid_tome" shape="box" at="-3 -2.47 35.4" size="1.18 0.2 1.58" turn="30" color="#f6e7c8"/>
  <node name="solid_tome" shape="box" at="-3 -2.34 35.4" size="1.3 0.06 1.7" turn="30" color="#8a6cc0"/>
  <node name="solid_tome" shape="box" at="-3 -2.28 35.4" size="1.3 0.06 1.7" turn="53" color="#5a8fd0"/>
  <node name="solid_tome" shape="box" at="-3 -2.15 35.4" size="1.18 0.2 1.58" turn="53" color="#f6e7c8"/>
  <node name="solid_tome" shape="box" at="-3 -2.02 35.4" size="1.3 0.06 1.7" turn="53" color="#5a8fd0"/>
  <node name="solid_tome" shape="box" at="-3 -1.96 35.4" size="1.3 0.06 1.7" turn="76" color="#e0b050"/>
  <node name="solid_tome" shape="box" at="-3 -1.83 35.4" size="1.18 0.2 1.58" turn="76" color="#f6e7c8"/>
  <node name="solid_tome" shape="box" at="-3 -1.7 35.4" size="1.3 0.06 1.7" turn="76" color="#e0b050"/>
  <node name="prop_statue_square" at="6 2.4 32.5" turn="180" scale="0.9"/>
  <node name="prop_statue_square" at="-6 2.4 32.5" turn="180" scale="0.9"/>
  <node name="prop_bush" at="9.4 2.4 32.2"/>
  <node name="forest_pine" at="-9.8 2.4 32.6" scale="0.7"/>
  <node name="prop_rubble" at="5.4 -2.6 3.4"/>
  <node name="prop_bush" at="5.8 -2.6 8.8" scale="0.8"/>
  <node name="prop_fern" at="5.8 -2.6 10.8"/>
  <node name="prop_bush" at="-6.4 -2.6 3.2"/>
  <node name="prop_fern" at="-7 -2.6 7"/>
  <node name="prop_flower_violet" at="-6.4 -2.6 5.4"/>
  <node name="prop_flower_white" at="-4.6 -2.6 3.4"/>
  <node name="prop_fern" at="3.2 -2.6 28.6"/>
  <node name="prop_fern" at="-3.1 0 -0.6"/>
</level>
