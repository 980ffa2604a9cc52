-- No jump from the sinking lift reaches a ledge of 4.5.
local boarded = false
for delay = 0, 20 do
  walk_to(10, 2)
  wait(3)
  walk_to(10, 3.8)
  wait(delay / 15)
  jump_to(10, 6.5)
  boarded = boarded or position().y > 1
  jump_to(10, 9)
  assert(position().y < 4)
end
assert(boarded)
