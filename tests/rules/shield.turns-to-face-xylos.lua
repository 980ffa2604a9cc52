-- A shield-bearer keeps facing a lone self, and so cannot be toppled by him.
move(0, 1, 4)
assert(position().z < 15)
walk_to(3, 13)
walk_to(3, 18)
walk_to(0, 18)
move(0, -1, 2)
assert(position().z > 15 and deaths() == 0)
