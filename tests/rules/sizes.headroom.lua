-- Xylos is 1.2 tall.
walk_to(24, -3)
walk_to(24, 3)
walk_to(28, 3)
move(0, -1, 1)
assert(position().z > 1)
