-- A tap of Dismiss ends only the newest echo.
for x = 1, 3 do
  walk_to(2 * x, 0)
  wait(10 - now())
  rewind(10)
end
wait(2)
dismiss()
wait(2)
assert(#echoes() == 2 and broken() == 0)
assert(math.abs(echoes()[1].x - 2) < 0.2)
assert(math.abs(echoes()[2].x - 4) < 0.2)
