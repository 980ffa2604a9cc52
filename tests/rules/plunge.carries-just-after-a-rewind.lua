-- A lift that sinks fast keeps its riders after a rewind, and its shaft is no pit.
walk_to(0, 5.8)
interact()
wait(3)
rewind(2)
for _ = 1, 120 do
  wait(1 / 60)
  local deck = position("elevator_start_down").y + 0.25
  assert(math.abs(position().y - deck) < 0.03)
  assert(math.abs(echoes()[1].y - deck) < 0.03)
end
assert(math.abs(position().y + 50) < 0.03)
assert(deaths() == 0 and broken() == 0)
