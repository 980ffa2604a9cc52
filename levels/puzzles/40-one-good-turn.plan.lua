local function wait_for(done)
    local deadline = now() + 30
    while not done() do
        assert(now() < deadline, "waited in vain")
        wait(0.05)
    end
end

press("osei")
walk_to(1.3, 6)
walk_to("platform_boat_0_once")
wait(0.2)
hold("gadget", 18)
rewind(now())

-- He keeps a little ahead of the boat, and clears each cloud before it gets there.
local function keep_ahead(z)
    wait_for(function() return position("platform_boat_0_once").z > z - 3.5 end)
    walk_to(-1.1, z)
end

press("acea")
walk_to(-1.1, 7)
wait(2)
for z = 11, 29 do
    keep_ahead(z)
    if z == 17 or z == 26 then
        gadget()
    end
end
keep_ahead(31.3)
jump_to(-1.1, 33.5)
walk_to("seed")
assert(broken() == 0)
assert(won() and deaths() == 0)
