-- A lift moves to its stop at 2 a second while active, and otherwise back.
walk_to(4, 0)
local was = position("elevator_start_up_any").y
wait(1)
assert(math.abs(position("elevator_start_up_any").y - (was + 2)) < 0.05)
wait(3)
assert(math.abs(position("elevator_start_up_any").y - 4.85) < 0.001)
walk_to(4, -2)
was = position("elevator_start_up_any").y
wait(1)
assert(math.abs(position("elevator_start_up_any").y - (was - 2)) < 0.05)
wait(3)
assert(math.abs(position("elevator_start_up_any").y + 0.15) < 0.001)
