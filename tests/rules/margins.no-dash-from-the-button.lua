-- Nobody can run or jump from a button through a field 4 away.
move(0, 1, 3)
assert(position().z < 6)
walk_to(0, 2.7)
wait(1)
jump_to(0, 9)
move(0, 1, 1)
assert(position().z < 6)
