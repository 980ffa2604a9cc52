<!-- Mellut's orchard, whose gate faces +Z. It is shut until the terraces are done. -->
<level version="1">
  <!-- Straw underfoot, so that each new tree shows. -->
  <node name="floor" shape="cylinder" at="0 -0.07 0" size="23 0.26 23" color="#e6bd62" trim="#b9824f"/>
  <node name="marker_orchard" at="0 0.06 0" turn="180"/>
  <node name="trigger_planted_deme" at="0 3 0" size="24 8 24"/>
  <node name="seedbush_orchard" at="-2.4 0.06 -1.6"/>
  <node name="seedbush_orchard" at="2.4 0.06 -1.6"/>

  <!-- Eight beds, 6 m apart. Boughs grow toward the middle. -->
  <node name="bed" at="3 0 7.3" turn="112.5">
    <node name="solid_bed" shape="cylinder" at="0 -0.04 0" size="3.8 0.32 3.8" color="#a8643c"/>
    <node name="plantspot_kept_1" at="0 0.12 0"/>
  </node>
  <node name="bed" at="7.3 0 3" turn="157.5">
    <node name="solid_bed" shape="cylinder" at="0 -0.04 0" size="3.8 0.32 3.8" color="#a8643c"/>
    <node name="plantspot_kept_2" at="0 0.12 0"/>
  </node>
  <node name="bed" at="7.3 0 -3" turn="202.5">
    <node name="solid_bed" shape="cylinder" at="0 -0.04 0" size="3.8 0.32 3.8" color="#a8643c"/>
    <node name="plantspot_kept_3" at="0 0.12 0"/>
  </node>
  <node name="bed" at="3 0 -7.3" turn="247.5">
    <node name="solid_bed" shape="cylinder" at="0 -0.04 0" size="3.8 0.32 3.8" color="#a8643c"/>
    <node name="plantspot_kept_4" at="0 0.12 0"/>
  </node>
  <node name="bed" at="-3 0 -7.3" turn="292.5">
    <node name="solid_bed" shape="cylinder" at="0 -0.04 0" size="3.8 0.32 3.8" color="#a8643c"/>
    <node name="plantspot_kept_5" at="0 0.12 0"/>
  </node>
  <node name="bed" at="-7.3 0 -3" turn="337.5">
    <node name="solid_bed" shape="cylinder" at="0 -0.04 0" size="3.8 0.32 3.8" color="#a8643c"/>
    <node name="plantspot_kept_6" at="0 0.12 0"/>
  </node>
  <node name="bed" at="-7.3 0 3" turn="22.5">
    <node name="solid_bed" shape="cylinder" at="0 -0.04 0" size="3.8 0.32 3.8" color="#a8643c"/>
    <node name="plantspot_kept_7" at="0 0.12 0"/>
  </node>
  <node name="bed" at="-3 0 7.3" turn="67.5">
    <node name="solid_bed" shape="cylinder" at="0 -0.04 0" size="3.8 0.32 3.8" color="#a8643c"/>
    <node name="plantspot_kept_8" at="0 0.12 0"/>
  </node>

  <!-- The trellis and its gate. -->
  <node name="prop_arch" at="0 0 11.2" scale="0.9"/>
  <node name="prop_fence_round" at="4.4 0 10.5" turn="22.5" scale="1.5 3.2 1.5"/>
  <node name="prop_fence_round" at="6.9 0 9" turn="37.5" scale="1.5 3.2 1.5"/>
  <node name="prop_fence_round" at="9 0 6.9" turn="52.5" scale="1.5 3.2 1.5"/>
  <node name="prop_fence_round" at="10.5 0 4.4" turn="67.5" scale="1.5 3.2 1.5"/>
  <node name="prop_fence_round" at="11.3 0 1.5" turn="82.5" scale="1.5 3.2 1.5"/>
  <node name="prop_fence_round" at="11.3 0 -1.5" turn="97.5" scale="1.5 3.2 1.5"/>
  <node name="prop_fence_round" at="10.5 0 -4.4" turn="112.5" scale="1.5 3.2 1.5"/>
  <node name="prop_fence_round" at="9 0 -6.9" turn="127.5" scale="1.5 3.2 1.5"/>
  <node name="prop_fence_round" at="6.9 0 -9" turn="142.5" scale="1.5 3.2 1.5"/>
  <node name="prop_fence_round" at="4.4 0 -10.5" turn="157.5" scale="1.5 3.2 1.5"/>
  <node name="prop_fence_round" at="1.5 0 -11.3" turn="172.5" scale="1.5 3.2 1.5"/>
  <node name="prop_fence_round" at="-1.5 0 -11.3" turn="187.5" scale="1.5 3.2 1.5"/>
  <node name="prop_fence_round" at="-4.4 0 -10.5" turn="202.5" scale="1.5 3.2 1.5"/>
  <node name="prop_fence_round" at="-6.9 0 -9" turn="217.5" scale="1.5 3.2 1.5"/>
  <node name="prop_fence_round" at="-9 0 -6.9" turn="232.5" scale="1.5 3.2 1.5"/>
  <node name="prop_fence_round" at="-10.5 0 -4.4" turn="247.5" scale="1.5 3.2 1.5"/>
  <node name="prop_fence_round" at="-11.3 0 -1.5" turn="262.5" scale="1.5 3.2 1.5"/>
  <node name="prop_fence_round" at="-11.3 0 1.5" turn="277.5" scale="1.5 3.2 1.5"/>
  <node name="prop_fence_round" at="-10.5 0 4.4" turn="292.5" scale="1.5 3.2 1.5"/>
  <node name="prop_fence_round" at="-9 0 6.9" turn="307.5" scale="1.5 3.2 1.5"/>
  <node name="prop_fence_round" at="-6.9 0 9" turn="322.5" scale="1.5 3.2 1.5"/>
  <node name="prop_fence_round" at="-4.4 0 10.5" turn="337.5" scale="1.5 3.2 1.5"/>
  <node name="barred" unless="terracesdone">
    <node name="forcefield_orchard_fixed" at="0 2 11.3" size="4.4 4 0.4"/>
    <!-- For whoever leaps at the trellis from a roof. -->
    <node name="invisible" shape="cylinder" at="0 7 0" size="22.4 14 22.4"/>
  </node>

  <!-- The harvest. -->
  <node name="waiting" at="0 0.06 0" unless="fed">
    <node name="prop_basket_empty" at="-0.6 0 -3.6"/>
    <node name="prop_basket_empty" at="0.5 0 -3.9" turn="50"/>
    <node name="prop_basket_empty" at="2.4 0 9.6"/>
  </node>
  <node name="picked" at="0 0.06 0" when="fed">
    <node name="prop_basket_fruit" at="-0.6 0 -3.6" scale="1.3"/>
    <node name="prop_basket_fruit" at="0.7 0 -3.9" turn="50" scale="1.3"/>
    <node name="prop_basket_fruit" at="2.4 0 9.6" scale="1.3"/>
    <node name="prop_basket_fruit" at="-2.4 0 9.6" turn="70" scale="1.3"/>
  </node>
  <node name="prop_wheelbarrow" at="0 0 -9.8" turn="80"/>
</level>
