-- Takes a fatal leap at the first tower's seed.
walk_to(6, 9)
move(0.6, 0.8, 0.85)
jump_to("seed_first")
assert(deaths() == 1 and seeds() == 0)
assert(not won())
