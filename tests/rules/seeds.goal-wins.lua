-- A puzzle with a goal is won by that alone.
walk_to("seed")
assert(not won())
walk_to("seed_goal")
assert(won() and seeds() == 2)
rewind(10)
assert(won())
