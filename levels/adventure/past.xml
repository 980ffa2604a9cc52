<!-- The adventure 1,337 years ago: the same mainland, when the ancients lived on it. -->
<level version="1" title="level.past" theme="past">
  <script file="story/past.lua"/>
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

  <node name="playerstart" at="58 0 0" turn="90"/>
  <node name="themezone_past" at="-4 0 0" size="280 40 280" title="place.olddowns" color="#a3cf5a" trim="#e3b878"/>

  <!-- The ground comes first, so that the rest can stand on it. -->
  <scene file="land.xml" at="0 0 0"/>

  <!-- The rivers. The boxes are hidden under the banks, and meet under the west bridge. -->
  <node name="water" at="-22 -1.7 -72" size="100 2 54"/>
  <node name="water" at="-72 -1.7 -11" size="28 2 68"/>
  <node name="lilies" at="0 -0.7 0">
    <node name="prop_lilypad" at="13 0 -85"/>
    <node name="prop_lilypad" at="15 0 -84" turn="100" scale="1.3"/>
    <node name="prop_lilypad" at="19 0 -91" turn="200" scale="1.2"/>
    <node name="prop_lilypad" at="-44 0 -81" turn="40" scale="1.3"/>
    <node name="prop_lilypad" at="-77 0 14" scale="1.3"/>
    <node name="prop_lilypad" at="-75 0 15.6" turn="140"/>
    <node name="prop_lilypad" at="-72 0 10" turn="60"/>
  </node>
  <node name="prop_bridge_square" at="-15 0 -79"/>
  <node name="prop_bridge_square" at="-66 0 -45" turn="90"/>

  <!-- Places. -->
  <scene file="heath.xml" at="0 0 0"/>
  <scene file="towers.xml" at="0 0 0"/>
  <scene file="meadow.xml" at="66 0 -72"/>
  <scene file="town.xml" at="-76 0 74"/>

  <!-- Clusters of puzzles, off the coast. -->
  <scene file="gardens.xml" at="10 0 106"/>
  <scene file="waterworks.xml" at="-114 0 74" turn="-90"/>
  <scene file="herbarium.xml" at="-66 0 -102" turn="180"/>

  <!-- Where the roads to the quarry and the terraces will one day go on. -->
  <node name="east_end" at="97 0 0">
    <node name="prop_fence_square" at="1 0 -2" turn="90"/>
    <node name="prop_fence_square" at="1 0 0" turn="90"/>
    <node name="prop_fence_square" at="1 0 2" turn="90"/>
    <node name="prop_crystal" at="-1 0 -4"/>
    <node name="prop_pickaxe" at="-2 0 -3.4"/>
    <node name="prop_bench" at="-1 0 4" turn="90"/>
  </node>
  <node name="north_end" at="66 0 -109">
    <node name="prop_fence_square" at="-2 0 0"/>
    <node name="prop_fence_square" at="0 0 0"/>
    <node name="prop_fence_square" at="2 0 0"/>
  </node>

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

  <!-- A boatman on the mere. -->
  <node name="boatman" at="12 0 -72" on="terrain">
    <node name="npc_ancient_still_boatman" at="0 0 -1" turn="20" color="#4fd0c0"/>
    <node name="prop_bench" at="-2.4 0 -1.4" turn="190"/>
    <node name="prop_barrel" at="1.8 0 -1.4" scale="0.7"/>
    <node name="prop_rowboat" at="4 -0.85 -11" turn="20"/>
  </node>

  <!-- A clockmaker looks for a watch that he dropped. -->
  <node name="clockmaker" at="76 0 9" on="terrain">
    <node name="npc_ancient_still_clockmaker" at="0 0 -2" turn="180" color="#ffd23f"/>
    <node name="prop_desk" at="2 0 -1" turn="200"/>
    <node name="prop_book_pile" at="3.2 0 0"/>
    <node name="prop_tent" at="-2.6 0 2" turn="160" scale="0.9"/>
    <node name="prop_sacks" at="0.6 0 2"/>
    <node name="energyspawn_50" at="-3 0.8 -2.6"/>
  </node>

  <!-- A picnic by the north bridge. -->
  <node name="picnic" at="-6 0 -67" on="terrain">
    <node name="prop_feast" at="0 0 0"/>
    <node name="prop_basket_fruit" at="-2.6 0 1.6"/>
    <node name="prop_sunflower" at="2.6 0 -2.4"/>
    <node name="prop_sunflower" at="3.4 0 -1.6" turn="20" scale="0.8"/>
    <node name="energyspawn_50" at="-3.6 0.8 -1"/>
  </node>

  <!-- The first harvest. -->
  <node name="harvest" at="72 0 -24" on="terrain">
    <node name="prop_crops" at="0 0 -1.6" turn="90"/>
    <node name="prop_crops" at="1.6 0 -1.6" turn="90"/>
    <node name="prop_haystack" at="1 0 2.4"/>
    <node name="prop_basket_fruit" at="-1.6 0 1.6"/>
    <node name="energyspawn_50" at="-3 0.8 0"/>
  </node>

  <!-- A statue of the builder of the bridge. -->
  <node name="builder" at="-53 0 -53" on="terrain">
    <node name="prop_statue_square" at="0 0 2"/>
    <node name="prop_bench" at="3 0 2.6" turn="-10"/>
    <node name="forest_blossom" at="2 0 -2"/>
    <node name="prop_bush_berry" at="-3 0 1"/>
    <node name="energyspawn_50" at="5.4 0.8 3.4"/>
  </node>

  <!-- A fruit stall on the west road. -->
  <node name="fruit_stall" at="-100 0 -22" on="terrain">
    <node name="npc_ancient_still_pedlar" at="3 0 0.6" turn="90" color="#ff9a4d"/>
    <node name="prop_stall" at="0 0 0" turn="90"/>
    <node name="prop_basket_fruit" at="2 0 2.4"/>
    <node name="prop_basket_fruit" at="2.2 0 -2"/>
    <node name="prop_barrel" at="-1 0 3"/>
    <node name="prop_sacks" at="-0.6 0 -3"/>
  </node>

  <!-- The sundial, new. -->
  <node name="sundial" at="93 0 44" on="terrain">
    <node name="prop_clock_stone" at="0 0 0" turn="-90"/>
    <node name="prop_pillar" at="1 0 -4"/>
    <node name="prop_pillar" at="3.6 0 -1.4"/>
    <node name="prop_pillar" at="2 0 3.6"/>
    <node name="prop_pillar" at="-1.6 0 4"/>
    <node name="prop_sunflower" at="-1 0 -3.4" turn="-90"/>
    <node name="energyspawn_50" at="-3.4 0.8 0"/>
  </node>

  <!-- A seed up three steps, still square, on the south road. -->
  <node name="steps" at="26 0 76" on="terrain">
    <node name="step" shape="box" at="-2.4 0.1 1" size="2.6 2.2 2.6" color="#a3cf5a" trim="#e3b878"/>
    <node name="step" shape="box" at="0 0.7 -1.2" size="2.6 3.4 2.6" color="#a3cf5a" trim="#e3b878"/>
    <node name="step" shape="box" at="2.6 1.3 1" size="3 4.6 3" color="#a3cf5a" trim="#e3b878"/>
    <node name="seed_stray" at="2.6 4.4 1"/>
    <node name="prop_bush_berry" at="0 0 3"/>
  </node>

  <!-- A watchtower on the south cliff. -->
  <node name="lookout" at="60 0 93" on="terrain">
    <node name="prop_tower_square" at="1 0 2" turn="180" scale="0.8"/>
    <node name="npc_ancient_still_skywatcher" at="-2 0 -2" turn="200" color="#5b9bff"/>
    <node name="prop_telescope" at="-3.4 0 0.6" turn="10"/>
    <node name="prop_book_pile" at="-2 0 0"/>
  </node>

  <!-- A fountain, where Worf will put his statue. -->
  <node name="drinking_fountain" at="-14 0 91" on="terrain">
    <node name="prop_fountain" at="0 0 -1"/>
    <node name="prop_bench" at="-3.6 0 0.6" turn="40"/>
    <node name="prop_bench" at="3.6 0 0.6" turn="-40"/>
    <node name="prop_bush_berry" at="2.4 0 -3.4"/>
    <node name="energyspawn_50" at="0 0.8 3.4"/>
  </node>

  <!-- A seed on a rock, and a spring to reach it by. -->
  <node name="high_rock" at="-87 0 -68" on="terrain">
    <node name="step" shape="box" at="-2 1.5 0" size="3.6 5 3.6" color="#a3cf5a" trim="#e3b878"/>
    <node name="seed_stray" at="-2 4.8 0"/>
    <node name="spring_5" at="2 0 0"/>
    <node name="prop_bush_berry" at="-1 0 3.4"/>
  </node>

  <!-- A mason's yard on the north cliff. -->
  <node name="masons_yard" at="-30 0 -103" on="terrain">
    <node name="npc_ancient_still_mason" at="0 0 2" turn="10" color="#e8c34a"/>
    <node name="prop_statue_square" at="2.6 0 0" turn="-20"/>
    <node name="prop_blocks" at="-2.6 0 0" turn="80"/>
    <node name="prop_scaffold" at="2.6 0 -2.6"/>
    <node name="prop_pickaxe" at="-1 0 -1"/>
  </node>

  <!-- The toll house. -->
  <node name="toll" at="-46 0 53" on="terrain">
    <node name="prop_house_square" at="-1 0 0" turn="70" scale="0.9"/>
    <node name="prop_barrel" at="1 0 3"/>
    <node name="prop_bush_berry" at="1 0 -3"/>
    <node name="energyspawn_50" at="4 0.8 0"/>
  </node>

  <!-- A seed on a stair, near the town. -->
  <node name="stair" at="-95 0 28" on="terrain">
    <node name="step" shape="box" at="2 0.1 -1.2" size="2.4 2.2 2.4" color="#a3cf5a" trim="#e3b878"/>
    <node name="step" shape="box" at="-0.5 0.7 -1.4" size="2.4 3.4 2.4" color="#a3cf5a" trim="#e3b878"/>
    <node name="step" shape="box" at="-1 1.2 2.2" size="2.4 4.4 2.4" color="#a3cf5a" trim="#e3b878"/>
    <node name="seed_stray" at="-1 4.2 2.2"/>
    <node name="prop_sunflower" at="2.4 0 2" turn="90"/>
    <node name="prop_bush_berry" at="3.6 0 1"/>
  </node>
</level>
