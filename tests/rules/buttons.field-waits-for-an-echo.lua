-- A field waits for an echo as it does for Xylos.
walk_to(5, 4)
walk_to(5, 8)
wait(8 - now())
rewind(8)
wait(4 - now())
walk_to(0, -3)
wait(7.5 - now())
assert(#echoes() == 1 and broken() == 0)
