-- Raises the lift, catches it on its way down, and jumps from it for the cliff.
walk_to("button_1_el_lift_1")
wait(3)
walk_to(-3, 17)
while position("elevator_start_lift").y > 2.2 do
    wait(0.02)
end
jump_to(0, 18.5)
assert(position().y > 0.5, "he should have caught the lift")
jump_to(0, 22)
move(0, 1, 3)
assert(not won())
