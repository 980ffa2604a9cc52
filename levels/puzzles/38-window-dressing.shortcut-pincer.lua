-- Leaves an echo to one side of the door, and pushes at the guard from the other.
walk_to(0, 15)
walk_to(-1.2, 19.2)
wait(10)
rewind(now())

wait(4)
walk_to(0, 15)
walk_to(1.2, 19.3)
move(-0.3, 1, 1)
jump_to(0, 22)
move(0, 1, 2)
assert(not won())
