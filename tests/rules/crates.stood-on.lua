-- A crate is a solid 1 m cube, from which a ledge of 2.5 is in reach.
walk_to(4, 0)
move(0, 1, 1)
assert(math.abs(position().z - (2.5 - 0.35)) < 0.03)
jump_to("crate_b")
assert(math.abs(position().y - 1) < 0.02)
jump_to(7, 3)
assert(math.abs(position().y - 2.5) < 0.02)
