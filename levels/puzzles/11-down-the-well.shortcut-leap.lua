-- Leaps for the far side with no bridge.
walk_to(5, 12)
walk_to(5, 19)
move(0, 1, 0.42)
jump_to("seed")
assert(deaths() == 1)
assert(not won())
