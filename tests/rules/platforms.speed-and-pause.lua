-- A platform's speed and pause are its attributes.
local resting, moving = 0, 0
for _ = 1, 720 do
  local was = position("platform_slow_0").x
  wait(1 / 60)
  local gone = math.abs(position("platform_slow_0").x - was)
  resting = resting + (gone == 0 and 1 or 0)
  moving = moving + (math.abs(gone * 60 - 1) < 0.01 and 1 or 0)
end
assert(math.abs(resting - 240) < 3)
assert(math.abs(moving - 480) < 3)
