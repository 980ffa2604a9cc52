<!-- The adventure in the present: the mainland, its places, and what is found along its roads. -->
<level version="1" title="level.present" theme="mellut">
  <script file="story/present.lua"/>
  <script file="story/stage.lua"/>
  <script file="story/clusters.lua"/>
  <script file="story/shrines.lua"/>
  <script file="story/folk.lua"/>
  <script file="story/towers.lua"/>
  <script file="story/prologue.lua"/>
  <script file="story/hunger.lua"/>
  <script file="story/thirst.lua"/>
  <script file="story/sickness.lua"/>
  <script file="story/ending.lua"/>
  <script file="story/goals.lua"/>
  <script file="story/hooks.lua"/>

  <node name="playerstart" at="300 0 0" turn="-90"/>
  <node name="themezone_mellut" at="-4 0 0" size="240 40 240" title="place.downs"/>

  <!-- The ground comes first, so that the rest can stand on it. -->
  <scene file="land.xml" at="0 0 0"/>

  <!-- The rivers. The boxes are hidden under the banks, and meet under the west bridge. -->
  <node name="water" at="-22 -1.7 -72" size="100 2 54" unless="fouled"/>
  <node name="water" at="-72 -1.7 -11" size="28 2 68" unless="fouled"/>
  <node name="water_polluted" at="-22 -1.7 -72" size="100 2 54" when="fouled"/>
  <node name="water_polluted" at="-72 -1.7 -11" size="28 2 68" when="fouled"/>
  <node name="lilies" at="0 -0.7 0" unless="fouled">
    <node name="prop_lilypad" at="13 0 -85"/>
    <node name="prop_lilypad" at="15 0 -84" turn="100" scale="1.3"/>
    <node name="prop_lilypad" at="19 0 -91" turn="200" scale="1.2"/>
    <node name="prop_lilypad" at="-44 0 -81" turn="40" scale="1.3"/>
    <node name="prop_lilypad" at="-77 0 14" scale="1.3"/>
    <node name="prop_lilypad" at="-75 0 15.6" turn="140"/>
    <node name="prop_lilypad" at="-72 0 10" turn="60"/>
  </node>
  <node name="prop_bridge_round" at="-15 0 -79"/>
  <node name="prop_bridge_round" at="-66 0 -45" turn="90"/>
  <node name="waystone_bridge" at="-54 0 -50" title="place.bridge"/>
  <node name="marker_bridge" at="-56 0 -45" turn="-90"/>
  <node name="marker_river" at="-66 0 -45"/>
  <node name="trigger_arrive_bridge" at="-65 2 -45" size="20 6 10"/>

  <!-- Places. -->
  <scene file="castle.xml" at="0 0 0"/>
  <scene file="towers.xml" at="0 0 0"/>
  <scene file="mellut.xml" at="66 0 -72"/>
  <scene file="ruins.xml" at="-76 0 74"/>

  <!-- Clusters of puzzles, off the coast. -->
  <scene file="quarry.xml" at="300 0 0" turn="-90"/>
  <scene file="terraces.xml" at="66 0 -110" turn="180"/>
  <scene file="library.xml" at="-114 0 74" turn="-90"/>
  <scene file="gorge.xml" at="-66 0 -102" turn="180"/>
  <scene file="storeyards.xml" at="10 0 106"/>

  <!-- Signposts and lamps at the forks. -->
  <node name="prop_signpost" at="81 0 4" on="terrain" turn="200"/>
  <node name="prop_signpost" at="20 0 -61" on="terrain" turn="60"/>
  <node name="prop_signpost" at="-84 0 -47" on="terrain" turn="100"/>
  <node name="prop_signpost" at="-38 0 67" on="terrain" turn="40"/>
  <node name="prop_signpost" at="14 0 97" on="terrain" turn="180"/>
  <node name="prop_signpost" at="-70 0 -94" on="terrain" turn="20"/>
  <node name="prop_signpost" at="19.5 0 81" on="terrain" turn="-90"/>
  <node name="prop_lantern" at="-58 0 -48" on="terrain"/>
  <node name="prop_lantern" at="-74 0 -42" on="terrain" turn="180"/>
  <node name="prop_lantern" at="-12 0 -71" on="terrain" turn="-90"/>
  <node name="prop_lantern" at="-18 0 -87" on="terrain" turn="90"/>
  <node name="prop_lantern" at="62 0 4" on="terrain" turn="180"/>
  <node name="prop_lantern" at="62 0 -30" on="terrain" turn="90"/>
  <node name="prop_lantern" at="12 0 62" on="terrain" turn="90"/>
  <node name="prop_lantern" at="-35 0 59" on="terrain" turn="90"/>
  <node name="prop_lantern" at="-89 0 -14" on="terrain" turn="-90"/>
  <node name="prop_lantern" at="85 0 34" on="terrain" turn="90"/>
  <node name="prop_lantern" at="50 0 82" on="terrain"/>
  <node name="prop_lantern" at="-80 0 37" on="terrain" turn="90"/>

  <!-- A truant fishes in the mere by Mellut. -->
  <node name="angling" at="12 0 -72" on="terrain">
    <node name="npc_child_truant1" at="0 0 -1" turn="170" color="#4fd0c0" unless="kid1" title="name.truant1"/>
    <node name="prop_log" at="-2.4 0 -1.4" turn="10" scale="0.8"/>
    <node name="prop_barrel" at="1.8 0 -1.4" scale="0.7"/>
    <node name="prop_signpost" at="-1.5 0 0.3" turn="20" scale="0.8"/>
    <node name="prop_basket_empty" at="1.2 0 -2.4"/>
    <node name="prop_rowboat" at="4 -0.85 -11" turn="60"/>
    <node name="prop_sunflower" at="-3.6 0 0" turn="20"/>
  </node>

  <!-- A truant flies a kite by the quarry road. -->
  <node name="kite_field" at="76 0 9" on="terrain">
    <node name="npc_child_truant2" at="0 0 -2" turn="180" color="#ffd23f" unless="kid2" title="name.truant2"/>
    <node name="prop_kite" at="1.2 0 -1" turn="20"/>
    <node name="prop_haystack" at="-3 0 2"/>
    <node name="prop_haystack" at="-0.4 0 3.4" turn="60" scale="0.7"/>
    <node name="prop_fence_round" at="3.4 0 2" turn="60"/>
    <node name="prop_fence_round" at="4.2 0 0.2" turn="75"/>
    <node name="prop_sunflower" at="-4.4 0 -0.2" turn="190"/>
    <node name="prop_sunflower" at="-3.6 0 -0.8" turn="170" scale="0.8"/>
  </node>

  <!-- A truant holds a fort of barrels by the north bridge. -->
  <node name="fort" at="-6 0 -67" on="terrain">
    <node name="npc_child_truant3" at="-2 0 1.6" turn="-40" color="#ff8fb0" unless="kid3" title="name.truant3"/>
    <node name="prop_tent" at="1.4 0 -1.6" turn="-40" scale="0.75"/>
    <node name="prop_barrel" at="-2.4 0 -1.6"/>
    <node name="prop_barrel" at="-1.9 0 -2.5" turn="30" scale="0.85"/>
    <node name="prop_barrel" at="1.8 0 1.8"/>
    <node name="prop_sacks" at="3 0 1.4" turn="40"/>
    <node name="prop_wheelbarrow" at="-3.4 0 -3" turn="70"/>
  </node>

  <!-- A carter whose load has spilt. -->
  <node name="carter" at="72 0 -24" on="terrain">
    <node name="npc_villager_still_carter" at="-2 0 0" turn="-80" color="#ff9a4d"/>
    <node name="prop_wheelbarrow" at="0 0 1.4" turn="-50"/>
    <node name="prop_sacks" at="1 0 -0.8"/>
    <node name="prop_barrel" at="2 0 0.6"/>
    <node name="prop_basket_empty" at="-0.6 0 -2" unless="fed"/>
    <node name="prop_basket_fruit" at="-0.6 0 -2" when="fed"/>
    <node name="prop_bush" at="3 0 -2"/>
  </node>

  <!-- A rest by the west bridge. -->
  <node name="rest" at="-53 0 -53" on="terrain">
    <node name="prop_bench" at="3 0 2.6" turn="-10"/>
    <node name="forest_blossom" at="2 0 -2"/>
    <node name="prop_bush_berry" at="-3 0 0"/>
    <node name="energyspawn_50" at="5.4 0.8 3.4"/>
    <node name="prop_flower_yellow" at="1.2 0 3"/>
  </node>

  <!-- A tramp's camp on the west road. -->
  <node name="camp" at="-100 0 -22" on="terrain">
    <node name="npc_villager_still_tramp" at="3 0 0.6" turn="90" color="#8a7bff"/>
    <node name="prop_tent" at="-1.6 0 0" turn="80"/>
    <node name="prop_log" at="1.6 0 3" turn="20"/>
    <node name="prop_washing" at="0 0 -3.6" turn="10"/>
    <node name="prop_barrel" at="-1 0 3"/>
    <node name="prop_mushrooms" at="2.8 0 3.6" scale="1.6"/>
    <node name="energyspawn_50" at="3.4 0.8 -2"/>
  </node>

  <!-- The ancients' sundial, fallen among its pillars. -->
  <node name="sundial" at="93 0 44" on="terrain">
    <node name="prop_clock_stone" at="0 0 0" turn="-90"/>
    <node name="prop_pillar" at="1 0 -4" scale="0.9"/>
    <node name="prop_pillar_broken" at="3.6 0 -1" turn="40"/>
    <node name="prop_pillar" at="2 0 3.6"/>
    <node name="prop_rubble" at="-1.4 0 4"/>
    <node name="prop_fern" at="-1 0 -3.4"/>
    <node name="energyspawn_50" at="-3.4 0.8 0"/>
  </node>

  <!-- A seed up three steps, on the south road. -->
  <node name="steps" at="26 0 76" on="terrain">
    <node name="step" shape="cylinder" at="-2.4 0.1 1" size="3 2.2 3" color="#9ad95e" trim="#dda474"/>
    <node name="step" shape="cylinder" at="0 0.7 -1.2" size="3 3.4 3" color="#9ad95e" trim="#dda474"/>
    <node name="step" shape="cylinder" at="2.6 1.3 1" size="3.4 4.6 3.4" color="#9ad95e" trim="#dda474"/>
    <node name="seed_stray" at="2.6 4.4 1"/>
    <node name="prop_bush" at="0 0 3"/>
    <node name="prop_flower_white" at="-4 0 -1"/>
  </node>

  <!-- A stargazer on the south cliff. -->
  <node name="lookout" at="60 0 93" on="terrain">
    <node name="npc_villager_still_stargazer" at="-1.4 0 -1" turn="200" color="#5b9bff"/>
    <node name="prop_telescope" at="0 0 1" turn="10"/>
    <node name="prop_bench" at="3 0 0" turn="-10"/>
    <node name="prop_book_pile" at="-2.6 0 1"/>
    <node name="prop_fence_round" at="-2 0 4"/>
    <node name="prop_fence_round" at="0 0 4"/>
    <node name="prop_fence_round" at="2 0 4"/>
  </node>

  <!-- Worf's monument to himself, which the brambles are taking. -->
  <node name="monument" at="-14 0 91" on="terrain">
    <node name="prop_statue_worf" at="0 0 -1" scale="1.2"/>
    <node name="prop_lamp_triangle" at="-3.6 0 1"/>
    <node name="prop_lamp_triangle" at="3.6 0 1"/>
    <node name="prop_bush_berry" at="-2 0 1.6"/>
    <node name="prop_bush" at="2.4 0 -3"/>
    <node name="prop_sunflower" at="1.6 0 1.8" when="peace"/>
    <node name="energyspawn_50" at="0 0.8 3.4"/>
  </node>

  <!-- A seed on a rock, and a spring to reach it by. -->
  <node name="high_rock" at="-87 0 -68" on="terrain">
    <node name="step" shape="cylinder" at="-2 1.5 0" size="4 5 4" color="#9ad95e" trim="#dda474"/>
    <node name="seed_stray" at="-2 4.8 0"/>
    <node name="spring_5" at="2 0 0"/>
    <node name="prop_rock" at="-1 0 3.4"/>
    <node name="prop_fern" at="0.6 0 -2.6"/>
  </node>

  <!-- A woodcutter on the north cliff. -->
  <node name="woodyard" at="-30 0 -103" on="terrain">
    <node name="npc_villager_still_woodcutter" at="0 0 2" turn="10" color="#e8c34a"/>
    <node name="prop_stump" at="2 0 0.6"/>
    <node name="prop_log" at="-2.4 0 0" turn="80"/>
    <node name="prop_log" at="-3.4 0 -0.4" turn="85"/>
    <node name="prop_wheelbarrow" at="3.6 0 -1.4" turn="40"/>
    <node name="prop_mushrooms" at="1 0 -1" scale="1.6"/>
    <node name="prop_fern" at="-1 0 -2"/>
  </node>

  <!-- What is left of a toll house. -->
  <node name="toll" at="-46 0 53" on="terrain">
    <node name="prop_wall_ruined" at="-1 0 0" turn="40"/>
    <node name="prop_pillar_broken" at="2 0 2.4" turn="10"/>
    <node name="prop_rubble" at="1.4 0 -2"/>
    <node name="prop_bush" at="-3 0 2"/>
    <node name="energyspawn_50" at="4 0.8 0"/>
  </node>

  <!-- A seed on a broken stair, near the ruins. -->
  <node name="stair" at="-95 0 28" on="terrain">
    <node name="step" shape="box" at="2 0.1 -1.2" size="2.4 2.2 2.4" color="#74c08e" trim="#8d9dbb"/>
    <node name="step" shape="box" at="-0.5 0.7 -1.4" size="2.4 3.4 2.4" color="#74c08e" trim="#8d9dbb"/>
    <node name="step" shape="box" at="-1 1.2 2.2" size="2.4 4.4 2.4" color="#74c08e" trim="#8d9dbb"/>
    <node name="seed_stray" at="-1 4.2 2.2"/>
    <node name="prop_rubble" at="2.4 0 2"/>
    <node name="prop_fern" at="3.6 0 1"/>
  </node>
</level>
