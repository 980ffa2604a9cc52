-- Reach is 1 to collect, and not through a field.
walk_to(3.6, 0)
assert(seeds() == 0)
walk_to(4.2, 0)
assert(seeds() == 1)
walk_to(0, 0)
move(0, 1, 2)
assert(seeds() == 1)
