-- The echo jumps off the crate, snatches it up and lets go at the top, for Xylos to catch from the gallery.
walk_to(8, 0.8)
walk_to("crate")
interact()
walk_to(8, 8)
walk_to(8, 4.7)
interact()
wait(0.3)
jump_to("crate")
hold("jump", 0.05)
hold("jump+interact", 0.02)
hold("jump", 0.33)
local highest = now()
rewind(now())

walk_to(8, 0.8)
walk_to(8, 2.15)
wait(highest - now() - 0.05)
for _ = 1, 6 do
    interact()
    assert(position("crate").y < 0, "the crate should be out of reach")
    wait(0.02)
end
assert(not won())
