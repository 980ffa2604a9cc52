-- A hazard makes Kron rewind five seconds for free, and the fatal stretch leaves no echo.
walk_to(5, 0)
wait(10 - now())
move(1, 0, 3)
assert(deaths() == 1 and energy() == 100)
assert(math.abs(now() - (10.7 - 5)) < 0.15)
assert(math.abs(position().x - 5) < 0.2)
for _ = 1, 12 do
  wait(0.5)
  assert(#echoes() == 0)
end
