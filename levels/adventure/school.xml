<!-- Mellut's school and its yard, which opens toward +Z. -->
<level version="1">
  <node name="marker_school" at="0 0 1.5" turn="180"/>
  <node name="marker_class" at="0 0 -3" turn="180"/>
  <node name="prop_school" at="0 0 -10" scale="1.15"/>
  <node name="path_yard_0" at="0 0 -1.6" width="10"/>
  <node name="path_yard_1" at="0 0 -1.4"/>
  <node name="path_school_0" at="0 0 11" width="2.4"/>
  <node name="path_school_1" at="0 0 -6"/>

  <!-- The class sits out of doors, facing the board. -->
  <node name="prop_blackboard" at="-2.8 0 -4.4" turn="25"/>
  <node name="prop_desk" at="-3.2 0 -1" turn="180"/>
  <node name="prop_desk" at="-1.6 0 -1" turn="180"/>
  <node name="prop_desk" at="1.6 0 -1" turn="180"/>
  <node name="prop_desk" at="3.2 0 -1" turn="180"/>
  <node name="npc_child_sit_pupil1" at="-3.2 0.25 -0.4" turn="180" color="#4fd0c0" title="name.truant1" when="kid1"/>
  <node name="npc_child_sit_pupil2" at="-1.6 0.25 -0.4" turn="180" color="#ffd23f" title="name.truant2" when="kid2"/>
  <node name="npc_child_sit_pupil3" at="1.6 0.25 -0.4" turn="180" color="#ff8fb0" title="name.truant3" when="kid3"/>
  <node name="shut" unless="school">
    <node name="prop_barrel" at="-0.5 0 -5.4"/>
    <node name="prop_barrel" at="0.5 0 -5.3" turn="40"/>
    <node name="prop_tuft_tall" at="2.4 0 -2"/>
    <node name="prop_tuft_tall" at="-2.4 0 0.4"/>
    <node name="prop_fern" at="3.6 0 -3.4"/>
  </node>
  <node name="open" when="school">
    <node name="npc_ploo_still_school" at="-0.8 0 -3.6" color="#b58cff"/>
    <node name="prop_bookshelf" at="3 0 -4.4" turn="-25"/>
    <node name="prop_book_pile" at="4.4 0 -3.2"/>
    <node name="prop_book_pile" at="-4.4 0 -3.2" turn="70"/>
  </node>
  <node name="prop_fence_round" at="5.2 0 -0.1" turn="75"/>
  <node name="prop_fence_round" at="5.4 0 -2.2" turn="97"/>
  <node name="prop_fence_round" at="4.7 0 -4.1" turn="119"/>
  <node name="prop_fence_round" at="-5.2 0 -0.1" turn="-75"/>
  <node name="prop_fence_round" at="-5.4 0 -2.2" turn="-97"/>
  <node name="prop_fence_round" at="-4.7 0 -4.1" turn="-119"/>
</level>
