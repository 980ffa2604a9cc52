-- Wins with no echo: Kron's rescue from a fall is a rewind too, and the lever stays pulled.
local function wait_for(done)
    local deadline = now() + 30
    while not done() do
        assert(now() < deadline, "waited in vain")
        wait(0.05)
    end
end

walk_to("platform_ferry_0_once")
wait_for(function() return position().z > 26.8 end)
walk_to(13, 31)
interact()
move(-1, 0, 5)

walk_to("platform_ferry_0_once")
wait_for(function() return position().z > 16.8 end)
walk_to("book")
assert(won() and deaths() == 1 and #echoes() == 0)
