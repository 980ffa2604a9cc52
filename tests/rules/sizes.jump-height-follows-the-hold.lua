-- A jump is about 0.6 high if tapped, and 1.8 high and 0.8 s long if held.
press("jump")
local top = 0
for _ = 1, 60 do
  wait(1 / 60)
  top = math.max(top, position().y)
end
assert(math.abs(top - 0.6) < 0.1)
hold("jump", 0.4)
assert(math.abs(position().y - 1.8) < 0.05)
wait(1)
local at = now()
jump_to(0, 0)
assert(math.abs(now() - (at + 0.8)) < 0.04)
