<!-- The ancients' library, in ruins: puzzles 16 to 20, off the gallery at the end of its nave. -->
<level version="1">
  <node name="themezone_ruins" at="0 0 79" size="124 40 154" title="place.library" color="#74c08e" trim="#8d9dbb"/>

  <!-- The head plaza. -->
  <node name="neck" shape="box" at="0 -6.98 0" size="8 14 10" color="#62b58a" trim="#7f8fb2"/>
  <node name="plaza" shape="box" at="0 -7.95 11" size="22 16 17" color="#74c08e" trim="#8d9dbb"/>
  <node name="gateway" shape="box" at="0 -5.02 26" size="6 10 16" color="#62b58a" trim="#7f8fb2"/>
  <node name="waystone_library" at="-4.5 0.05 7" turn="90" title="place.library"/>
  <node name="marker_library" at="0 0.05 9"/>
  <node name="plaza_things" at="0 0.05 11">
    <node name="prop_statue_square" at="7 0 5" turn="-140" scale="1.3"/>
    <node name="prop_pillar" at="9 0 -6"/>
    <node name="prop_pillar_broken" at="7 0 -2" turn="40"/>
    <node name="prop_wall_ruined" at="-8 0 6.6"/>
    <node name="prop_bookshelf" at="-9.4 0 2" turn="90"/>
    <node name="prop_book_pile" at="-7.6 0 2.6"/>
    <node name="prop_rubble" at="-9 0 -6"/>
    <node name="prop_fern" at="4.6 0 6.6"/>
    <node name="prop_book_pile" at="4.6 0 2" turn="70"/>
  </node>

  <!-- The gate. An unseen wall stops a leap round it or over it. -->
  <node name="forcefield_library_fixed" at="0 2.2 23.6" size="4.4 4.4 0.4" unless="libraryopen"/>
  <node name="invisible_wall" shape="box" at="0 10 24.2" size="36 60 0.4" unless="libraryopen"/>
  <node name="gatepost" shape="box" at="-4.6 -3 24" size="5 17 4.4" color="#62b58a" trim="#b8c2d8"/>
  <node name="gatepost" shape="box" at="4.6 -3 24" size="5 17 4.4" color="#62b58a" trim="#b8c2d8"/>
  <node name="gate_top" at="0 5.5 24">
    <node name="prop_statue_square" at="-4.6 0 0" turn="180" scale="0.8"/>
    <node name="prop_pillar_broken" at="4.6 0 0"/>
  </node>

  <!-- A roofless nave of shelves leads to the reading room, and a gallery runs to either side. -->
  <node name="nave" shape="box" at="0 -7 55" size="14 14 46" color="#74c08e" trim="#8d9dbb"/>
  <node name="reading_room" shape="box" at="0 -7.97 86" size="22 16 18" color="#62b58a" trim="#7f8fb2"/>
  <node name="gallery" shape="box" at="0 -4.03 90" size="6 8 80" turn="90" color="#62b58a" trim="#7f8fb2"/>
  <node name="study" shape="box" at="-43 -7 90" size="14 14 10" color="#74c08e" trim="#8d9dbb"/>
  <node name="study" shape="box" at="43 -5 90" size="14 10 10" color="#74c08e" trim="#8d9dbb"/>
  <node name="path_nave_0" at="0 0 -3" width="3"/>
  <node name="path_nave_1" at="0 0 9"/>
  <node name="path_nave_2" at="0 0 90"/>
  <node name="path_gallery_0" at="-43 0 90" width="2.4"/>
  <node name="path_gallery_1" at="43 0 90"/>
  <node name="shelves" at="0 0 0">
    <node name="prop_arch_square" at="0 0 35" scale="1.9"/>
    <node name="prop_pillar" at="-5.2 0 40"/>
    <node name="prop_pillar" at="5.2 0 40"/>
    <node name="prop_pillar_broken" at="-5.2 0 50.5"/>
    <node name="prop_pillar" at="5.2 0 50.5"/>
    <node name="prop_pillar" at="-5.2 0 61"/>
    <node name="prop_pillar_broken" at="5.2 0 61"/>
    <node name="prop_pillar" at="-5.2 0 71.5"/>
    <node name="prop_pillar" at="5.2 0 71.5"/>
    <node name="prop_bookshelf" at="-5.4 0 43.6" turn="90" scale="1.3"/>
    <node name="prop_bookshelf" at="-5.4 0 46.6" turn="90" scale="1.3"/>
    <node name="prop_bookshelf" at="5.4 0 45" turn="-90" scale="1.3"/>
    <node name="prop_bookshelf" at="5.4 0 54" turn="-90" scale="1.3"/>
    <node name="prop_bookshelf" at="5.4 0 57" turn="-90" scale="1.3"/>
    <node name="prop_bookshelf" at="-5.4 0 56" turn="90" scale="1.3"/>
    <node name="prop_bookshelf" at="-5.4 0 64.6" turn="90" scale="1.3"/>
    <node name="prop_bookshelf" at="-5.4 0 67.6" turn="90" scale="1.3"/>
    <node name="prop_bookshelf" at="5.4 0 66" turn="-90" scale="1.3"/>
    <node name="prop_book_pile" at="-3.6 0 45" turn="30"/>
    <node name="prop_book_pile" at="3.8 0 56" turn="80"/>
    <node name="prop_book_pile" at="3.6 0 64"/>
    <node name="prop_rubble" at="4.4 0 49"/>
    <node name="prop_fern" at="-4 0 53"/>
    <node name="prop_fern" at="4.4 0 69"/>
    <node name="forest_oak" at="-5.4 0 74" scale="1.1"/>
    <node name="prop_arch_square" at="0 0 78" scale="1.9"/>
  </node>
  <node name="desks" at="0 0.03 86">
    <node name="prop_desk" at="-5 0 -2" turn="90"/>
    <node name="prop_desk" at="-5 0 1" turn="90"/>
    <node name="prop_desk" at="5 0 -2" turn="-90"/>
    <node name="prop_desk" at="5.4 0 0.8" turn="-70"/>
    <node name="prop_book_pile" at="-7 0 -1"/>
    <node name="prop_blackboard" at="8.6 0 -1" turn="-90"/>
    <node name="prop_tower_square" at="-8 0 -6" turn="90"/>
    <node name="prop_wall_ruined" at="7.6 0 -7.4"/>
    <node name="prop_bookshelf" at="-6 0 7.6" turn="180" scale="1.3"/>
    <node name="prop_bookshelf" at="6 0 7.6" turn="180" scale="1.3"/>
    <node name="prop_pillar" at="-9.6 0 7.6"/>
    <node name="prop_pillar" at="9.6 0 7.6"/>
    <node name="npc_villager_still_bookworm" at="3 0 -4.6" turn="-120" color="#5b9bff"/>
    <node name="prop_pillar_broken" at="20 0 2" scale="0.7"/>
    <node name="prop_pillar" at="30 0 2" scale="0.8"/>
    <node name="prop_pillar" at="-20 0 2" scale="0.8"/>
    <node name="prop_rubble" at="-30 0 2"/>
  </node>
  <node name="star_study" at="43 0 90">
    <node name="prop_telescope" at="5 0 0" turn="90" scale="1.4"/>
    <node name="prop_book_pile" at="4.6 0 2.6"/>
    <node name="prop_pillar" at="5.6 0 -3.6"/>
    <node name="prop_fern" at="-5 0 3.6"/>
  </node>
  <node name="overgrown_study" at="-43 0 90">
    <node name="forest_pine" at="-5.4 0 3"/>
    <node name="prop_bookshelf" at="-5.8 0 -1" turn="90"/>
    <node name="prop_book_pile" at="-4.4 0 -3"/>
    <node name="prop_mushrooms" at="-4 0 2.4" scale="2"/>
  </node>

  <!-- Back from the left study. -->
  <node name="approach16" at="43 0 76" turn="180">
    <scene file="../puzzles/16-take-it-with-you.xml"/>
    <node name="puzzlegate" at="0 0 -4"/>
    <node name="marker_gate16" at="0 0 -9"/>
    <node name="spur" shape="box" at="0 -4.06 -6.5" size="6.4 8 9" color="#62b58a" trim="#7f8fb2"/>
    <node name="path_to16_0" at="0 0 -14" width="2.2"/>
    <node name="path_to16_1" at="0 0 -2"/>
  </node>

  <!-- On from the left study. -->
  <node name="approach17" at="43 0 104">
    <scene file="../puzzles/17-glass-floor.xml"/>
    <node name="puzzlegate" at="0 0 -4"/>
    <node name="marker_gate17" at="0 0 -9"/>
    <node name="spur" shape="box" at="0 -4.06 -6.5" size="6.4 8 9" color="#62b58a" trim="#7f8fb2"/>
    <node name="path_to17_0" at="0 0 -14" width="2.2"/>
    <node name="path_to17_1" at="0 0 -2"/>
  </node>

  <!-- Back from the right study. -->
  <node name="approach18" at="-43 0 76" turn="180">
    <scene file="../puzzles/18-leave-some-for-me.xml"/>
    <node name="puzzlegate" at="0 0 -4"/>
    <node name="marker_gate18" at="0 0 -9"/>
    <node name="spur" shape="box" at="0 -4.06 -6.5" size="6.4 8 9" color="#62b58a" trim="#7f8fb2"/>
    <node name="path_to18_0" at="0 0 -14" width="2.2"/>
    <node name="path_to18_1" at="0 0 -2"/>
  </node>

  <!-- On from the right study. -->
  <node name="approach19" at="-43 0 104">
    <scene file="../puzzles/19-trapdoor.xml"/>
    <node name="puzzlegate" at="0 0 -4"/>
    <node name="marker_gate19" at="0 0 -9"/>
    <node name="spur" shape="box" at="0 -4.06 -6.5" size="6.4 8 9" color="#62b58a" trim="#7f8fb2"/>
    <node name="path_to19_0" at="0 0 -14" width="2.2"/>
    <node name="path_to19_1" at="0 0 -2"/>
  </node>

  <!-- Behind the reading room. -->
  <node name="approach20" at="0 0 104">
    <scene file="../puzzles/20-bucket-chain.xml"/>
    <node name="puzzlegate" at="0 0 -4"/>
    <node name="marker_gate20" at="0 0 -9"/>
    <node name="spur" shape="box" at="0 -4.06 -6.5" size="6.4 8 9" color="#62b58a" trim="#7f8fb2"/>
    <node name="path_to20_0" at="0 0 -14" width="2.2"/>
    <node name="path_to20_1" at="0 0 -2"/>
  </node>
</level>
