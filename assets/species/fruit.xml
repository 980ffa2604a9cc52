<species version="1" axiom="FL" angle="22" radius="0.26" thinning="0.62" shortening="0.72" leaves="8"
         height="3.6" width="2.7" leaf="round" leaf_size="2.9 2.3 2.9" pointing="up"
         bark="#9a6440" foliage="#62c04a" fruit="#ff9a3c">
  <rule from="L" to="_#[&lt;&lt;FL][>>FL][^^FL][vvFL]%~"/>
  <rule from="L" to=">F++&lt;vL"/>
</species>
