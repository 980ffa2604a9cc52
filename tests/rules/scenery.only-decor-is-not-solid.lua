-- Decor is not solid. Invisible, solid, a prop and any other mesh are.
walk_to(0, 8)
walk_to(0, 0)
for _, x in ipairs({ 4, 8, 12 }) do
  walk_to(x, 0)
  move(0, 1, 1.5)
  assert(math.abs(position().z - (4.5 - 0.35)) < 0.03)
end
walk_to(12, 0)
walk_to(-6, 0)
move(0, 1, 1)
assert(position().z < 5)
