-- A platform's velocity is carried into a jump.
walk_to(0, 6)
local apart = position().z - position("platform_ferry_0_once").z
hold("jump", 1)
assert(math.abs(position().z - position("platform_ferry_0_once").z - apart) < 0.15)
