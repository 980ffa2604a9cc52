<!-- Worf holds back a bridge with each hand, so it takes three selves on three blighted buttons to run him out of hands. -->
<level version="1" title="finale.machine" echoes="2" theme="castle">
  <hint>hint.machine.1</hint>
  <hint>hint.machine.2</hint>
  <script file="worf-3.lua"/>

  <node name="playerstart" at="0 0 0"/>
  <node name="energyspawn_50" at="2.8 0.8 -0.4"/>

  <node name="porch" shape="cylinder" at="0 -12 0.5" size="9 24 9" color="#8fb872" trim="#9a7fae"/>
  <node name="yard" shape="box" at="0 -12.02 6.2" size="14 24 6" color="#8fb872" trim="#9a7fae"/>
  <node name="wing" shape="cylinder" at="7 -12.01 8.4" size="9 24 9" color="#8fb872" trim="#9a7fae"/>
  <node name="wing" shape="cylinder" at="-7 -12.01 8.4" size="9 24 9" color="#8fb872" trim="#9a7fae"/>
  <node name="pinnacle" shape="cylinder" at="0 -12 23" size="6 24 6" color="#e2cba0" trim="#7d66a4"/>
  <node name="summit" shape="cylinder" at="0 -10.25 36" size="16 27.5 16" color="#8fb872" trim="#e8bc84"/>
  <node name="shoulder" shape="cylinder" at="10 -12 33" size="9 24 9" color="#8fb872" trim="#9a7fae"/>
  <node name="shoulder" shape="cylinder" at="-10 -12 33" size="9 24 9" color="#8fb872" trim="#9a7fae"/>
  <node name="path_mid_0" at="0 0 -3" width="2"/>
  <node name="path_mid_1" at="0 0 7"/>
  <node name="path_east_0" at="0 0 3.5" width="1.8"/>
  <node name="path_east_1" at="8 0 11"/>
  <node name="path_west_0" at="0 0 3.5" width="1.8"/>
  <node name="path_west_1" at="-8 0 11"/>

  <!-- Three spokes from Worf's pinnacle. Each button is just out of his range, and each pillar is cover. -->
  <node name="east" at="0 0 23" turn="135">
    <node name="bastion" shape="cylinder" at="0 -11.99 13.4" size="6.4 24 6.4" color="#e2cba0" trim="#7d66a4"/>
    <node name="button_1_br_east_1" at="0 0.01 13.2"/>
    <node name="blight" at="0 0.8 13.2" size="3.2 1.6 3.2" unless="worf3"/>
    <node name="trigger_mist" at="0 1 13.2" size="7 2 7"/>
    <node name="bridge_east" at="0 -0.18 6.6" size="2.8 0.4 7.6"/>
    <node name="lever_1_br_east_0" at="0 0 2.3" unless="worf3"/>
    <node name="prop_pillar" at="-2.1 0 12" scale="0.75"/>
  </node>
  <node name="middle" at="0 0 23" turn="180">
    <node name="bastion" shape="cylinder" at="0 -11.99 13.4" size="6.4 24 6.4" color="#e2cba0" trim="#7d66a4"/>
    <node name="button_1_br_middle_1" at="0 0.01 13.2"/>
    <node name="blight" at="0 0.8 13.2" size="3.2 1.6 3.2" unless="worf3"/>
    <node name="trigger_mist" at="0 1 13.2" size="7 2 7"/>
    <node name="bridge_middle" at="0 -0.17 6.6" size="2.8 0.4 7.6"/>
    <node name="lever_1_br_middle_0" at="0 0 2.3" unless="worf3"/>
    <node name="prop_pillar" at="2.1 0 12" scale="0.75"/>
  </node>
  <node name="west" at="0 0 23" turn="225">
    <node name="bastion" shape="cylinder" at="0 -11.99 13.4" size="6.4 24 6.4" color="#e2cba0" trim="#7d66a4"/>
    <node name="button_1_br_west_1" at="0 0.01 13.2"/>
    <node name="blight" at="0 0.8 13.2" size="3.2 1.6 3.2" unless="worf3"/>
    <node name="trigger_mist" at="0 1 13.2" size="7 2 7"/>
    <node name="bridge_west" at="0 -0.18 6.6" size="2.8 0.4 7.6"/>
    <node name="lever_1_br_west_0" at="0 0 2.3" unless="worf3"/>
    <node name="prop_pillar" at="2.1 0 12" scale="0.75"/>
  </node>

  <!-- The hoarding machine, nearly finished. -->
  <node name="works" at="0 3.5 35">
    <node name="prop_machine" at="0 0 0" turn="180" scale="1.5"/>
    <node name="prop_scaffold" at="8.8 -3.5 -3.4" turn="160" scale="1.2"/>
    <node name="prop_crane" at="11.4 -3.5 0" turn="250" scale="1.2"/>
    <node name="prop_barrel" at="12 -3.5 -4"/>
    <node name="prop_statue_worf" at="-10.6 -3.5 -1.6" turn="160" scale="1.2" unless="worf3"/>
    <node name="prop_sacks" at="-8.6 -3.5 -4.8"/>
    <node name="prop_banner" at="6 0 4" turn="180" scale="1.4"/>
    <node name="prop_banner" at="-6 0 4" turn="180" scale="1.4"/>
  </node>

  <!-- The blight has been hard on the garden. -->
  <node name="sick" unless="worf3">
    <node name="prop_tree_dead" at="9.6 0 6.6"/>
    <node name="prop_tree_dead" at="-9.8 0 7" turn="120" scale="0.9"/>
    <node name="prop_crops_dry" at="6 0 5" turn="-20"/>
    <node name="prop_crops_dry" at="-6 0 5" turn="20"/>
  </node>
  <node name="prop_mushrooms" at="3.6 0 2" scale="1.5"/>
  <node name="prop_fern" at="-3.6 0 1"/>
  <node name="prop_rock_small" at="-4.2 0 3.8"/>

  <!-- What he hands out in the end. -->
  <node name="shared" when="worf3">
    <node name="forest_blossom" at="9.6 0 6.6"/>
    <node name="forest_blossom" at="-9.8 0 7"/>
    <node name="forest_blossom" at="-10.6 0 33.4"/>
    <node name="prop_bunting" at="0 0 7.4" scale="1.3"/>
    <node name="prop_basket_fruit" at="2.4 0 3.4" scale="1.3"/>
    <node name="prop_basket_fruit" at="-2.8 0 3.6" scale="1.3"/>
    <node name="prop_crops" at="6 0 5" turn="-20"/>
    <node name="prop_crops" at="-6 0 5" turn="20"/>
  </node>
</level>
