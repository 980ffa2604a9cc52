-- Only unfinished echoes add to the cost.
wait(2)
rewind(2)
wait(20)
rewind(4)
assert(math.abs(energy() - (100 - 5 - 1)) < 0.5)
