-- A guard does not stir for a self further off than 12.
walk_to(0, -30)
walk_to(48, -30)
walk_to(45, 0)
wait(5)
assert(deaths() == 0)
walk_to(43, 0)
wait(3)
assert(deaths() == 1)
