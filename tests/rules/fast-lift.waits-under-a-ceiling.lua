-- Nothing crushes: a lift waits rather than press its rider into a ceiling.
walk_to(-6, 6.5)
interact()
wait(5)
assert(math.abs(position().y - (4 - 1.2)) < 0.1)
assert(deaths() == 0)
walk_to(-6, 2)
wait(3)
assert(math.abs(position("elevator_start_low").y - 5.85) < 0.01)
