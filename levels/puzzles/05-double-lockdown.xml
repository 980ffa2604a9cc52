<!-- The field is open only while both buttons are held, so it takes an echo on each. -->
<level version="1" title="puzzle.double_lockdown" echoes="2" difficulty="2" theme="quarry">
  <hint>hint.double_lockdown.1</hint>
  <hint>hint.double_lockdown.2</hint>
  <script file="05-double-lockdown.lua"/>

  <node name="playerstart" at="0 0.2 0" turn="0"/>
  <node name="energyspawn_50" at="-2.5 1 2"/>
  <node name="button_1_ff_gate_1_near" at="5.5 0.2 9.5"/>
  <node name="button_1_ff_gate_1_far" at="-6 0.2 13"/>
  <node name="forcefield_gate" at="0 2.75 23" size="6 5.5 0.4"/>
  <node name="seed" at="0 1.4 38"/>

  <node name="trigger_arrive" at="0 2 2" size="12 4 8"/>
  <node name="trigger_press" at="5.5 0.3 9.5" size="1.1 0.2 1.1"/>
  <node name="trigger_press" at="-6 0.3 13" size="1.1 0.2 1.1"/>
  <node name="trigger_through" at="0 2 25" size="6 4 2"/>

  <node name="porch" shape="box" at="0 -4.8 0.25" size="8 10 8.5" color="#ecc987" trim="#d4864c"/>
  <node name="court" shape="box" at="0 -6.5 12.5" size="15 13 17" color="#8fce5a" trim="#d98e52"/>
  <node name="sand_near" shape="cylinder" at="6.5 -5.3 9" size="9 11 9" color="#ecc987" trim="#de975a"/>
  <node name="sand_far" shape="cylinder" at="-7 -5.3 13" size="8.5 11 8.5" color="#ecc987" trim="#d4864c"/>
  <node name="shelf" shape="box" at="-7.5 -5.2 5.5" size="6 9 6" turn="30" color="#ecc987" trim="#de975a"/>
  <node name="knoll" shape="cylinder" at="11 -4.5 6.5" size="4 11 4" color="#8fce5a" trim="#d4864c"/>

  <!-- The crags are wider than the neck behind them, so that no jump gets round the field. -->
  <node name="crag_tall" shape="box" at="-6.7 0.3 23.5" size="7 14 7" color="#8fce5a" trim="#de975a"/>
  <node name="crag_spur" shape="cylinder" at="-10.5 -1.2 24.5" size="5 14 5" color="#ecc987" trim="#d98e52"/>
  <node name="crag_short" shape="box" at="7.2 -1.5 23" size="8 14 6" color="#8fce5a" trim="#d4864c"/>
  <node name="neck" shape="box" at="0 -4.9 25" size="6.6 10 10" color="#ecc987" trim="#d98e52"/>

  <node name="garden" shape="cylinder" at="0 -5.7 32.5" size="10 12 10" color="#8fce5a" trim="#d98e52"/>
  <node name="plinth" shape="cylinder" at="0 -4.5 38" size="3.2 10 3.2" color="#ecc987" trim="#d4864c"/>

  <!-- The way back over the crag, once the field has shut. -->
  <node name="stair_low" shape="box" at="5.5 -3.9 33" size="3.6 11 3.6" turn="20" color="#ecc987" trim="#de975a"/>
  <node name="stair_middle" shape="cylinder" at="7.2 -3.1 30.2" size="4.2 12 4.2" color="#8fce5a" trim="#d4864c"/>
  <node name="stair_high" shape="cylinder" at="6 -2.3 27" size="4.6 13 4.6" color="#ecc987" trim="#d98e52"/>

  <!-- Worf's checkpoint. Whatever can be climbed stays too low, or too far off, for a jump to the crags. -->
  <node name="path_main_0" at="0 0.2 3" width="2.8"/>
  <node name="path_main_1" at="0 0 12"/>
  <node name="path_main_2" at="0 0.1 21"/>
  <node name="path_near_0" at="0 0 7" width="1.8"/>
  <node name="path_near_1" at="4 0.2 9"/>
  <node name="path_far_0" at="0 0 11" width="1.8"/>
  <node name="path_far_1" at="-4 0.2 12.6"/>
  <node name="path_out_0" at="0 0.3 28" width="2"/>
  <node name="path_out_1" at="0.3 0.3 33"/>
  <node name="path_out_2" at="0 0.5 37"/>
  <node name="prop_lamp_triangle" at="3.55 0.2 0.6" turn="180" scale="0.8"/>
  <node name="prop_lamp_triangle" at="-3.55 0.2 0.6" turn="180" scale="0.8"/>
  <node name="prop_barrel" at="-3.1 0.2 -0.6"/>
  <node name="prop_sacks" at="-3 0.2 -1.7" turn="40"/>
  <node name="prop_pickaxe" at="3 0.2 -1" turn="200"/>
  <node name="prop_fence" at="3.75 0.2 -1" turn="-90"/>

  <!-- All that the workers dug, stacked for the castle. -->
  <node name="siding" shape="box" at="-14 -5.75 8.5" size="6 11 12" color="#ecc987" trim="#de975a"/>
  <node name="prop_rails" at="-13.4 -0.25 4.57" scale="0.98"/>
  <node name="prop_rails" at="-13.4 -0.25 8.5" scale="0.98"/>
  <node name="prop_rails" at="-13.4 -0.25 12.43" scale="0.98"/>
  <node name="prop_minecart" at="-13.4 -0.13 10.6"/>
  <node name="prop_minecart" at="-13.4 -0.13 8.7"/>
  <node name="prop_crystal" at="-13.4 0.55 8.7" scale="0.7"/>
  <node name="prop_crystal" at="-9.6 -0.7 5.4" scale="1.1"/>
  <node name="prop_barrel" at="-8.2 -0.7 4"/>
  <node name="prop_sacks" at="-8.2 -0.7 6.6"/>
  <node name="prop_banner" at="-10.2 0.2 14" turn="150"/>
  <node name="prop_crystal" at="9.2 0.2 10.6" scale="0.9"/>
  <node name="prop_sacks" at="8.4 0.2 12" turn="30"/>
  <node name="prop_banner" at="11.2 1 6.4" turn="-150"/>
  <node name="prop_bush" at="5.8 0 18.6" scale="1.3"/>
  <node name="prop_bush_berry" at="6.4 0 16.6"/>
  <node name="prop_fern" at="4.2 0 19" scale="1.3"/>
  <node name="prop_bush" at="-5.8 0 18.9" turn="40" scale="1.2"/>
  <node name="prop_fern" at="-4.2 0 19" scale="1.3"/>
  <node name="prop_rock_small" at="6.2 0 14.8" scale="1.4"/>
  <node name="prop_fence_triangle" at="-16.6 -0.25 4" turn="-90"/>
  <node name="prop_fence_triangle" at="-16.6 -0.25 6" turn="-90"/>
  <node name="prop_fence_triangle" at="-16.6 -0.25 8" turn="-90"/>
  <node name="prop_fence_triangle" at="-16.6 -0.25 10" turn="-90"/>
  <node name="prop_fence_triangle" at="-16.6 -0.25 12" turn="-90"/>

  <!-- On the crags. -->
  <node name="prop_statue_worf" at="8.2 5.5 22.6" turn="190" scale="0.9"/>
  <node name="prop_banner" at="4.4 5.5 20.8" turn="180" scale="0.8"/>
  <node name="prop_banner" at="-4.4 7.3 20.8" turn="180" scale="0.8"/>
  <node name="prop_crystal" at="-7.4 7.3 21.6" scale="1.4"/>
  <node name="prop_pine" at="-8.2 7.3 25" scale="0.9"/>
  <node name="prop_crystal" at="-11.6 5.8 24" scale="1.1"/>

  <!-- The seed's garden. -->
  <node name="prop_crystal" at="-3.4 0.3 33.8" scale="1.1"/>
  <node name="prop_bush" at="-3.2 0.3 31"/>
  <node name="prop_bush_berry" at="2.6 0.3 35"/>
  <node name="prop_sunflower" at="-2 0.3 36.2" turn="180"/>
  <node name="prop_sunflower" at="1.7 0.3 36.5" turn="190" scale="0.85"/>
</level>
