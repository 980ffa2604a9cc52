-- A jump still works within 0.12 s of leaving an edge, and not later.
local function jump_after(seconds)
  walk_to(-30, 0)
  repeat
    move(0, 1, 1 / 60)
  until position().z > 5.3
  wait(seconds)
  hold("jump", 0.25)
  return position().y > 0.5
end
assert(jump_after(0.05))
rewind(10)
assert(not jump_after(0.2))
