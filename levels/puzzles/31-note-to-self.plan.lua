local function wait_for(done)
    local deadline = now() + 30
    while not done() do
        assert(now() < deadline, "waited in vain")
        wait(0.05)
    end
end

walk_to("platform_ferry_0_once")
wait_for(function() return position().z > 16.8 end)
local at_door = now()
wait_for(function() return position().z > 26.8 end)
walk_to(13, 31)
interact()
wait(0.5)
rewind(now() - at_door - 0.5)

walk_to("book")
assert(won() and deaths() == 0)
