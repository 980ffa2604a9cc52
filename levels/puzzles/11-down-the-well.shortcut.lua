-- Pulls the lever and tries to jump out of the well, on every side.
walk_to(3, 10)
walk_to(-2, 12.5)
walk_to(-4.5, 13.5)
interact()
for i = 1, 12 do
    local x, z = math.sin(i * math.pi / 6), math.cos(i * math.pi / 6)
    walk_to(-4.5 + 1.8 * x, 12.5 + 1.8 * z)
    jump_to(-4.5 + 5 * x, 12.5 + 5 * z)
    assert(position().y < -4)
end
assert(not won())
