-- Catches the first lift on its way down, and jumps from it for the ledge.
walk_to(0, 13)
walk_to("button_1_el_low_1")
wait(3)
walk_to(8.5, 24.5)
while position("elevator_start_low").y > -2.2 do
    wait(0.02)
end
jump_to(8.5, 28)
assert(position().y > -3.9, "he should have caught the lift")
jump_to(8.5, 32)
assert(position().y < -0.4)
assert(not won())
