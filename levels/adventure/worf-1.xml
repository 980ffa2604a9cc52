<!-- Worf snatches his only plank away from whoever climbs a tower, until a self on each tower makes him jam its lever. -->
<level version="1" title="finale.larder" echoes="1" theme="castle">
  <hint>hint.larder.1</hint>
  <hint>hint.larder.2</hint>
  <script file="worf-1.lua"/>

  <node name="playerstart" at="0 0 0"/>
  <node name="energyspawn_50" at="2.2 0.8 1"/>
  <node name="elevator_start_plank" at="8 4 20.6" size="3 0.4 6.9" speed="9"/>
  <node name="elevator_stop_plank" at="-8 4 20.6"/>
  <node name="lever_1_el_plank_1" at="-2 4.2 25" turn="180"/>

  <node name="porch" shape="cylinder" at="0 -6 0.5" size="9 12 9" color="#9cc860" trim="#9a7fae"/>
  <node name="yard" shape="box" at="0 -6.01 8.5" size="23 11.98 10" color="#9cc860" trim="#9a7fae"/>
  <node name="brink" shape="box" at="0 -6 14.5" size="10 12 4.6" color="#9cc860" trim="#9a7fae"/>
  <node name="larder" shape="box" at="0 -3.9 27.6" size="20 16.2 6.8" color="#e2cba0" trim="#7d66a4"/>
  <node name="path_east_0" at="0 0 -3" width="2"/>
  <node name="path_east_1" at="0 0 5"/>
  <node name="path_east_2" at="6 0 9"/>
  <node name="path_west_0" at="0 0 5" width="2"/>
  <node name="path_west_1" at="-6.5 0 8.5"/>

  <!-- The towers. Each has a wall to wait behind, and a lookout box that begins above a jump from the ground. -->
  <node name="east" at="7 0 15">
    <node name="tower" shape="box" at="0 -3.9 0" size="5 16.2 4" color="#9cc860" trim="#e8bc84"/>
    <node name="trigger_climb_east" at="0.5 5.6 -2.2" size="8 4.8 8.6"/>
    <node name="plantspot_east" at="0.5 0 -3.6" turn="90"/>
    <node name="seedbush_east" at="-2.6 0 -3.4"/>
    <node name="solid_shelter" shape="box" at="-1.4 5.5 1.7" size="2.1 2.6 0.5" color="#8f76cc"/>
    <node name="decor_gable" shape="pyramid" at="-1.4 7.2 1.7" size="2.4 0.8 0.8" color="#f0b43c"/>
  </node>
  <node name="west" at="-7 0 15">
    <node name="tower" shape="box" at="0 -3.9 0" size="5 16.2 4" color="#9cc860" trim="#e8bc84"/>
    <node name="trigger_climb_west" at="-0.5 5.6 -2.2" size="8 4.8 8.6"/>
    <node name="plantspot_west" at="-0.5 0 -3.6" turn="90"/>
    <node name="seedbush_west" at="2.9 0 -3.4"/>
    <node name="solid_shelter" shape="box" at="1.4 5.5 1.7" size="2.1 2.6 0.5" color="#8f76cc"/>
    <node name="decor_gable" shape="pyramid" at="1.4 7.2 1.7" size="2.4 0.8 0.8" color="#f0b43c"/>
  </node>

  <!-- Everybody's harvest. The haystacks are cover. -->
  <node name="hoard" at="0 4.2 27">
    <node name="prop_haystack" at="4.4 0 -1.3"/>
    <node name="prop_haystack" at="-4.6 0 -1.3" turn="70"/>
    <node name="prop_stall" at="0 0 2.5" turn="180" scale="1.2"/>
    <node name="prop_banner" at="3.2 0 3" turn="180"/>
    <node name="prop_banner" at="-3.2 0 3" turn="180"/>
    <node name="prop_basket_fruit" at="6.4 0 -2" scale="1.3"/>
    <node name="prop_basket_fruit" at="5.4 0 2.6" scale="1.5"/>
    <node name="prop_basket_fruit" at="-5.6 0 2.8" scale="1.5"/>
    <node name="prop_sacks" at="7 0 2.8" scale="1.4"/>
    <node name="prop_sacks" at="-7.2 0 2.6" turn="100" scale="1.4"/>
    <node name="prop_lamp_triangle" at="9 0 3"/>
    <node name="prop_lamp_triangle" at="-9 0 3"/>
  </node>

  <!-- The garden that he picked bare. -->
  <node name="prop_crops_dry" at="5.6 0 5" turn="-10"/>
  <node name="prop_crops_dry" at="8.8 0 5.4" turn="-10"/>
  <node name="prop_basket_empty" at="3.8 0 4"/>
  <node name="prop_basket_empty" at="-3.3 0 2.2" turn="40"/>
  <node name="prop_wheelbarrow" at="-5.4 0 4.6" turn="60"/>
  <node name="prop_crops_dry" at="-8.6 0 5" turn="10"/>
  <node name="prop_bush" at="-10.4 0 7"/>
  <node name="prop_bush" at="10.4 0 12.4" scale="0.8"/>
  <node name="prop_flower_violet" at="-2.8 0 0.4"/>
  <node name="prop_fern" at="3.4 0 15.6"/>
  <node name="prop_fern" at="-3.6 0 14"/>
  <node name="prop_crops_dry" at="0 0 14"/>
  <node name="prop_crops_dry" at="0 0 15.6"/>
</level>
