-- An echo sets off a crumble too.
jump_to("crumble")
walk_to(0, 6)
rewind(10)
wait(4 - now())
assert(broken() == 0)
jump_to("crumble")
assert(math.abs(position().y) < 0.02)
