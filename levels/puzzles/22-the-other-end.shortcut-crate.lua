-- Leaves the crate on the button, rides over with no echo, and has nothing to climb on.
local function wait_for(done)
    local deadline = now() + 30
    while not done() do
        assert(now() < deadline, "waited in vain")
        wait(0.05)
    end
end

walk_to("button_1_tt_beam_1")
wait_for(function() return position("crate").x < 0.3 end)
walk_to(0, 6)
walk_to(0, 8.4)
interact()
walk_to(0, 3)
walk_to(-1.9, 3)
interact()
walk_to(0, 6.4)
wait(9.1)
walk_to(0, 8.4)
wait_for(function() return position().z > 20 and position().x > -0.8 end)
walk_to(0, 30)
jump_to(0, 33)
move(0, 1, 1)
assert(position().z > 30 and position().y < 1)
assert(not won())
