<!-- A bridge and a drawbridge that close over the floor, and a platform that runs along it. -->
<level version="1" title="Crush">
  <node name="floor" shape="box" at="0 -0.5 0" size="40 1 40"/>
  <node name="playerstart" at="0 0 0"/>
  <node name="button_2_br_ram_1_db_lid_1" at="0 0 -3"/>
  <node name="bridge_ram_latch" at="4 0.6 6" size="2 1 6"/>
  <node name="drawbridge_lid_latch" at="-4 0.25 6" size="2 0.5 6"/>
  <node name="platform_sweep_0" at="12 0.5 -12" size="2 1 2"/>
  <node name="platform_sweep_1" at="12 0.5 12"/>
</level>
