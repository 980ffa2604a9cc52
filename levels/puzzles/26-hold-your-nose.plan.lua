press("osei")
walk_to(0, 8.7)
hold("gadget", 10)
rewind(now())

walk_to(0, 8)
wait(1)
walk_to("seed")
assert(won() and deaths() == 0)
