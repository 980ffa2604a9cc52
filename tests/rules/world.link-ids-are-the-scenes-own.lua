-- A button opens only the field of its own scene.
walk_to(10, 0)
walk_to(13, -2)
wait(15 - now())
rewind(15)
move(0, 1, 5)
assert(position().z < 20)
walk_to(0, 0)
walk_to(22, 0)
