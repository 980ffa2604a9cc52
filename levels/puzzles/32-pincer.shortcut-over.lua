-- Climbs on his head, and tries to drop through the door.
walk_to(0, 15)
jump_to(0, 17)
assert(position().y > 1)
move(0, 1, 2)
jump_to(0, 21)
move(0, 1, 1)
assert(not won())
