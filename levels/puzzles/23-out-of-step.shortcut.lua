-- Leaves the button alone, and leaps with the speed of the ferry behind him.
local function wait_for(done)
    local deadline = now() + 30
    while not done() do
        assert(now() < deadline, "waited in vain")
        wait(0.05)
    end
end

walk_to(0, 3.4)
wait_for(function() return position("platform_ferry_0").z > 6 end)
wait_for(function() return position("platform_ferry_0").z < 5.65 end)
walk_to("platform_ferry_0")
wait_for(function() return position("platform_ferry_0").z > 13.6 end)
move(0, 1, 0.33)
jump_to(-3, 26)
assert(deaths() == 1 or position().y < -3)
assert(not won())
