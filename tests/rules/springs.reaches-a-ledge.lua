-- A throw can be steered on to a ledge.
move(0, 1, 0.65)
wait(0.4)
walk_to(0, 8)
assert(math.abs(position().y - 5) < 0.02)
