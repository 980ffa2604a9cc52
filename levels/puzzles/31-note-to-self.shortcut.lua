-- Steps off at the door, and tries to get over it without the lever.
local function wait_for(done)
    local deadline = now() + 30
    while not done() do
        assert(now() < deadline, "waited in vain")
        wait(0.05)
    end
end

walk_to("platform_ferry_0_once")
wait_for(function() return position().z > 16.8 end)
walk_to(0, 20.5)
jump_to(0, 25)
jump_to(2.6, 23)
move(0, 1, 1)
assert(not won())
