-- Play goes on from the tick of release, with the speed that Xylos had then.
hold("jump", 0.3)
local height = position().y
wait(2)
rewind(2.2)
assert(position().y < height - 0.3)
hold("jump", 0.2)
assert(math.abs(position().y - height) < 0.001)
