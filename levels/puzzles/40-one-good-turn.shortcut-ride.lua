-- Rides the boat to the end, and jumps for the garden.
walk_to(1.3, 6)
walk_to("platform_boat_0_once")
wait(17)
jump_to(-1.2, 33)
move(-1, 1, 1)
assert(position().z < 32)
assert(not won())
