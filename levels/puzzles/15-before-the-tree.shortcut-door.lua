-- Tries to plant from the door and from the garden, and to jump from the door to the lookout.
press("deme")
walk_to(0, 12)
walk_to("seedbush")
walk_to(2.2, 15)
walk_to(0, 15)
for _, z in ipairs({ 24, 25, 25.7 }) do
    walk_to(0, z)
    gadget()
end
move(-0.4, 1, 0.15)
jump_to("seed")
walk_to(0, 26.2)
gadget()
walk_to(2.5, 27)
wait(3)
jump_to(0.3, 26.7)
assert(position().y < 1, "no tree should have grown")
assert(not won())
