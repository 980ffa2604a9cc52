local function wait_for(done)
    local deadline = now() + 30
    while not done() do
        assert(now() < deadline, "waited in vain")
        wait(0.05)
    end
end

walk_to("button_1_tt_beam_1")
wait(20)
rewind(now())

walk_to(0, 6.4)
wait_for(function() return position("crate").x < 0.9 end)
walk_to(0, 8.4)
wait(0.5)
interact()
wait_for(function() return position().z > 20 and position().x > -0.8 end)
walk_to(0, 27)
walk_to(0, 30.2)
interact()
wait(0.3)
jump_to("crate")
jump_to(0, 33)
walk_to("seed")
assert(won() and deaths() == 0)
