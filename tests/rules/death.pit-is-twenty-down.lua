-- A fall kills 20 below the lowest solid, and a seed taken on the way is kept.
walk_to(0, 9)
wait(6)
local lowest = 0
while deaths() == 0 do
  lowest = position().y
  move(0, position().z < 12 and 1 or 0, 1 / 60)
end
assert(math.abs(lowest + 21) < 0.6)
assert(seeds() == 1)
assert(math.abs(position().z - 9) < 0.2)
