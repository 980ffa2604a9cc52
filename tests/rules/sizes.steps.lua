-- Xylos walks up a step of 0.35, and not one of 0.5.
walk_to(-6, 3)
walk_to(-6, 7)
assert(math.abs(position().y - 0.35) < 0.02)
walk_to(-6, 3)
walk_to(-12, 3)
move(0, 1, 1)
assert(position().z < 5 and position().y < 0.05)
