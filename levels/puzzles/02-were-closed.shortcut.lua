-- Runs for the field from the near edge of the button, with no echo.
walk_to("button_1_ff_gate_1")
walk_to(3.8, 10.7)
wait(1)
move(-0.2, 1, 1.2)
jump_to("seed")
move(0, 1, 4)
assert(not won())
