<species version="1" axiom="F^F#^FFC" angle="11" radius="0.26" thinning="0.8" wobble="0.35" leaves="12"
         height="5.5" width="3" leaf="frond" leaf_size="3.2"
         bark="#b58555" foliage="#59bd4e" fruit="#8a5a36">
  <rule from="C" to="[^^^^^^^L]++++[^^^L]++++++++C"/>
  <rule from="C" to="[^^^^^^L]+++++[^^^^L]++++++++C"/>
</species>
