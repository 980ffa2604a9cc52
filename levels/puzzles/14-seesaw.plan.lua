local function wait_for(height)
    local deadline = now() + 20
    while position().y < height do
        assert(now() < deadline, "waited in vain")
        wait(0.2)
    end
end

walk_to("elevator_start_low")
local aboard = now()
wait(2)
walk_to("button_2_el_low_1_el_high_1")
wait(5)
rewind(now() - aboard - 1)

wait_for(3.7)
walk_to("elevator_start_high")
wait_for(7.2)
walk_to("seed")
assert(won() and deaths() == 0)
