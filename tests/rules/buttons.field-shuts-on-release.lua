-- A field is open only while its button is held.
walk_to(0, -3)
wait(1)
move(0, 1, 3)
assert(math.abs(position().z - (7.8 - 0.35)) < 0.05)
