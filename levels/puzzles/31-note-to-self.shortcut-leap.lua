-- Pulls the lever, and leaps back for the door rather than rewinding.
local function wait_for(done)
    local deadline = now() + 30
    while not done() do
        assert(now() < deadline, "waited in vain")
        wait(0.05)
    end
end

walk_to("platform_ferry_0_once")
wait_for(function() return position().z > 26.8 end)
walk_to(13, 31)
interact()
walk_to(13, 27)
move(-1, -1, 0.45)
jump_to(3, 20)
assert(deaths() == 1)
assert(not won())
