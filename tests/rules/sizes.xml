<!-- Lanes with the gaps, ledges, steps and slopes that designers rely on. Each begins at z = 5. -->
<level version="1" title="Sizes">
  <node name="floor" shape="box" at="0 -0.5 -7.5" size="80 1 25"/>
  <node name="playerstart" at="0 0 0"/>
  <node name="floor_near" shape="box" at="0 -0.5 12" size="4 1 6"/>
  <node name="floor_far" shape="box" at="6 -0.5 14.5" size="4 1 6"/>
  <node name="ledge_easy" shape="box" at="12 0.75 7" size="4 1.5 4"/>
  <node name="ledge_high" shape="box" at="18 1.25 7" size="4 2.5 4"/>
  <node name="ledge_step" shape="box" at="-6 0.175 7" size="4 0.35 4"/>
  <node name="ledge_kerb" shape="box" at="-12 0.25 7" size="4 0.5 4"/>
  <node name="solid_slope" at="-18 2 7" size="4 4 4" shape="ramp"/>
  <node name="ledge_top" shape="box" at="-18 2 11" size="4 4 4"/>
  <node name="solid_cliff" at="-24 3 7" size="4 6 4" shape="ramp"/>
  <node name="solid_tall_door" shape="box" at="24 1.75 0" size="2 1 2"/>
  <node name="solid_low_door" shape="box" at="28 1.65 0" size="2 1 2"/>
</level>
