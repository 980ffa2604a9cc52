-- Xylos reaches 6 a second in about 0.13 s, and stops in about 0.08 s.
move(1, 0, 0.15)
local x = position().x
move(1, 0, 1)
assert(math.abs(position().x - (x + 6)) < 0.01)
wait(0.1)
x = position().x
wait(1)
assert(position().x == x)
