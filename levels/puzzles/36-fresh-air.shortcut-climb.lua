-- Tries to climb the hedge by what stands on each side of the gate.
for _, x in ipairs({ -1, 5 }) do
    walk_to(x, 16.5)
    jump_to(x, 18)
    jump_to(x, 19.7)
    assert(position().y < 1)
end
assert(not won())
