-- Safe ground is beyond every guard's reach, also downhill of its anchor.
walk_to(20, 0)
wait(6)
walk_to(20, 9.6)
wait(10)
assert(deaths() == 0)
interact()
wait(4)
assert(deaths() == 1 and position().z < 9)
