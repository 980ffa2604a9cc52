-- Cleans from the foot of the fall, and floats up out of reach.
local function wait_for(done)
    local deadline = now() + 30
    while not done() do
        assert(now() < deadline, "waited in vain")
        wait(0.05)
    end
end

press("osei")
walk_to(0, 18)
hold("gadget", 12)
rewind(now())
walk_to(0, 17)
wait(1)
walk_to(0, 19.6)
wait_for(function() return deaths() == 1 end)
assert(not won())
