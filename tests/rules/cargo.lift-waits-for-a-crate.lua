-- Nothing crushes: a lift waits on a crate beneath it.
interact()
wait(4)
assert(math.abs(position("elevator_start_down").y - 1.25) < 0.06)
assert(math.abs(position("crate_under").y) < 0.02)
