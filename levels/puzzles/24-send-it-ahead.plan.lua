local function wait_for(done)
    local deadline = now() + 30
    while not done() do
        assert(now() < deadline, "waited in vain")
        wait(0.05)
    end
end

walk_to(-10, 3)
walk_to(-10, 15)
walk_to(-8, 16.4)
wait(1)
local at_door = now()
walk_to(-10, 15)
walk_to(-10, 6.2)
jump_to(-10, 3)
walk_to(10, 3)
walk_to("platform_ferry_0_once")
wait_for(function() return position().z > 12.6 end)
rewind(now() - at_door)

walk_to(-8, 23)
walk_to(7.6, 23)
wait_for(function() return position("platform_ferry_0_once").z > 22.9 end)
walk_to("platform_ferry_0_once")
wait_for(function() return position().z > 36 end)
walk_to("seed")
assert(won() and deaths() == 0)
