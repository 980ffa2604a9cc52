-- A turret fires slow shots at a self within 12, and at none further off.
walk_to(0, 3.5)
wait(8)
assert(deaths() == 0)
walk_to(0, 4.5)
wait(1)
assert(deaths() == 0)
wait(5)
assert(deaths() == 1 and position().z < 4)
