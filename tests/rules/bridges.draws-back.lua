-- A bridge draws back when it is no longer active.
walk_to(0, 3)
interact()
wait(2)
interact()
wait(1)
move(0, 1, 4)
assert(deaths() == 1)
