local function wait_for(done)
    local deadline = now() + 30
    while not done() do
        assert(now() < deadline, "waited in vain")
        wait(0.05)
    end
end

press("osei")
walk_to(-1, 6)
walk_to("platform_boat_0_once")
local cleaning = now()
hold("gadget", 18)
rewind(now())

walk_to(-4.2, 6)
wait(cleaning + 1 - now())
for z = 10, 28, 2 do
    wait_for(function() return position("platform_boat_0_once").z > z - 2 end)
    walk_to(-4.2, z)
end
wait(1)
walk_to(-4.6, 33)
walk_to("seed")
assert(won() and deaths() == 0)
