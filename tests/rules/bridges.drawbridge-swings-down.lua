-- A drawbridge stands as a wall at its back edge, and swings down in 1 s while active.
walk_to(8, 2)
move(0, 1, 1)
assert(position().z < 4.5 and position().y > -0.05)
walk_to(8, 3)
interact()
wait(1)
walk_to(8, 14)
assert(deaths() == 0)
