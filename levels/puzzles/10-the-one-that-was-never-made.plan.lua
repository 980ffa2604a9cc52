local function wait_for(done)
    local deadline = now() + 20
    while not done() do
        assert(now() < deadline, "waited in vain")
        wait(0.2)
    end
end

local function wait_for_ferry(x)
    wait_for(function() return math.abs(position("platform_ferry_0").x - x) < 0.05 end)
end

-- The first echo holds a button just outside the ring, and the guard strains at it.
walk_to("button_1_el_lift_1_teasing")
wait(16)
rewind(now())

-- The second goes round behind him, shuts him off, and holds the button inside the ring.
walk_to(4, 10)
wait(3)
walk_to(3, 19)
walk_to(-4, 19.5)
interact()
wait(2)
walk_to("button_1_el_lift_1_guarded")
wait(7)
rewind(now())

walk_to("button_1_ff_gate_1")
walk_to(7.5, 25)
walk_to("elevator_start_lift")
wait_for(function() return position().y > 2.6 end)
walk_to(3.5, 31.5)
walk_to(3, 33)
wait_for_ferry(-7.4)
wait_for_ferry(-0.4)
walk_to("platform_ferry_0")
wait_for_ferry(-7.4)
walk_to("seed")
assert(deaths() == 0 and broken() == 0)
assert(won())
