-- A bridge is not there until it is active, and extends in 1 s.
wait(6)
move(0, 1, 4)
assert(deaths() == 1)
walk_to(0, 3)
interact()
wait(1)
walk_to(0, 14)
assert(deaths() == 1 and position().y > -0.05)
