-- Rewinds only to the press, so the lift leaves without him.
walk_to("button_1_el_lift_1")
wait(6)
rewind(6)
walk_to(-3, 17)
jump_to(0, 18.5)
jump_to(0, 22)
move(0, 1, 3)
assert(not won())
