-- Swims beside the echo, but leaves the blight alone.
press("osei")
walk_to(1.3, 6)
walk_to("platform_boat_0_once")
wait(0.2)
hold("gadget", 18)
rewind(now())

walk_to(-1.1, 7)
wait(3)
move(0, 0.5, 14)
assert(broken() == 1 and deaths() == 1)
assert(not won())
