-- With an echo to face, it still cannot be toppled from the front.
walk_to(0, 6)
wait(15 - now())
rewind(15)
wait(2)
move(0, 1, 5)
assert(position().z < 15)
