-- Nothing crushes: a platform waits while a self is in the way, and then goes on.
walk_to(12, 0)
local was = position()
wait(9 - now())
assert(position().z == was.z and position().y < 0.05)
assert(math.abs(position("platform_sweep_0").z - (was.z - 1.35)) < 0.1)
walk_to(9, 0)
wait(2)
assert(position("platform_sweep_0").z > 2)
