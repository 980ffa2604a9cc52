-- Leaps round the outside of a crag.
walk_to(5.5, 12)
jump_to(9, 12)
walk_to(10.5, 13)
jump_to(11, 24)
assert(deaths() == 1)
assert(not won())
