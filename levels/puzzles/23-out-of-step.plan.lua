local function wait_for(done)
    local deadline = now() + 30
    while not done() do
        assert(now() < deadline, "waited in vain")
        wait(0.05)
    end
end

walk_to("button_1_tt_hand_0")
wait(7.7)
walk_to(0, 3.4)
wait_for(function() return position("platform_ferry_0").z > 6 end)
wait_for(function() return position("platform_ferry_0").z < 5.65 end)
walk_to("platform_ferry_0")
wait_for(function() return position("platform_ferry_0").z > 14.55 end)
wait(0.9)
jump_to(0, 18)
walk_to(0, 26.4)

-- The beam points at the bank again when the ferry next comes in.
wait_for(function() return position("platform_ferry_0").z < 6 end)
wait_for(function() return position("platform_ferry_0").z > 14 end)
wait(0.6)
walk_to(0, 35.4)
jump_to(0, 38)
walk_to("seed")
assert(won() and deaths() == 0)
