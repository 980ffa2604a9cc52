<species version="1" axiom="FA" angle="5" radius="0.3" thinning="0.75" shortening="0.83" wobble="0.3" leaves="6"
         height="6.4" width="0.5" leaf="cone" leaf_size="4.4 2.9 4.4"
         bark="#7a5040" foliage="#2f9a62">
  <rule from="A" to="L_#+++++^FA"/>
  <rule from="A" to="L_#-----vFA"/>
</species>
