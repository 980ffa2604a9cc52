-- A stack of crates rides a lift up and down.
interact()
wait(1)
local deck = position("elevator_start_up").y + 0.25
assert(math.abs(position("crate_bottom").y - deck) < 0.05)
assert(math.abs(position("crate_top").y - (deck + 1)) < 0.05)
wait(3)
assert(math.abs(position("crate_bottom").y - 5.1) < 0.02)
assert(math.abs(position("crate_top").y - 6.1) < 0.02)
interact()
wait(4)
assert(math.abs(position("crate_bottom").y - 0.1) < 0.02)
assert(math.abs(position("crate_top").y - 1.1) < 0.02)
