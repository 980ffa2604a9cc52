-- Xylos walks up and down 45 degrees, and not up a steeper slope.
walk_to(-18, 3)
walk_to(-18, 11)
assert(math.abs(position().y - 4) < 0.02)
walk_to(-18, 3)
walk_to(-24, 3)
move(0, 1, 2)
assert(position().y < 0.4)
