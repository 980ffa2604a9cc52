<!-- Mellut before and after it is fed. -->
<level version="1">
  <!-- Round plots, withered until the village is fed. -->
  <node name="plot" at="8.5 0 12" turn="-145">
    <node name="dry" unless="fed">
      <node name="earth" shape="cylinder" at="0 -0.05 0" size="4.6 0.3 4.6" color="#c9a070"/>
      <node name="prop_crops_dry" at="0 0.1 -1.1"/>
      <node name="prop_crops_dry" at="0 0.1 0"/>
      <node name="prop_crops_dry" at="0 0.1 1.1"/>
    </node>
    <node name="full" when="fed">
      <node name="earth" shape="cylinder" at="0 -0.05 0" size="4.6 0.3 4.6" color="#8a5434"/>
      <node name="prop_crops" at="0 0.1 -1.1" scale="1.15"/>
      <node name="prop_crops" at="0 0.1 0" scale="1.15"/>
      <node name="prop_crops" at="0 0.1 1.1" scale="1.15"/>
    </node>
  </node>
  <node name="plot" at="-5.5 0 13.4" turn="160">
    <node name="dry" unless="fed">
      <node name="earth" shape="cylinder" at="0 -0.05 0" size="4.6 0.3 4.6" color="#c9a070"/>
      <node name="prop_crops_dry" at="0 0.1 -1.1"/>
      <node name="prop_crops_dry" at="0 0.1 0"/>
      <node name="prop_crops_dry" at="0 0.1 1.1"/>
    </node>
    <node name="full" when="fed">
      <node name="earth" shape="cylinder" at="0 -0.05 0" size="4.6 0.3 4.6" color="#8a5434"/>
      <node name="prop_crops" at="0 0.1 -1.1" scale="1.15"/>
      <node name="prop_crops" at="0 0.1 0" scale="1.15"/>
      <node name="prop_crops" at="0 0.1 1.1" scale="1.15"/>
    </node>
  </node>
  <node name="plot" at="12 0 -11.6" turn="-45">
    <node name="dry" unless="fed">
      <node name="earth" shape="cylinder" at="0 -0.05 0" size="4.6 0.3 4.6" color="#c9a070"/>
      <node name="prop_crops_dry" at="0 0.1 -1.1"/>
      <node name="prop_crops_dry" at="0 0.1 0"/>
      <node name="prop_crops_dry" at="0 0.1 1.1"/>
    </node>
    <node name="full" when="fed">
      <node name="earth" shape="cylinder" at="0 -0.05 0" size="4.6 0.3 4.6" color="#8a5434"/>
      <node name="prop_crops" at="0 0.1 -1.1" scale="1.15"/>
      <node name="prop_crops" at="0 0.1 0" scale="1.15"/>
      <node name="prop_crops" at="0 0.1 1.1" scale="1.15"/>
    </node>
  </node>
  <node name="plot" at="23.5 0 -23" turn="-45">
    <node name="dry" unless="fed">
      <node name="earth" shape="cylinder" at="0 -0.05 0" size="7.6 0.3 7.6" color="#c9a070"/>
      <node name="prop_crops_dry" at="-1.6 0.1 -0.8"/>
      <node name="prop_crops_dry" at="1.6 0.1 -0.8"/>
      <node name="prop_crops_dry" at="-1.6 0.1 0.8"/>
      <node name="prop_crops_dry" at="1.6 0.1 0.8"/>
      <node name="prop_crops_dry" at="0 0.1 -2.4"/>
      <node name="prop_crops_dry" at="0 0.1 2.4"/>
    </node>
    <node name="full" when="fed">
      <node name="earth" shape="cylinder" at="0 -0.05 0" size="7.6 0.3 7.6" color="#8a5434"/>
      <node name="prop_crops" at="-1.6 0.1 -0.8" scale="1.15"/>
      <node name="prop_crops" at="1.6 0.1 -0.8" scale="1.15"/>
      <node name="prop_crops" at="-1.6 0.1 0.8" scale="1.15"/>
      <node name="prop_crops" at="1.6 0.1 0.8" scale="1.15"/>
      <node name="prop_crops" at="0 0.1 -2.4" scale="1.15"/>
      <node name="prop_crops" at="0 0.1 2.4" scale="1.15"/>
    </node>
  </node>
  <node name="plot" at="23 0 21" turn="-130">
    <node name="dry" unless="fed">
      <node name="earth" shape="cylinder" at="0 -0.05 0" size="7.6 0.3 7.6" color="#c9a070"/>
      <node name="prop_crops_dry" at="-1.6 0.1 -0.8"/>
      <node name="prop_crops_dry" at="1.6 0.1 -0.8"/>
      <node name="prop_crops_dry" at="-1.6 0.1 0.8"/>
      <node name="prop_crops_dry" at="1.6 0.1 0.8"/>
      <node name="prop_crops_dry" at="0 0.1 -2.4"/>
      <node name="prop_crops_dry" at="0 0.1 2.4"/>
    </node>
    <node name="full" when="fed">
      <node name="earth" shape="cylinder" at="0 -0.05 0" size="7.6 0.3 7.6" color="#8a5434"/>
      <node name="prop_crops" at="-1.6 0.1 -0.8" scale="1.15"/>
      <node name="prop_crops" at="1.6 0.1 -0.8" scale="1.15"/>
      <node name="prop_crops" at="-1.6 0.1 0.8" scale="1.15"/>
      <node name="prop_crops" at="1.6 0.1 0.8" scale="1.15"/>
      <node name="prop_crops" at="0 0.1 -2.4" scale="1.15"/>
      <node name="prop_crops" at="0 0.1 2.4" scale="1.15"/>
    </node>
  </node>
  <node name="plot" at="-14 0 -17" turn="40">
    <node name="dry" unless="fed">
      <node name="earth" shape="cylinder" at="0 -0.05 0" size="4.6 0.3 4.6" color="#c9a070"/>
      <node name="prop_crops_dry" at="0 0.1 -1.1"/>
      <node name="prop_crops_dry" at="0 0.1 0"/>
      <node name="prop_crops_dry" at="0 0.1 1.1"/>
    </node>
    <node name="full" when="fed">
      <node name="earth" shape="cylinder" at="0 -0.05 0" size="4.6 0.3 4.6" color="#8a5434"/>
      <node name="prop_crops" at="0 0.1 -1.1" scale="1.15"/>
      <node name="prop_crops" at="0 0.1 0" scale="1.15"/>
      <node name="prop_crops" at="0 0.1 1.1" scale="1.15"/>
    </node>
  </node>

  <!-- Hunger, and its end. -->
  <node name="hungry" unless="fed">
    <node name="prop_tree_dead" at="-5.4 0 -14.4" scale="1.2"/>
    <node name="prop_tree_dead" at="12.6 0 9.6" turn="60" scale="1.2"/>
    <node name="prop_tree_dead" at="-14.6 0 7.2" turn="120" scale="1.2"/>
    <node name="prop_tree_dead" at="4.8 0 13.4" turn="180" scale="1.2"/>
    <node name="prop_tree_dead" at="-15.6 0 -4.6" turn="240" scale="1.2"/>
    <node name="prop_tree_dead" at="12.4 0 -7.6" turn="300" scale="1.2"/>
    <node name="prop_basket_empty" at="4.6 0 -10.8" scale="1.3"/>
    <node name="prop_basket_empty" at="5.6 0 -9.9" scale="1.3"/>
    <node name="prop_basket_empty" at="-10.4 0 3" scale="1.3"/>
    <node name="prop_basket_empty" at="-10.8 0 2.1" scale="1.3"/>
    <node name="prop_basket_empty" at="6.6 0 8.6" scale="1.3"/>
    <node name="prop_basket_empty" at="-3 0 11.2" scale="1.3"/>
    <node name="prop_barrel" at="6.8 0 -12"/>
    <node name="prop_bench" at="6.2 0 -12.9" turn="-30"/>
  </node>
  <node name="fed" when="fed">
    <node name="forest_fruit" at="-5.4 0 -14.4" scale="1.35" color="#ffb0cf"/>
    <node name="forest_fruit" at="12.6 0 9.6" scale="1.35"/>
    <node name="forest_fruit" at="-14.6 0 7.2" scale="1.35" color="#ffb0cf"/>
    <node name="forest_fruit" at="4.8 0 13.4" scale="1.35"/>
    <node name="forest_fruit" at="-15.6 0 -4.6" scale="1.35" color="#ffb0cf"/>
    <node name="forest_fruit" at="12.4 0 -7.6" scale="1.35"/>
    <node name="prop_basket_fruit" at="4.6 0 -10.8" scale="1.3"/>
    <node name="prop_basket_fruit" at="5.6 0 -9.9" scale="1.3"/>
    <node name="prop_basket_fruit" at="-10.4 0 3" scale="1.3"/>
    <node name="prop_basket_fruit" at="-10.8 0 2.1" scale="1.3"/>
    <node name="prop_basket_fruit" at="6.6 0 8.6" scale="1.3"/>
    <node name="prop_basket_fruit" at="-3 0 11.2" scale="1.3"/>
    <node name="prop_stall" at="6.6 0 -12.4" turn="-30"/>
    <node name="prop_sacks" at="-17 0 -20.6"/>
    <node name="prop_sacks" at="-16 0 -21.4" turn="70"/>
  </node>
</level>
