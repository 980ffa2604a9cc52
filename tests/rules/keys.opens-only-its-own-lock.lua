-- A lock is solid until its own key is held.
move(0, 1, 2)
assert(position().z < 6)
walk_to("key_red")
walk_to(6, 3)
move(0, 1, 2)
assert(position().z < 6)
walk_to(0, 3)
walk_to(0, 9)
