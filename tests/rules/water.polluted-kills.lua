-- Polluted water kills.
move(0, 1, 2)
assert(deaths() == 1 and position().z < 3.4)
