local function wait_for(done)
    local deadline = now() + 30
    while not done() do
        assert(now() < deadline, "waited in vain")
        wait(0.05)
    end
end

press("osei")
walk_to(3.4, 7)
jump_to(6.4, 8.6)
walk_to(7, 9.2)
jump_to(9.2, 11.2)
walk_to(9.4, 11.8)
jump_to(9.6, 14.4)
walk_to(9.2, 15)
jump_to(7, 17.2)
walk_to(0, 17.8)
local cleaning = now()
hold("gadget", 15)
rewind(now())

walk_to(0, 17)
wait(cleaning + 1 - now())
walk_to(0, 19.6)
wait_for(function() return position().y > 9.1 end)
walk_to("seed")
assert(won() and deaths() == 0)
