-- A rewind halts when the energy runs out.
wait(300)
rewind(150)
local budget = energy() - 10
rewind(150)
assert(math.abs(now() - (150 - budget / 0.375)) < 2)
assert(now() > 0 and energy() >= 0 and energy() < 0.1)
