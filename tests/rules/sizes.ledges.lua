-- A ledge of 1.5 is easy, and one of 2.5 is out of reach.
walk_to(12, 3.5)
jump_to(12, 7)
assert(math.abs(position().y - 1.5) < 0.02)
walk_to(12, 3)
for _, z in ipairs({ 2, 3, 4, 4.6 }) do
  walk_to(18, z)
  jump_to(18, 7)
  assert(position().y < 0.05)
end
