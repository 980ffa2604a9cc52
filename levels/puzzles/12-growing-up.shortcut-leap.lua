-- Leaps the moat without the lever.
walk_to(4, 7)
move(0, 1, 0.48)
jump_to(2.5, 21)
assert(deaths() == 1)
assert(not won())
