<!-- Worf scoops up whatever water a self on the stone may clean, so a second self swims into the scoop. -->
<level version="1" title="finale.cistern" echoes="1" theme="castle">
  <hint>hint.cistern.1</hint>
  <hint>hint.cistern.2</hint>
  <script file="worf-2.lua"/>

  <node name="playerstart" at="0 0 -8"/>
  <node name="energyspawn_50" at="2.2 0.8 -7"/>
  <node name="water_polluted" at="0 -1.45 15" size="18.4 2.3 6.6"/>
  <node name="lever_1_el_scoop_1" at="-4.4 5 16.8" turn="180"/>

  <node name="porch" shape="cylinder" at="0 -9 -7.5" size="9 18 9" color="#7fbf86" trim="#9a7fae"/>
  <node name="green" shape="cylinder" at="0 -9.02 0.5" size="14 18 14" color="#7fbf86" trim="#9a7fae"/>
  <node name="yard" shape="box" at="0 -9.01 7.75" size="21 17.98 8.5" color="#7fbf86" trim="#9a7fae"/>
  <node name="bed" shape="box" at="0 -10.3 15" size="20 15.4 7" color="#b79a6a" trim="#9a7fae"/>
  <node name="bank" shape="box" at="10 -9 14.8" size="2.6 18 7" color="#7fbf86" trim="#9a7fae"/>
  <node name="bank" shape="box" at="-10 -9 14.8" size="2.6 18 7" color="#7fbf86" trim="#9a7fae"/>
  <node name="dam" shape="box" at="0 -6.5 21" size="22 23 6" color="#e2cba0" trim="#d8b088"/>
  <node name="bastion" shape="box" at="-3 1.21 17.3" size="4.8 7.6 2.6" color="#e2cba0" trim="#7d66a4"/>
  <node name="path_in_0" at="0 0 -11" width="2"/>
  <node name="path_in_1" at="0 0 6"/>
  <node name="path_in_2" at="4 0 9.5"/>
  <node name="path_in_3" at="4 0 11.5"/>

  <!-- Osei reaches all of the scoop from the stone. At the bottom, the scoop is too deep to stand on. -->
  <node name="stone" at="4 0 12.6">
    <node name="solid_jetty" shape="cylinder" at="0 -1.25 0" size="2.6 2.7 2.6" color="#e8eef5"/>
    <node name="decor_spot" shape="cylinder" at="0 0.1 0" size="1.5 0.06 1.5" color="#35bfe8"/>
    <node name="trigger_visit_stone" at="0 1 0" size="2 2 2"/>
    <node name="trigger_cleaning_osei" at="0 1 0" size="2 2 2"/>
  </node>
  <node name="scoop" at="4 0 16.2">
    <node name="elevator_start_scoop" at="0 4.8 0" size="3.4 0.4 3.4" speed="2.5"/>
    <node name="elevator_stop_scoop" at="0 -1.8 0"/>
    <node name="trigger_visit_scoop" at="0 -1 0" size="2.2 1 2.2"/>
    <node name="trigger_visit_shaft" at="0 3.5 0" size="3.4 9 3.4"/>
    <node name="decor_float" shape="box" at="0 -0.28 -1.8" size="3.8 0.16 0.2" color="#f0b43c"/>
    <node name="decor_float" shape="box" at="1.8 -0.28 0" size="0.2 0.16 3.4" color="#f0b43c"/>
    <node name="decor_float" shape="box" at="-1.8 -0.28 0" size="0.2 0.16 3.4" color="#f0b43c"/>
  </node>
  <node name="trigger_landed" at="4 6 19" size="8 2 1"/>

  <!-- The pier keeps Worf's shots off the stone and the scoop. -->
  <node name="pier" at="0.4 0 15.4">
    <node name="solid_pier" shape="box" at="0 2.5 0" size="1.2 10.2 6" color="#8f76cc"/>
    <node name="decor_coping" shape="box" at="0 7.6 0" size="1.5 0.3 6.3" color="#f0b43c"/>
    <node name="decor_band" shape="box" at="0 4.8 0" size="1.35 0.3 6.15" color="#f0b43c"/>
    <node name="decor_band" shape="box" at="0 0.4 0" size="1.35 0.3 6.15" color="#f0b43c"/>
    <node name="decor_spike" shape="pyramid" at="0 8.3 -2.4" size="1.2 1.2 1.2" color="#f0b43c"/>
    <node name="decor_spike" shape="pyramid" at="0 8.3 0" size="1.2 1.2 1.2" color="#f0b43c"/>
    <node name="decor_spike" shape="pyramid" at="0 8.3 2.4" size="1.2 1.2 1.2" color="#f0b43c"/>
  </node>

  <!-- Everybody's water, and what he gives back. -->
  <node name="hoard" at="0 5 21">
    <node name="prop_crane" at="7 0 0" turn="215" scale="0.8"/>
    <node name="prop_fountain" at="-7.6 0 0.4"/>
    <node name="prop_banner" at="-4.4 0 1.6" turn="180"/>
    <node name="prop_barrel" at="-2.2 0 1.8" scale="1.5"/>
    <node name="prop_barrel" at="-0.7 0 2" scale="1.5"/>
    <node name="prop_barrel" at="-1.45 1.5 1.9" scale="1.5"/>
    <node name="prop_barrel" at="9.6 0 -1.6" scale="1.3"/>
    <node name="prop_barrel" at="9.8 0 0" scale="1.3"/>
    <node name="prop_lamp_triangle" at="3 0 2"/>
  </node>
  <node name="prop_pipe" at="-7.2 -0.3 18" turn="180" scale="0.8"/>

  <!-- The ancients' washing place. The pillar is cover. -->
  <node name="prop_pillar" at="-5.6 0 9.6"/>
  <node name="prop_pillar_broken" at="-8.8 0 5.4" turn="30" scale="0.6"/>
  <node name="prop_washing" at="7.6 0 5.6" turn="-25"/>
  <node name="prop_basket_empty" at="5.4 0 4.4"/>
  <node name="prop_reeds" at="7 0 11.6"/>
  <node name="prop_reeds" at="8.2 0 11.5" scale="1.3"/>
  <node name="prop_reeds" at="9.6 0 15"/>
  <node name="prop_reeds" at="-3 0 11.6" scale="0.8"/>
  <node name="prop_reeds" at="-8 0 11.5" scale="1.2"/>
  <node name="prop_bush" at="-4.6 0 4.6"/>
  <node name="prop_flower_white" at="-2.6 0 -4.6"/>
  <node name="prop_fern" at="-9.6 0 13.4"/>
  <node name="prop_rowboat" at="-4.4 0 -0.6" turn="50"/>
  <node name="prop_bench" at="4.8 0 -0.4" turn="-70"/>
  <node name="prop_flower_yellow" at="3.8 0 -2.4"/>
</level>
