-- A fast lift carries Xylos and his echo on from a rewind to the middle of the ride.
for _, lift in ipairs({ { "quick", 0, 24.1 }, { "express", 6, 60.1 } }) do
  local name, x, top = table.unpack(lift)
  walk_to(x, 6.5)
  interact()
  wait(3)
  rewind(2)
  for _ = 1, 120 do
    wait(1 / 60)
    local deck = position("elevator_start_" .. name).y + 0.25
    assert(math.abs(position().y - deck) < 0.03)
    assert(math.abs(echoes()[1].y - deck) < 0.03)
  end
  assert(math.abs(position().y - top) < 0.03)
  assert(broken() == 0 and deaths() == 0)
  rewind(20)
  hold("dismiss", 1)
end
