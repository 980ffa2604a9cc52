-- A crate falls, and lies unharmed in a hazard.
wait(3)
assert(math.abs(position("crate_dropped").y) < 0.02)
rewind(3)
assert(position("crate_dropped").y == 5)
