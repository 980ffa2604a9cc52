-- Holding Dismiss ends every echo.
for x = 1, 4 do
  walk_to(2 * x, 0)
  wait(10 - now())
  rewind(10)
end
wait(2)
assert(#echoes() == 4)
hold("dismiss", 1.5)
assert(#echoes() == 0 and broken() == 0)
