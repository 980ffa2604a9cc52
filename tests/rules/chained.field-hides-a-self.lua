-- A field keeps a guard from seeing and from biting.
walk_to(29.3, 0)
wait(5)
assert(deaths() == 0)
