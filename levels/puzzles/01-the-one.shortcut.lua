-- Runs and jumps at the field without pressing the button.
walk_to(0, 17)
jump_to("seed")
move(0, 1, 4)
assert(not won())
