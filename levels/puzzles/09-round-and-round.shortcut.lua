-- Leaves the platform alone, and jumps at the summit from its foot.
walk_to(-3.5, 11)
walk_to(-3.5, 19)
jump_to("seed_goal")
jump_to("seed_goal")
assert(not won())
