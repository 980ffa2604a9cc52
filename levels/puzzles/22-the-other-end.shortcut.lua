-- Lines the beam up alone, and tries to jump round the mill.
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
walk_to(1.1, 8)
walk_to(1.2, 11)
move(1, 1, 0.1)
jump_to(3.6, 20)
assert(position().y < -3)
assert(not won())
