-- A crate can be carried in a jump.
walk_to("crate_a")
interact()
walk_to(-3, 3)
jump_to(-5.5, 3)
interact()
wait(1)
assert(math.abs(position().y - 1.5) < 0.02)
assert(math.abs(position("crate_a").y - 1.5) < 0.02)
