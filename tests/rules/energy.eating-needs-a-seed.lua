-- With no seed, Eat does nothing.
wait(200)
rewind(190)
hold("eat", 2)
assert(seeds() == 0 and energy() < 60)
