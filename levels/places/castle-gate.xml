<!-- One echo holds Worf's gate open and keeps the chained guard staring, while Xylos steals round to the drawbridge's lever. -->
<level version="1" title="level.castle_gate" echoes="1" theme="castle">
  <hint>hint.castle_gate.1</hint>
  <hint>hint.castle_gate.2</hint>
  <script file="castle-gate.lua"/>

  <node name="playerstart" at="0 2 0.6"/>
  <node name="energyspawn_50" at="-3.4 1 7.4"/>
  <node name="trigger_arrive" at="0 2 5" size="16 4 4"/>
  <node name="button_1_ff_gate_1" at="1 0 10"/>
  <node name="enemy_4" at="6 0 14" turn="230"/>
  <node name="lever_1_db_moat_1" at="5 0 17.8" turn="180"/>
  <node name="water_polluted" at="0 -1.9 23.5" size="36 2.6 8"/>
  <node name="drawbridge_moat" at="-6 -0.2 23.5" size="3.2 0.5 7.6" turn="180"/>
  <node name="turret" at="-11 1.2 29" turn="140"/>
  <node name="shieldbearer" at="0 0 32.4" turn="180"/>
  <node name="npc_worf" at="4.2 0 29.6" turn="190" color="#ffffff"/>
  <node name="forcefield_gate" at="0 3.5 36" size="4.4 7 0.4"/>
  <node name="seed_goal" at="0 1.3 41"/>

  <!-- The moat runs from cliff to cliff, too wide to jump. -->
  <node name="porch" shape="box" at="0 -4 -3" size="12 12 10" color="#62a184" trim="#8a7cb4"/>
  <node name="slope" shape="ramp" at="0 1 4" size="5 2 4" turn="180" color="#62a184" trim="#8a7cb4"/>
  <node name="apron" shape="cylinder" at="0 -5.02 4" size="22 10 9" color="#62a184" trim="#8a7cb4"/>
  <node name="forecourt" shape="box" at="0 -5 12.5" size="30 10 15" color="#62a184" trim="#9486bd"/>
  <node name="moat_bed" shape="box" at="0 -6.5 23.5" size="36 7 8" color="#8a7cb4" trim="#62528a"/>
  <node name="ward" shape="box" at="0 -5 39" size="38 10 24" color="#62a184" trim="#9486bd"/>
  <node name="motte" shape="cylinder" at="0 -4.98 54" size="30 10 26" color="#62a184" trim="#8a7cb4"/>
  <node name="cliff" shape="box" at="19 -2.6 22" size="9 14 15" turn="-6" color="#62a184" trim="#8a7cb4"/>
  <node name="cliff" shape="box" at="-19 -3 22" size="9 14 15" turn="7" color="#62a184" trim="#8a7cb4"/>
  <node name="bastion" shape="cylinder" at="-11 0.6 29" size="3 1.2 3" color="#e8c35a"/>
  <node name="plinth" shape="cylinder" at="0 0 41" size="3 0.6 3" color="#e8c35a"/>

  <node name="path_road_0" at="0 2 -6" width="2.6"/>
  <node name="path_road_1" at="0 0.5 6"/>
  <node name="path_road_2" at="-6 0 13"/>
  <node name="path_road_3" at="-6 0 19"/>
  <node name="path_ward_0" at="-6 0 28" width="2.6"/>
  <node name="path_ward_1" at="0 0 33"/>
  <node name="path_ward_2" at="0 0 46"/>

  <!-- The castle is a triangle, and the gate is its only way in. -->
  <node name="prop_castle_gate" at="0 0 36" turn="180" scale="1.3"/>
  <node name="prop_castle_wall" at="6.8 0 36" turn="180" scale="1 1.3 1"/>
  <node name="prop_castle_wall" at="12.8 0 36" turn="180" scale="1 1.3 1"/>
  <node name="prop_castle_wall" at="-6.8 0 36" turn="180" scale="1 1.3 1"/>
  <node name="prop_castle_wall" at="-12.8 0 36" turn="180" scale="1 1.3 1"/>
  <node name="prop_castle_tower" at="15.6 0 36.4" turn="180"/>
  <node name="prop_castle_tower" at="-15.6 0 36.4" turn="180"/>
  <node name="prop_castle_wall" at="13.4 0 40.6" turn="60" scale="1 1.3 1"/>
  <node name="prop_castle_wall" at="10.4 0 45.8" turn="60" scale="1 1.3 1"/>
  <node name="prop_castle_wall" at="7.4 0 51" turn="60" scale="1 1.3 1"/>
  <node name="prop_castle_wall" at="-13.4 0 40.6" turn="-60" scale="1 1.3 1"/>
  <node name="prop_castle_wall" at="-10.4 0 45.8" turn="-60" scale="1 1.3 1"/>
  <node name="prop_castle_wall" at="-7.4 0 51" turn="-60" scale="1 1.3 1"/>
  <node name="prop_castle_keep" at="0 0 54" turn="180"/>
  <node name="prop_statue_worf" at="7.4 0 30" turn="195"/>
  <node name="prop_banner" at="4.6 0 34.2" turn="180"/>
  <node name="prop_banner" at="-4.6 0 34.2" turn="180"/>
  <node name="prop_lamp_triangle" at="10.8 0 28.4"/>
  <node name="prop_barrel" at="13 0 32.6"/>
  <node name="prop_barrel" at="13.8 0 32" scale="0.85"/>
  <node name="prop_sacks" at="12 0 31.8"/>

  <!-- What Worf has taken. -->
  <node name="prop_sacks" at="4.4 0 41"/>
  <node name="prop_sacks" at="5.4 0 42" turn="80"/>
  <node name="prop_barrel" at="4.2 0 42.6"/>
  <node name="prop_minecart" at="-5 0 41.6" turn="30"/>
  <node name="prop_sacks" at="-3.8 0 43.2" turn="40"/>

  <!-- The forecourt. -->
  <node name="prop_lamp_triangle" at="-11.4 0 18.6"/>
  <node name="prop_lamp_triangle" at="13.6 0 18.6"/>
  <node name="prop_minecart" at="-11.6 0 12.6"/>
  <node name="prop_rails" at="-11.6 0 12"/>
  <node name="prop_barrel" at="-13 0 13.8"/>
  <node name="prop_barrel" at="-13.4 0 12.8" scale="0.85"/>
  <node name="prop_sacks" at="-10.2 0 13.6"/>
  <node name="prop_banner" at="-13.4 0 15.6" turn="150"/>
  <node name="prop_fence_triangle" at="-9 0 5.5"/>
  <node name="prop_fence_triangle" at="-11 0 5.5"/>
  <node name="prop_fence_triangle" at="9 0 5.5"/>
  <node name="prop_fence_triangle" at="11 0 5.5"/>
  <node name="prop_flower_violet" at="3.4 2 0.8"/>
  <node name="prop_flower_violet" at="3.9 2 0.2"/>
  <node name="prop_barrel" at="-5 2 -0.2"/>
  <node name="prop_sacks" at="-4 2 -0.2" scale="0.8"/>
  <node name="prop_stump" at="4.8 2 0" scale="0.8"/>
  <node name="prop_mushrooms" at="3.9 2 -0.6" scale="1.4"/>
  <node name="prop_pine" at="18 4.4 22"/>
  <node name="prop_pine" at="-18 4 21" scale="1.1"/>
</level>
