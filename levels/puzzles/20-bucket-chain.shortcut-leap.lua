-- Runs along the top of a bookcase and leaps for the desk.
walk_to(-4, 1)
walk_to(-4, 18.5)
move(0, 1, 0.3)
jump_to("book")
walk_to(-8, 29)
jump_to("book")
assert(position().y < -4)
assert(not won())
