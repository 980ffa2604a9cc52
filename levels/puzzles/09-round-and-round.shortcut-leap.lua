-- Takes a fatal leap at the first tower's seed.
walk_to(6, 9)
move(0.5, 0.87, 0.78)
jump_to("seed_first")
assert(deaths() == 1 and not is_on("seed_first"))
assert(not won())
