<!-- Every part and guard close to the start, wired together, for a random player. The north side is a pit. -->
<level version="1" title="Playground">
  <node name="floor" shape="box" at="0 -0.5 -2" size="24 1 20"/>
  <node name="floor_west" shape="box" at="-9 -0.5 10" size="6 1 4"/>
  <node name="floor_pool" shape="box" at="9 -2.5 10" size="6 1 4"/>
  <node name="floor_island" shape="box" at="0 -0.5 13" size="12 1 2"/>
  <node name="wall_south" shape="box" at="0 5 -12.5" size="26 16 1"/>
  <node name="invisible_west" shape="box" at="-12.5 5 0" size="1 16 24"/>
  <node name="wall_east" shape="box" at="12.5 5 0" size="1 16 24"/>
  <node name="wall_pool" shape="box" at="9 -1 12.5" size="6 4 1"/>
  <node name="playerstart" at="0 0 0"/>

  <node name="button_3_ff_gate_1_el_high_1_tt_wheel_1" at="1.5 0 1.5"/>
  <node name="button_3_br_span_1_ff_back_0_pf_shuttle_0" at="-1.5 0 1.5"/>
  <node name="button_2_ff_vault_1_db_flap_1" at="0 0 -2"/>
  <node name="lever_3_el_high_1_db_ramp_1_tt_wheel_1" at="-1.5 0 -1"/>
  <node name="lever_2_e1_quick_1_br_ram_1" at="3.2 0 -3"/>
  <node name="timelesslever_3_ff_gate_1_br_span_1_pf_ring_0" at="1.5 0 -1"/>

  <node name="forcefield_gate_any" at="0 1.5 4" size="4 3 0.4"/>
  <node name="forcefield_back" at="0 1.5 -5.5" size="3 3 0.4"/>
  <node name="forcefield_vault_latch" at="-8 1.5 -7" size="0.4 3 3"/>
  <node name="elevator_start_high_any" at="4.5 -0.15 1.5" size="2.5 0.5 2.5"/>
  <node name="elevator_stop_high" at="4.5 4.35 1.5"/>
  <node name="ledge_high" shape="box" at="7.25 2.3 1.5" size="3 4.6 2.5"/>
  <node name="solid_ceiling" shape="box" at="4 5.9 0.5" size="1.5 0.4 1"/>
  <node name="elevator_start_quick" at="4.8 -0.15 -3" size="2 0.5 2" speed="12"/>
  <node name="elevator_stop_quick" at="4.8 5.85 -3"/>
  <node name="bridge_span_any" at="0 -0.25 10" size="2.5 0.5 4"/>
  <node name="bridge_ram" at="2.5 0.15 -7.5" size="1.5 0.3 4"/>
  <node name="drawbridge_ramp" at="3.5 -0.25 10" size="2.5 0.5 4"/>
  <node name="drawbridge_flap_latch" at="-3 0.2 -7.5" size="2 0.4 3"/>
  <node name="turntable_wheel_any" at="-4.5 0.1 -2.5" size="3 0.2 3" speed="60"/>
  <node name="platform_shuttle_0" at="-4.5 0.1 1.5" size="2 0.2 2" pause="0.5"/>
  <node name="platform_shuttle_1" at="-4.5 0.1 5"/>
  <node name="platform_shuttle_2" at="-8.5 2 5"/>
  <node name="platform_ring_0_loop" at="7.5 0.1 -2" size="2 0.2 2" speed="3"/>
  <node name="platform_ring_1" at="10.5 0.1 -2"/>
  <node name="platform_ring_2" at="10.5 2.5 -5"/>
  <node name="platform_ferry_0_once" at="-4.5 -0.25 9" size="2 0.5 2"/>
  <node name="platform_ferry_1" at="-4.5 -0.25 11"/>

  <node name="crate" at="0 0 2.6"/>
  <node name="crate" at="-2.8 0 0"/>
  <node name="crate" at="-2.8 1 0"/>
  <node name="crate" at="5 0.1 2"/>
  <node name="spring_5" at="3 0 4.5"/>
  <node name="crumble" at="-2.4 -0.25 10" size="2 0.5 4"/>
  <node name="crumble" at="-1 1.15 -4" size="2 0.3 1.5"/>
  <node name="hazard" at="7 0.15 5" size="1.5 0.3 1.5"/>
  <node name="water" at="9 -1.1 10" size="6 1.8 4"/>
  <node name="water_polluted" at="-8 0.1 0" size="2.5 0.2 2.5"/>
  <node name="blight" at="-1.5 1 6" size="2.5 2 2"/>

  <node name="key_gold" at="-3 0.8 3.5"/>
  <node name="lock_gold" at="-9 1.5 8" size="4 3 0.4"/>
  <node name="energyspawn_50" at="0 0.8 -3.5"/>
  <node name="energyspawn_25" at="2 0.8 6.5"/>
  <node name="seed" at="2.5 0.8 -5"/>
  <node name="seed" at="-10 0.8 -7"/>
  <node name="seed" at="-9 0.8 10.5"/>
  <node name="seed" at="7.25 5.4 1.5"/>
  <node name="seed_goal" at="0 0.8 13"/>

  <node name="enemy_2" at="7 0 -8.5"/>
  <node name="shieldbearer" at="-6 0 -5.5" turn="45"/>
  <node name="turret" at="10.5 0 6" turn="270" pause="3"/>
  <node name="wall_screen" shape="box" at="8.5 1.5 4.5" size="0.4 3 4"/>

  <node name="solid_ramp" at="-10.5 1 -3" size="2.5 2 3" shape="ramp"/>
  <node name="solid_dome" at="0 0 -10" size="3 3 3" shape="sphere"/>
  <node name="solid_pillar" at="-6.5 1.5 3" size="1 3 1" shape="cylinder"/>
  <node name="solid_pyramid" at="-6 1 -10" size="3 2 3" shape="pyramid"/>
  <node name="decor_curtain" shape="box" at="0 1 -7.5" size="2 2 0.2"/>
  <node name="prop_barrel" at="10.5 0 -10.5"/>
  <node name="trigger_count" at="1 1 6" size="1.5 2 1.5"/>
  <node name="trigger_step" at="-11 1 -11" size="1.5 2 1.5"/>
  <script file="playground.lua"/>
</level>
