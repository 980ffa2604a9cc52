-- Xylos keeps a seed through a rewind, and neither he nor an echo takes it again.
walk_to("seed")
assert(seeds() == 1)
rewind(5)
assert(seeds() == 1)
wait(2)
walk_to("seed")
assert(seeds() == 1)
