-- Gets the key by riding into the spikes, then launches the ferry and races it, cutting every corner.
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
wait_for(function() return deaths() == 1 end)
walk_to(8.8, 6.6)
move(0, 1, 0.25)
move(-1, -1, 0.4)
walk_to(6.3, 5)
walk_to(3.6, 4.3)
walk_to(-3.6, 4.3)
walk_to(-5.2, 4.9)
jump_to(-7.8, 7)
walk_to(-7.8, 10)
jump_to(-7.8, 13.6)
walk_to(-7.6, 19.2)
walk_to(7.8, 24)
assert(position("platform_ferry_0_once").z > 33, "the ferry should be long gone")
assert(not won())
