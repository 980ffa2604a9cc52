-- A chained guard gets a self within its chain, and none beyond it.
walk_to(0, 8.5)
wait(8)
assert(deaths() == 0)
walk_to(0, 10.5)
wait(1)
assert(deaths() == 1 and position().z < 9)
