-- Pulls the lever, and runs to catch the barge.
walk_to(0, 4)
walk_to(-6.2, 6)
interact()
walk_to(9.2, 9.4)
move(0.1, 1, 0.8)
jump_to("elevator_start_barge")
assert(deaths() == 1)
assert(not won())
