-- Fast-forward changes only how often updates run: each is still one tick.
hold("fast_forward", 2)
assert(now() == 2)
