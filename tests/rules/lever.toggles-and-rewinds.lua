-- A lever starts off, toggles within 1.5 whichever way Xylos faces, and is rewound.
local function lit()
  wait(0.3)
  return position("elevator_start_lamp").y > 2
end
walk_to(0, 8)
interact()
assert(not lit())
walk_to(0, 11.3)
interact()
assert(lit())
interact()
assert(not lit())
rewind(0.5)
dismiss()
assert(lit())
