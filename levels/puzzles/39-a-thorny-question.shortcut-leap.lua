-- Leaps for the far side from the top of the tower.
walk_to(0, 3.6)
walk_to(-8.7, 3.8)
walk_to(-8.7, 13)
move(0.5, 1, 0.55)
jump_to(0, 30)
assert(position().z < 25)
assert(not won())
