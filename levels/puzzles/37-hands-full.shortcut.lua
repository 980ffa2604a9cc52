-- Leaves the echo to swim through the blight unaided.
walk_to("crate")
interact()
walk_to(3, 3.6)
walk_to(-3, 6.5)
walk_to(-3, 33.5)
interact()
wait(1.5)
rewind(now())

walk_to(6.7, 21)
move(0, 1, 10)
assert(broken() == 1)
assert(not won())
