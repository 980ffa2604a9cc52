-- Xylos cannot use a lever that an echo has yet to pull, and can afterwards.
local function lit()
  wait(0.3)
  return position("elevator_start_lamp").y > 2
end
walk_to(0, 9)
wait(5 - now())
interact()
wait(10 - now())
rewind(10)
walk_to(0, 9)
interact()
assert(not lit())
wait(5 - now())
assert(lit())
interact()
assert(not lit())
