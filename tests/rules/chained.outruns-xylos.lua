-- A guard runs faster than Xylos, and Kron takes him back to beyond its reach.
walk_to(27, 0)
wait(8)
interact()
wait(0.4)
move(-1, 0, 4)
assert(deaths() == 1 and position().x < 15)
