-- Leaves the lever alone, and runs past while the echo teases the guard.
walk_to(0, 4.5)
walk_to(11, 8)
walk_to(10.1, 21)
wait(12)
rewind(now())

walk_to(-0.4, 8)
wait(7)
move(0, 1, 5)
assert(deaths() == 1)
assert(not won())
