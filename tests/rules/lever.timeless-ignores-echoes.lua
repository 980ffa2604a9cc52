-- Echoes neither move nor claim a timeless lever.
wait(3)
interact()
wait(8 - now())
rewind(8)
interact()
wait(7 - now())
assert(math.abs(position("elevator_start_flag").y - 0.5) < 0.01)
assert(#echoes() == 1)
