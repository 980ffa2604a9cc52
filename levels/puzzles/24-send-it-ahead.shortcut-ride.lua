-- Tries to jump the spikes from the ferry.
local function wait_for(done)
    local deadline = now() + 30
    while not done() do
        assert(now() < deadline, "waited in vain")
        wait(0.05)
    end
end

walk_to(4, 3)
walk_to(10, 3)
walk_to("platform_ferry_0_once")
wait_for(function() return position().z > 14.5 end)
jump_to(10, 21)
assert(deaths() == 1)
assert(not won())
