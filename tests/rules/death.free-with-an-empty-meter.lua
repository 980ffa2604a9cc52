-- Kron's rescue needs no energy.
wait(300)
rewind(150)
rewind(150)
assert(energy() < 0.1)
local at = now()
move(1, 0, 3)
assert(deaths() == 1 and now() < at - 3 and energy() >= 0)
