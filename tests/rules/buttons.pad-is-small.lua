-- A button is a pad 0.8 in radius, pressed by a self on it and not by one above it.
local function lit()
  return position("elevator_start_lamp").y > 2
end
walk_to(-8.7, -6)
wait(0.5)
assert(not lit())
walk_to(-9.35, -6)
wait(0.5)
assert(lit())
hold("jump", 0.4)
assert(not lit())
