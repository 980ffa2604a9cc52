-- A gap of 4 is easy: a jump from short of the edge clears it.
move(0, 1, 0.83)
assert(position().z < 4.8)
jump_to(0, 11)
assert(deaths() == 0 and position().z > 9 and position().y > -0.05)
