-- Selves pass through each other.
walk_to(3, 0)
wait(5 - now())
rewind(5)
wait(1.5)
move(1, 0, 1)
assert(position().x > 5.4 and position().z == 0)
assert(math.abs(echoes()[1].x - 3) < 0.2)
assert(broken() == 0)
