-- With no echo, runs from the button and jumps for each lift in turn.
walk_to("button_2_el_low_1_el_high_1")
wait(3)
walk_to(2, 18)
jump_to(1, 21)
jump_to(-2, 22)
jump_to(-2, 26)
assert(position().y < 3)
assert(not won())
