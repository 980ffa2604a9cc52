-- Without the starting cost there is no rewind, and nothing is spent.
wait(300)
rewind(290)
rewind(2)
local left, at = energy(), now()
assert(left < 15 and at == 8)
rewind(2)
assert(now() == at and energy() == left)
