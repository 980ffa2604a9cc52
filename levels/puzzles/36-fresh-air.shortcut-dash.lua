-- Dashes from the button to the gate.
walk_to("button_1_ff_gate_1")
wait(1)
walk_to(2, 18.5)
jump_to(2, 24)
move(0, 1, 1)
assert(not won())
