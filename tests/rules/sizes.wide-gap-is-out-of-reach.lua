-- A gap of 6.5 is out of reach, however late the jump.
for late = 0, 14 do
  walk_to(6, 0)
  wait(6)
  move(0, 1, 0.85 + late / 60)
  jump_to(6, 14)
  assert(deaths() == late + 1)
end
