local function ride_to(height)
    local deadline = now() + 15
    while position().y < height do
        assert(now() < deadline, "the lift never rose")
        wait(0.2)
    end
end

walk_to(0, 13)
walk_to("elevator_start_low")
local aboard = now()
wait(3)
for _, lift in ipairs({ "low", "middle", "high" }) do
    walk_to("button_1_el_" .. lift .. "_1")
    wait(6)
end
rewind(now() - aboard - 1.5)

ride_to(0.1)
walk_to(8.5, 32.5)
walk_to("elevator_start_middle")
ride_to(4.6)
walk_to("elevator_start_high")
ride_to(9.1)
walk_to("seed")
assert(deaths() == 0)
assert(won())
