-- Tries to jump over the guard to his anchor, with no echo to draw him off.
walk_to(-2, 10)
move(-0.3, 1, 0.55)
jump_to(-5, 19)
interact()
move(-0.3, 1, 0.3)
assert(deaths() == 1)
assert(not won())
