-- A platform with loop goes from its last waypoint straight to its first.
wait(3 + 4 + 2.5)
local at = position("platform_ring_0_loop")
assert(math.abs(at.x + 14) < 0.05)
assert(math.abs(at.z + 13) < 0.05)
wait(2.5 + 3)
at = position("platform_ring_0_loop")
assert(math.abs(at.x + 10) < 0.05)
assert(math.abs(at.z + 16) < 0.05)
