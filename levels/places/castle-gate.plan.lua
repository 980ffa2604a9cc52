-- The echo holds the gate open, and the chained guard strains at it.
walk_to(0, 6.5)
walk_to("button_1_ff_gate_1")
wait(18)
rewind(now())

-- Round the ring, to the lever behind his back.
wait(2)
walk_to(0, 6.5)
walk_to(3, 7)
walk_to(11, 7.5)
walk_to(12, 17)
walk_to(6, 18)
interact()
walk_to(5.5, 19.3)
walk_to(2, 19.3)

-- The turret's shots are too slow for a runner, and the shield-bearer only turns.
walk_to(-6, 17)
walk_to(-6, 28)
walk_to(3, 30)
interact()
walk_to(1.4, 33.6)
walk_to(0, 35)
walk_to("seed_goal")
assert(deaths() == 0 and broken() == 0)
assert(won())
