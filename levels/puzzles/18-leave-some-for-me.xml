<!-- Two selves must cross the same crumbling stones at different times, so the first must skip those that the second needs. -->
<level version="1" title="puzzle.leave_some_for_me" echoes="1" difficulty="3" theme="ruins">
  <hint>hint.leave_some_for_me.1</hint>
  <hint>hint.leave_some_for_me.2</hint>
  <script file="18-leave-some-for-me.lua"/>

  <node name="playerstart" at="0 0 0"/>
  <node name="energyspawn_50" at="2.4 0.8 0.6"/>
  <node name="trigger_arrive" at="0 2 1" size="10 4 6"/>
  <node name="crumble" at="-0.7 -0.3 13.3" size="3.6 0.6 2.45"/>
  <node name="crumble" at="0.7 -0.3 16.2" size="3.6 0.6 2.45"/>
  <node name="crumble" at="-0.7 -0.3 19.1" size="3.6 0.6 2.45"/>
  <node name="button_1_ff_store_1" at="3.6 0 25.5"/>
  <node name="forcefield_store" at="-6 1.6 6.2" size="3.6 3.2 0.3"/>
  <node name="crate" at="-6 0 8.3"/>
  <node name="book" at="-1 3.4 31.5"/>

  <node name="porch" shape="box" at="0 -5.5 0.1" size="8 11 7.8" color="#57a888" trim="#9aa9c4"/>
  <node name="near_court" shape="box" at="-2 -4.03 7.25" size="14 8 9.5" color="#74c08e" trim="#7f8fb2"/>
  <node name="far_court" shape="box" at="0 -5.03 27.7" size="12 10 14.6" color="#62b58a" trim="#8d9dbb"/>
  <node name="corner" shape="box" at="7.5 -5 6.5" size="5 9 5" color="#62b58a" trim="#8d9dbb"/>
  <node name="tower_foot" shape="box" at="-9.5 -2.5 32" size="7 15 8" color="#57a888" trim="#9aa9c4"/>
  <node name="back" shape="box" at="2 -3.8 37.5" size="14 14.4 5" color="#74c08e" trim="#7f8fb2"/>

  <!-- The store room. -->
  <node name="solid_store_wall" shape="box" at="-8.1 1.55 8.3" size="0.6 3.3 4.6" color="#aab6cf"/>
  <node name="solid_store_wall" shape="box" at="-3.9 1.55 8.3" size="0.6 3.3 4.6" color="#aab6cf"/>
  <node name="solid_store_back" shape="box" at="-6 1.55 10.3" size="3.6 3.3 0.6" color="#b8c2d8"/>
  <node name="solid_store_roof" shape="box" at="-6 3.45 8.3" size="5.4 0.5 5.2" color="#c9d2e2"/>
  <node name="solid_store_roof" shape="box" at="-6 3.95 8.3" size="3.6 0.5 3.4" color="#56609a"/>
  <node name="decor_shelves" shape="box" at="-6 1.6 9.95" size="3.3 2.8 0.16" color="#56609a">
    <node name="decor_board" shape="box" at="0 -1.4 -0.12" size="3.5 0.16 0.45" color="#c9d2e2"/>
    <node name="decor_board" shape="box" at="0 0 -0.12" size="3.5 0.16 0.45" color="#c9d2e2"/>
    <node name="decor_board" shape="box" at="0 1.4 -0.12" size="3.5 0.16 0.45" color="#c9d2e2"/>
    <node name="decor_book" shape="box" at="-1.27 -0.76 -0.14" size="0.41 1.12 0.3" color="#5a8fd0"/>
    <node name="decor_book" shape="box" at="-0.38 -0.76 -0.14" size="0.41 1.12 0.3" color="#d08a68"/>
    <node name="decor_book" shape="box" at="0.22 -0.76 -0.14" size="0.71 1.12 0.3" color="#8a6cc0"/>
    <node name="decor_book" shape="box" at="-1.27 0.57 -0.14" size="0.41 0.98 0.3" color="#d08a68"/>
    <node name="decor_book" shape="box" at="1.12 0.57 -0.14" size="0.71 0.98 0.3" color="#e0b050"/>
  </node>

  <!-- The reading desk is just too high for a jump. -->
  <node name="solid_dais" shape="box" at="-1 1.07 32" size="6 2.4 6" color="#aab6cf"/>
  <node name="solid_dais_top" shape="box" at="-1 2.37 32" size="6 0.2 6" color="#c9d2e2"/>
  <node name="decor_shelves" shape="box" at="-1 1.1 28.95" size="5 1.6 0.16" color="#56609a">
    <node name="decor_board" shape="box" at="0 -0.8 -0.12" size="5.2 0.16 0.45" color="#c9d2e2"/>
    <node name="decor_board" shape="box" at="0 0.8 -0.12" size="5.2 0.16 0.45" color="#c9d2e2"/>
    <node name="decor_book" shape="box" at="-2.12 -0.24 -0.14" size="0.41 0.96 0.3" color="#e0b050"/>
    <node name="decor_book" shape="box" at="-1.53 -0.08 -0.14" size="0.71 1.28 0.3" color="#4fa8a0"/>
    <node name="decor_book" shape="box" at="-0.78 -0.16 -0.14" size="0.71 1.12 0.3" color="#e8dcc0"/>
    <node name="decor_book" shape="box" at="-0.03 -0.16 -0.14" size="0.71 1.12 0.3" color="#e0b050"/>
    <node name="decor_book" shape="box" at="0.65 -0.16 -0.14" size="0.56 1.12 0.3" color="#8a6cc0"/>
    <node name="decor_book" shape="box" at="1.25 -0.24 -0.14" size="0.56 0.96 0.3" color="#e0b050"/>
  </node>

  <node name="decor_flag" shape="box" at="0 -0.11 2" size="1.8 0.3 1.8" turn="-8" color="#b8c2d8"/>
  <node name="decor_flag" shape="box" at="0.5 -0.14 4.6" size="1.8 0.3 1.8" turn="-5" color="#c9d2e2"/>
  <node name="decor_flag" shape="box" at="-0.4 -0.14 7" size="1.8 0.3 1.8" turn="-4" color="#aab6cf"/>
  <node name="decor_flag" shape="box" at="0.3 -0.14 10.4" size="1.8 0.3 1.8" color="#aab6cf"/>
  <node name="decor_flag" shape="box" at="-2.8 -0.14 4.2" size="1.4 0.3 1.4" turn="4" color="#aab6cf"/>
  <node name="decor_flag" shape="box" at="-5.6 -0.14 4.4" size="1.8 0.3 1.8" turn="-4" color="#c9d2e2"/>
  <node name="decor_flag" shape="box" at="0 -0.14 22" size="1.8 0.3 1.8" turn="3" color="#c9d2e2"/>
  <node name="decor_flag" shape="box" at="-0.9 -0.14 24.2" size="1.8 0.3 1.8" turn="-4" color="#c9d2e2"/>
  <node name="decor_flag" shape="box" at="-1 -0.14 26.4" size="1.4 0.3 1.4" turn="-5" color="#c9d2e2"/>
  <node name="solid_tome" shape="box" at="3.4 0 7" size="1.3 0.06 1.7" turn="30" color="#d08a68"/>
  <node name="solid_tome" shape="box" at="3.4 0.13 7" size="1.18 0.2 1.58" turn="30" color="#f6e7c8"/>
  <node name="solid_tome" shape="box" at="3.4 0.26 7" size="1.3 0.06 1.7" turn="30" color="#d08a68"/>
  <node name="solid_tome" shape="box" at="3.4 0.32 7" size="1.3 0.06 1.7" turn="53" color="#5a8fd0"/>
  <node name="solid_tome" shape="box" at="3.4 0.45 7" size="1.18 0.2 1.58" turn="53" color="#f6e7c8"/>
  <node name="solid_tome" shape="box" at="3.4 0.58 7" size="1.3 0.06 1.7" turn="53" color="#5a8fd0"/>
  <node name="solid_tome" shape="box" at="-4.4 0 23" size="1.3 0.06 1.7" turn="-20" color="#5a8fd0"/>
  <node name="solid_tome" shape="box" at="-4.4 0.13 23" size="1.18 0.2 1.58" turn="-20" color="#f6e7c8"/>
  <node name="solid_tome" shape="box" at="-4.4 0.26 23" size="1.3 0.06 1.7" turn="-20" color="#5a8fd0"/>
  <node name="prop_tower_square" at="-9.6 5 32" turn="170" scale="0.8"/>
  <node name="prop_bush" at="-7.4 5 29"/>
  <node name="prop_arch_square" at="-1 3.4 36.6"/>
  <node name="prop_pillar" at="4 3.4 36.6"/>
  <node name="prop_pillar_broken" at="6.8 3.4 37.6" turn="20"/>
  <node name="prop_fern" at="5 -0.03 28.6"/>
  <node name="prop_bush" at="4.4 -0.03 33"/>
  <node name="prop_flower_violet" at="5 -0.03 22"/>
  <node name="prop_fern" at="-5 -0.03 26"/>
  <node name="prop_pillar_broken" at="7.8 -0.5 6.6" turn="70"/>
  <node name="prop_bush" at="7 -0.5 4.9" scale="0.8"/>
  <node name="prop_fern" at="4 -0.03 10.8"/>
  <node name="prop_flower_white" at="3.8 -0.03 5"/>
  <node name="prop_fern" at="-3.1 0 0"/>
</level>
