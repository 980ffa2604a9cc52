-- Runs round him alone, and tries to squeeze in behind.
walk_to(-2, 17.5)
move(1, 0.1, 1)
walk_to(-1.2, 15.7)
walk_to(1.2, 15.7)
walk_to(1.2, 17.5)
move(-1, 0.1, 1)
move(-0.3, 1, 2)
assert(not won())
