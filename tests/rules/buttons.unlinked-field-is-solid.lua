-- With no links a field is not active.
walk_to(-10, 4)
move(0, 1, 2)
assert(position().z < 8)
