<!-- The echo on the boat keeps the water clean for Xylos, while Xylos, swimming beside it, keeps the air clean for the echo. -->
<level version="1" title="puzzle.one_good_turn" echoes="1" theme="past">
  <hint>hint.one_good_turn.1</hint>
  <hint>hint.one_good_turn.2</hint>
  <script file="40-one-good-turn.lua"/>

  <node name="playerstart" at="0 0 0"/>
  <node name="energyspawn_50" at="-2.2 0.8 1.2"/>
  <node name="trigger_arrive" at="0 2 1.5" size="10 4 7"/>
  <node name="platform_boat_0_once" at="1.3 -0.3 9.1" size="2 0.6 2" speed="1.6" pause="2.5"/>
  <node name="platform_boat_1" at="1.3 -0.3 30.8"/>
  <node name="water_polluted" at="2.35 -1.35 20" size="9.9 2.1 24.6"/>
  <node name="blight" at="2.1 1.3 17" size="3.8 2.6 2"/>
  <node name="blight" at="2.1 1.3 26" size="3.8 2.6 2"/>
  <node name="seed" at="-2 1 36.5"/>
  <node name="porch" shape="box" at="0 -5.5 0.25" size="8 11 7.5" color="#9ccb56" trim="#e0b070"/>
  <node name="shore" shape="box" at="1.5 -5.51 5.5" size="17 10.98 5" color="#9ccb56" trim="#e0b070"/>
  <node name="basin" shape="box" at="2.5 -7.2 20" size="11 9.6 26" color="#f0dca8" trim="#e0b070"/>
  <node name="rim" shape="box" at="8.5 -5.45 18.5" size="3 11.1 23" color="#7ab552" trim="#d29c60"/>

  <!-- Only the swimmer's lane leads on. The rim is too far from it for Osei. -->
  <node name="hedge" shape="box" at="-3.85 -3.9 20" size="3.1 14.2 24" color="#5aa850" trim="#4a9048"/>
  <node name="dam" shape="box" at="5.2 -3.5 33.2" size="10.6 15 2.4" color="#f0dca8" trim="#e0b070"/>
  <node name="garden" shape="box" at="-3 -6.5 37" size="10 13 10" color="#9ccb56" trim="#e0b070"/>
  <node name="garden_back" shape="box" at="4.25 -5 41" size="5.5 12 6" color="#7ab552" trim="#d29c60"/>
  <node name="terrace" shape="box" at="-9.25 -5.35 6.5" size="5.5 11.3 7" color="#7ab552" trim="#d29c60"/>
  <node name="invisible" shape="box" at="0 3.3 20.2" size="0.2 11.4 24"/>
  <node name="decor_bar" shape="box" at="0 1 8.3" size="0.1 4 0.1" color="#f6ead0"/>
  <node name="decor_bar" shape="box" at="0 1 9.6" size="0.1 4 0.1" color="#f6ead0"/>
  <node name="decor_bar" shape="box" at="0 1 10.9" size="0.1 4 0.1" color="#f6ead0"/>
  <node name="decor_bar" shape="box" at="0 1 12.2" size="0.1 4 0.1" color="#f6ead0"/>
  <node name="decor_bar" shape="box" at="0 1 13.5" size="0.1 4 0.1" color="#f6ead0"/>
  <node name="decor_bar" shape="box" at="0 1 14.8" size="0.1 4 0.1" color="#f6ead0"/>
  <node name="decor_bar" shape="box" at="0 1 16.1" size="0.1 4 0.1" color="#f6ead0"/>
  <node name="decor_bar" shape="box" at="0 1 17.4" size="0.1 4 0.1" color="#f6ead0"/>
  <node name="decor_bar" shape="box" at="0 1 18.7" size="0.1 4 0.1" color="#f6ead0"/>
  <node name="decor_bar" shape="box" at="0 1 20" size="0.1 4 0.1" color="#f6ead0"/>
  <node name="decor_bar" shape="box" at="0 1 21.3" size="0.1 4 0.1" color="#f6ead0"/>
  <node name="decor_bar" shape="box" at="0 1 22.6" size="0.1 4 0.1" color="#f6ead0"/>
  <node name="decor_bar" shape="box" at="0 1 23.9" size="0.1 4 0.1" color="#f6ead0"/>
  <node name="decor_bar" shape="box" at="0 1 25.2" size="0.1 4 0.1" color="#f6ead0"/>
  <node name="decor_bar" shape="box" at="0 1 26.5" size="0.1 4 0.1" color="#f6ead0"/>
  <node name="decor_bar" shape="box" at="0 1 27.8" size="0.1 4 0.1" color="#f6ead0"/>
  <node name="decor_bar" shape="box" at="0 1 29.1" size="0.1 4 0.1" color="#f6ead0"/>
  <node name="decor_bar" shape="box" at="0 1 30.4" size="0.1 4 0.1" color="#f6ead0"/>
  <node name="decor_bar" shape="box" at="0 1 31.7" size="0.1 4 0.1" color="#f6ead0"/>
  <node name="decor_rail" shape="box" at="0 0.55 20.1" size="0.1 0.1 23.8" color="#3fa8a0"/>
  <node name="decor_rail" shape="box" at="0 1.35 20.1" size="0.1 0.1 23.8" color="#3fa8a0"/>
  <node name="decor_rail" shape="box" at="0 2.15 20.1" size="0.1 0.1 23.8" color="#3fa8a0"/>
  <node name="decor_rail" shape="box" at="0 3 20.1" size="0.1 0.1 23.8" color="#3fa8a0"/>
  <node name="path_in_0" at="0 0 -3.5" width="2"/>
  <node name="path_in_1" at="0 0 5"/>
  <node name="path_boat_0" at="0 0 5" width="1.4"/>
  <node name="path_boat_1" at="1.3 0 8"/>
  <node name="path_swim_0" at="0 0 5" width="1.4"/>
  <node name="path_swim_1" at="-1.2 0 8"/>
  <node name="path_out_0" at="-1.2 0 32" width="2"/>
  <node name="path_out_1" at="-2 0 37"/>

  <!-- The water garden. -->
  <node name="prop_pillar" at="8.6 0.1 12" scale="0.9"/>
  <node name="prop_pillar" at="8.6 0.1 20" scale="0.9"/>
  <node name="prop_pillar" at="8.6 0.1 28" scale="0.9"/>
  <node name="prop_reeds" at="6.4 -0.4 10"/>
  <node name="prop_reeds" at="6.6 -0.4 18"/>
  <node name="prop_reeds" at="6.2 -0.4 26"/>
  <node name="prop_lilypad" at="5 -0.28 13"/>
  <node name="prop_lilypad" at="4.8 -0.28 22" turn="60"/>
  <node name="prop_mushrooms" at="7.6 0.1 17" scale="2"/>
  <node name="prop_statue_square" at="4 4 33.2" turn="180"/>
  <node name="prop_bush_berry" at="7.6 4 33.2"/>
  <node name="forest_blossom" at="-5.6 0 39" scale="1.5"/>
  <node name="prop_house_square_tall" at="4.2 1 41" turn="180"/>
  <node name="decor_bed" shape="box" at="-2 0.125 39.6" size="3 0.25 1.1" color="#f6ead0"/>
  <node name="decor_soil" shape="box" at="-2 0.14 39.6" size="2.7 0.28 0.8" color="#8a5c3c"/>
  <node name="prop_sunflower" at="-2.9 0.27 39.6" turn="170" scale="0.8"/>
  <node name="prop_sunflower" at="-2 0.27 39.6" turn="185" scale="0.8"/>
  <node name="prop_sunflower" at="-1.1 0.27 39.6" turn="200" scale="0.8"/>
  <node name="forest_palm" at="-8.6 0.3 8.4" scale="1"/>
  <node name="forest_palm" at="-10.6 0.3 6" scale="1.3"/>
  <node name="prop_bench" at="5.6 0 6.8" turn="0"/>
  <node name="prop_lantern" at="7.6 0 7.3" turn="-90"/>
  <node name="decor_bed" shape="box" at="8.2 0.125 5" size="2 0.25 1.1" color="#f6ead0"/>
  <node name="decor_soil" shape="box" at="8.2 0.14 5" size="1.7 0.28 0.8" color="#8a5c3c"/>
  <node name="prop_flower_yellow" at="7.75 0.27 5" turn="170" scale="1.7"/>
  <node name="prop_flower_yellow" at="8.65 0.27 5" turn="185" scale="1.7"/>
  <node name="decor_bed" shape="box" at="-5 0.125 5" size="2 0.25 1.1" color="#f6ead0"/>
  <node name="decor_soil" shape="box" at="-5 0.14 5" size="1.7 0.28 0.8" color="#8a5c3c"/>
  <node name="prop_flower_white" at="-5.45 0.27 5" turn="170" scale="1.7"/>
  <node name="prop_flower_white" at="-4.55 0.27 5" turn="185" scale="1.7"/>
</level>
