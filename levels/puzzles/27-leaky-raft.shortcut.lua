-- Rides without Osei.
local function wait_for(done)
    local deadline = now() + 30
    while not done() do
        assert(now() < deadline, "waited in vain")
        wait(0.05)
    end
end

walk_to(0, 5)
walk_to("platform_raft_0_once")
wait_for(function() return deaths() == 1 end)
assert(not won())
