-- Stands on the button with the crate, and runs for the gate.
walk_to("crate")
interact()
walk_to("button_1_ff_gate_1")
wait(1)
move(0.5, 1, 3)
assert(position().z < 18)
assert(not won())
