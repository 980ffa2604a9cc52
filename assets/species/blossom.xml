<species version="1" axiom="F^L" angle="30" radius="0.28" thinning="0.66" shortening="0.82" leaves="10"
         height="4.2" width="4.4" leaf="round" leaf_size="3.6 2.3 3.6" pointing="up"
         bark="#7d5450" foliage="#ffb3cf">
  <rule from="L" to="_#+++[^FL][vFL]" weight="3"/>
  <rule from="L" to="_#++[^^FL][vFL][>FL]"/>
</species>
