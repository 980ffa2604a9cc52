<!-- What changes in Mellut once it has been fed: fouled, watered, ill, healed and at peace. -->
<level version="1">
  <!-- The pond, with its well and then its fountain. -->
  <node name="pond" at="-9.5 0 -9.5" turn="45">
    <node name="water" at="0 0.15 0" size="5.2 0.6 5.2" unless="fouled"/>
    <node name="water_polluted" at="0 0.15 0" size="5.2 0.6 5.2" when="fouled"/>
    <node name="prop_well" at="0 0.1 0" unless="watered"/>
    <node name="prop_fountain" at="0 0.3 0" scale="1.35" when="watered"/>
  </node>

  <!-- Sludge seeps up all over the square, and Worf sells water by the barrel. -->
  <node name="fouled" when="fouled">
    <node name="decor_sludge" shape="sphere" at="-5.4 0 -6" size="4 0.2 4" color="#4a2560"/>
    <node name="decor_sludge" shape="sphere" at="-2.8 0 -7.4" size="2.2 0.2 2.2" color="#4a2560"/>
    <node name="decor_sludge" shape="sphere" at="-2.4 0 -4.6" size="1.2 0.2 1.2" color="#4a2560"/>
    <node name="decor_sludge" shape="sphere" at="-8.6 0 0.6" size="3 0.2 3" color="#4a2560"/>
    <node name="decor_sludge" shape="sphere" at="-6.4 0 2.2" size="1.4 0.2 1.4" color="#4a2560"/>
    <node name="decor_sludge" shape="sphere" at="3.6 0 7" size="3.6 0.2 3.6" color="#4a2560"/>
    <node name="decor_sludge" shape="sphere" at="1 0 8.6" size="1.6 0.2 1.6" color="#4a2560"/>
    <node name="decor_sludge" shape="sphere" at="-4.4 0 7" size="2.6 0.2 2.6" color="#4a2560"/>
    <node name="decor_sludge" shape="sphere" at="7.6 0 -2.6" size="3 0.2 3" color="#4a2560"/>
    <node name="decor_sludge" shape="sphere" at="7.4 0 3" size="1.6 0.2 1.6" color="#4a2560"/>
    <node name="decor_sludge" shape="sphere" at="1 0 -11" size="2.4 0.2 2.4" color="#4a2560"/>
    <node name="decor_bubble" shape="sphere" at="-4.6 0.1 -6.4" size="0.5 0.5 0.5" color="#b6d94a"/>
    <node name="decor_bubble" shape="sphere" at="-6 0.1 -5.2" size="0.5 0.5 0.5" color="#b6d94a"/>
    <node name="decor_bubble" shape="sphere" at="3.2 0.1 7.4" size="0.5 0.5 0.5" color="#b6d94a"/>
    <node name="decor_bubble" shape="sphere" at="-8.8 0.1 0.2" size="0.5 0.5 0.5" color="#b6d94a"/>
    <node name="decor_bubble" shape="sphere" at="7.9 0.1 -2.2" size="0.5 0.5 0.5" color="#b6d94a"/>
    <node name="sale" at="-7.4 0 6.4" turn="130">
      <node name="prop_banner" at="-1.8 0 -0.6"/>
      <node name="prop_barrel" at="0 0 0"/>
      <node name="prop_barrel" at="0.95 0 0" turn="40"/>
      <node name="prop_barrel" at="0.4 0 -0.9"/>
      <node name="prop_barrel" at="0.5 1 -0.2"/>
    </node>
    <node name="prop_banner" at="-3.6 0 -10" turn="20"/>
    <node name="prop_barrel" at="8.4 0 -5.6"/>
    <node name="prop_barrel" at="9 0 -4.8" turn="50"/>
  </node>

  <!-- Clean water brings out the washing and the flowers. -->
  <node name="watered" when="watered">
    <node name="prop_washing" at="-16 0 3.2" turn="10" scale="1.1"/>
    <node name="prop_washing" at="3.2 0 -14.6" turn="80" scale="1.1"/>
    <node name="prop_washing" at="11.6 0 13.8" turn="-130" scale="1.1"/>
    <node name="flowers" at="7.2 0 8" turn="42">
      <node name="prop_sunflower" at="0 0 0.4" turn="180"/>
      <node name="prop_flower_violet" at="-0.7 0 -0.2" scale="2"/>
      <node name="prop_flower_white" at="0.7 0 -0.2" scale="2"/>
      <node name="prop_flower_yellow" at="0 0 -0.6" scale="2"/>
    </node>
    <node name="flowers" at="10.3 0 -3.3" turn="108">
      <node name="prop_sunflower" at="0 0 0.4" turn="180"/>
      <node name="prop_flower_violet" at="-0.7 0 -0.2" scale="2"/>
      <node name="prop_flower_white" at="0.7 0 -0.2" scale="2"/>
      <node name="prop_flower_yellow" at="0 0 -0.6" scale="2"/>
    </node>
    <node name="flowers" at="8 0 -7.2" turn="132">
      <node name="prop_sunflower" at="0 0 0.4" turn="180"/>
      <node name="prop_flower_violet" at="-0.7 0 -0.2" scale="2"/>
      <node name="prop_flower_white" at="0.7 0 -0.2" scale="2"/>
      <node name="prop_flower_yellow" at="0 0 -0.6" scale="2"/>
    </node>
    <node name="flowers" at="2.2 0 -10.6" turn="168">
      <node name="prop_sunflower" at="0 0 0.4" turn="180"/>
      <node name="prop_flower_violet" at="-0.7 0 -0.2" scale="2"/>
      <node name="prop_flower_white" at="0.7 0 -0.2" scale="2"/>
      <node name="prop_flower_yellow" at="0 0 -0.6" scale="2"/>
    </node>
    <node name="flowers" at="-10.4 0 -2.8" turn="255">
      <node name="prop_sunflower" at="0 0 0.4" turn="180"/>
      <node name="prop_flower_violet" at="-0.7 0 -0.2" scale="2"/>
      <node name="prop_flower_white" at="0.7 0 -0.2" scale="2"/>
      <node name="prop_flower_yellow" at="0 0 -0.6" scale="2"/>
    </node>
    <node name="flowers" at="-2.8 0 10.4" turn="345">
      <node name="prop_sunflower" at="0 0 0.4" turn="180"/>
      <node name="prop_flower_violet" at="-0.7 0 -0.2" scale="2"/>
      <node name="prop_flower_white" at="0.7 0 -0.2" scale="2"/>
      <node name="prop_flower_yellow" at="0 0 -0.6" scale="2"/>
    </node>
  </node>

  <!-- Five cots round the square. Each patient gets up when cured, and cheers at the feast. -->
  <node name="place" at="7.6 0 4.8" turn="-120">
    <node name="cot" when="ill" unless="well1">
      <node name="prop_bed" at="0 0 0" scale="1.1"/>
      <node name="npc_villager_sick_patient1" at="0 0.33 0" color="#ff9a4d" title="name.patient1"/>
      <node name="trigger_cure_acea_1" at="0 1.5 0" size="4.6 4 4.6"/>
    </node>
    <node name="npc_villager_still_patient1" at="0 0 0" color="#ff9a4d" title="name.patient1" when="well1" unless="peace"/>
    <node name="table" when="peace">
      <node name="prop_feast" at="0 0 0"/>
      <node name="npc_villager_cheer_patient1" at="1.7 0 1.5" turn="-10" color="#ff9a4d" title="name.patient1"/>
    </node>
  </node>
  <node name="place" at="3.7 0 8.2" turn="-155">
    <node name="cot" when="ill" unless="well2">
      <node name="prop_bed" at="0 0 0" scale="1.1"/>
      <node name="npc_villager_sick_patient2" at="0 0.33 0" color="#5b9bff" title="name.patient2"/>
      <node name="trigger_cure_acea_2" at="0 1.5 0" size="4.6 4 4.6"/>
    </node>
    <node name="npc_villager_still_patient2" at="0 0 0" color="#5b9bff" title="name.patient2" when="well2" unless="peace"/>
    <node name="table" when="peace">
      <node name="prop_feast" at="0 0 0"/>
      <node name="npc_villager_cheer_patient2" at="1.7 0 1.5" turn="-10" color="#5b9bff" title="name.patient2"/>
    </node>
  </node>
  <node name="place" at="-3.7 0 8.2" turn="155">
    <node name="cot" when="ill" unless="well3">
      <node name="prop_bed" at="0 0 0" scale="1.1"/>
      <node name="npc_villager_sick_patient3" at="0 0.33 0" color="#ff8fb0" title="name.patient3"/>
      <node name="trigger_cure_acea_3" at="0 1.5 0" size="4.6 4 4.6"/>
    </node>
    <node name="npc_villager_still_patient3" at="0 0 0" color="#ff8fb0" title="name.patient3" when="well3" unless="peace"/>
    <node name="table" when="peace">
      <node name="prop_feast" at="0 0 0"/>
      <node name="npc_villager_cheer_patient3" at="1.7 0 1.5" turn="-10" color="#ff8fb0" title="name.patient3"/>
    </node>
  </node>
  <node name="place" at="-7.9 0 4.2" turn="120">
    <node name="cot" when="ill" unless="well4">
      <node name="prop_bed" at="0 0 0" scale="1.1"/>
      <node name="npc_villager_sick_patient4" at="0 0.33 0" color="#4fd0c0" title="name.patient4"/>
      <node name="trigger_cure_acea_4" at="0 1.5 0" size="4.6 4 4.6"/>
    </node>
    <node name="npc_villager_still_patient4" at="0 0 0" color="#4fd0c0" title="name.patient4" when="well4" unless="peace"/>
    <node name="table" when="peace">
      <node name="prop_feast" at="0 0 0"/>
      <node name="npc_villager_cheer_patient4" at="1.7 0 1.5" turn="-10" color="#4fd0c0" title="name.patient4"/>
    </node>
  </node>
  <node name="place" at="-3.8 0 -8.2" turn="25">
    <node name="cot" when="ill" unless="well5">
      <node name="prop_bed" at="0 0 0" scale="1.1"/>
      <node name="npc_villager_sick_patient5" at="0 0.33 0" color="#e8c34a" title="name.patient5"/>
      <node name="trigger_cure_acea_5" at="0 1.5 0" size="4.6 4 4.6"/>
    </node>
    <node name="npc_villager_still_patient5" at="0 0 0" color="#e8c34a" title="name.patient5" when="well5" unless="peace"/>
    <node name="table" when="peace">
      <node name="prop_feast" at="0 0 0"/>
      <node name="npc_villager_cheer_patient5" at="1.7 0 1.5" turn="-10" color="#e8c34a" title="name.patient5"/>
    </node>
  </node>
  <node name="ill" when="ill">
    <node name="prop_tent" at="-4.4 0 -11.4" turn="20" scale="0.7"/>
    <node name="prop_tent" at="-11.8 0 6" turn="115" scale="0.7"/>
    <node name="prop_tent" at="10 0 7.4" turn="-125" scale="0.8"/>
  </node>

  <!-- Health, and then peace. -->
  <node name="healed" when="healed">
    <node name="prop_bunting" at="0 0 11.6" scale="1.3"/>
    <node name="prop_bunting" at="0 0 -11.6" turn="180" scale="1.3"/>
    <node name="prop_bunting" at="-11.6 0 0" turn="270" scale="1.3"/>
    <node name="prop_bunting" at="-7.7 0 7.7" turn="315" scale="1.1"/>
    <node name="prop_bunting" at="8.3 0 -7" turn="130" scale="1.1"/>
    <node name="prop_kite" at="-3 0 -15" turn="30"/>
    <node name="prop_kite" at="4 0 -16" turn="200" scale="1.1"/>
    <node name="prop_kite" at="-3 0 16" turn="180"/>
    <node name="prop_kite" at="11 0 12" turn="40" scale="1.1"/>
    <node name="prop_kite" at="-16 0 3" turn="100"/>
    <node name="prop_kite" at="-16 0 -13" turn="-30" scale="1.2"/>
  </node>
  <node name="feast" when="peace">
    <node name="marker_feast" at="0 0 -2"/>
    <node name="npc_worf_still_feast" at="-4.6 0 -5.4" turn="40"/>
    <node name="npc_child_cheer_drummer" at="-1.6 0 7.4" turn="170" color="#ff9a4d" title="name.drummer"/>
    <node name="npc_child_cheer_dancer" at="6.6 0 -4.6" turn="-55" color="#d9a0e8" title="name.dancer"/>
    <!-- Balloons. -->
    <node name="balloon" at="2.1 0 9.8">
      <node name="decor_string" shape="cylinder" at="0 1.3 0" size="0.04 2.6 0.04" color="#ffffff"/>
      <node name="decor_balloon" shape="sphere" at="0 3 0" size="1 1.15 1" color="#ff8fb0"/>
    </node>
    <node name="balloon" at="-2.1 0 9.8">
      <node name="decor_string" shape="cylinder" at="0 1.3 0" size="0.04 2.6 0.04" color="#ffffff"/>
      <node name="decor_balloon" shape="sphere" at="0 3 0" size="1 1.15 1" color="#6fc4ff"/>
    </node>
    <node name="balloon" at="2.4 0 -9.7">
      <node name="decor_string" shape="cylinder" at="0 1.3 0" size="0.04 2.6 0.04" color="#ffffff"/>
      <node name="decor_balloon" shape="sphere" at="0 3 0" size="1 1.15 1" color="#ff8fb0"/>
    </node>
    <node name="balloon" at="-1.7 0 -9.8">
      <node name="decor_string" shape="cylinder" at="0 1.3 0" size="0.04 2.6 0.04" color="#ffffff"/>
      <node name="decor_balloon" shape="sphere" at="0 3 0" size="1 1.15 1" color="#ffd23f"/>
    </node>
    <node name="balloon" at="-9.8 0 -2.1">
      <node name="decor_string" shape="cylinder" at="0 1.3 0" size="0.04 2.6 0.04" color="#ffffff"/>
      <node name="decor_balloon" shape="sphere" at="0 3 0" size="1 1.15 1" color="#ffd23f"/>
    </node>
    <node name="balloon" at="-9.8 0 2.1">
      <node name="decor_string" shape="cylinder" at="0 1.3 0" size="0.04 2.6 0.04" color="#ffffff"/>
      <node name="decor_balloon" shape="sphere" at="0 3 0" size="1 1.15 1" color="#6fc4ff"/>
    </node>
    <node name="balloon" at="9.5 0 3.1">
      <node name="decor_string" shape="cylinder" at="0 1.3 0" size="0.04 2.6 0.04" color="#ffffff"/>
      <node name="decor_balloon" shape="sphere" at="0 3 0" size="1 1.15 1" color="#ffd23f"/>
    </node>
    <node name="balloon" at="9.1 0 -4.1">
      <node name="decor_string" shape="cylinder" at="0 1.3 0" size="0.04 2.6 0.04" color="#ffffff"/>
      <node name="decor_balloon" shape="sphere" at="0 3 0" size="1 1.15 1" color="#ffd23f"/>
    </node>
  </node>
</level>
