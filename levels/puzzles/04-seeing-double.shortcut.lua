-- Presses one button and then the other, with no echo.
walk_to("button_1_ff_gate_1_round")
walk_to("button_1_ff_gate_1_square")
walk_to(0, 17)
jump_to("seed")
move(0, 1, 4)
assert(not won())
