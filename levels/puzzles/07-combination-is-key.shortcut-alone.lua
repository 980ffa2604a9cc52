-- Presses the right two one after the other, with no echo.
walk_to("button_1_ff_gate_1_secret_ball")
walk_to("button_1_ff_gate_1_secret_block")
walk_to(0, 15)
move(0, 1, 4)
assert(not won())
