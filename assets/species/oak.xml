<species version="1" axiom="~FL" angle="36" radius="0.46" thinning="0.62" shortening="0.78" leaves="14"
         height="5.6" width="5" leaf="round" leaf_size="4.2 3.2 4.2" pointing="up"
         bark="#84573c" foliage="#46ab4c">
  <rule from="L" to="_#+[^FL]+++[^FL]+++[^FL]" weight="3"/>
  <rule from="L" to="_#++[^FL][vFL]" weight="2"/>
</species>
