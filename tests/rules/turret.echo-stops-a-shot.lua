-- A shot breaks an echo and is stopped by it, and there is a pause before the next.
walk_to(-14, 0)
walk_to(-14, 16)
walk_to(-8, 16)
local at = now()
walk_to(-6.8, 16)
wait(10)
rewind(now() - at)
wait(1)
interact()
repeat
  wait(1 / 60)
until broken() > 0 or now() > at + 6
assert(broken() == 1)
wait(1)
assert(deaths() == 0)
wait(5)
assert(deaths() == 1)
