-- Pulls the lever, and runs to catch the tray.
walk_to(0, 6)
walk_to(-10.1, 8)
interact()
walk_to(8.4, 10.6)
move(0.2, 1, 0.85)
jump_to("elevator_start_tray")
assert(deaths() == 1)
assert(not won())
