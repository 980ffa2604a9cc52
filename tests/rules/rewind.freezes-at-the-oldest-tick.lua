-- Held past the oldest tick, the rewind halts frozen, and spends no more.
move(1, 0, 1)
hold("rewind", 2)
assert(now() == 0)
local left = energy()
hold("rewind", 3)
assert(now() == 0 and position().x == 0 and energy() == left)
