-- An echo presses a button, until it ends.
walk_to(0, -3)
wait(6 - now())
rewind(6)
walk_to(0, 11)
wait(6.5 - now())
move(0, -1, 2)
assert(position().z > 8)
