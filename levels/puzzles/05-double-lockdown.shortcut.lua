-- Leaves one echo on a button, and runs for the field from the other.
walk_to("button_1_ff_gate_1_near")
wait(12)
rewind(now())

walk_to("button_1_ff_gate_1_far")
walk_to(-5.6, 13.6)
wait(1)
move(0.6, 1, 1.3)
jump_to(0, 28)
move(0, 1, 4)
assert(not won())
