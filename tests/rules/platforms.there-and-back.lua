-- With no links a platform follows its waypoints there and back, at 2 a second.
for _, stop in ipairs({ { -10, 4 }, { -14, 4 }, { -10, 4 }, { -10, 0 }, { -10, 4 } }) do
  wait(2)
  local at = position("platform_shuttle_0")
  assert(math.abs(at.x - stop[1]) < 0.05)
  assert(math.abs(at.z - stop[2]) < 0.05)
end
