-- Sends an echo to the button without clearing the blight.
walk_to(2, 18)
wait(1)
walk_to("button_1_ff_gate_1")
wait(5)
rewind(now() - 3.6)

move(0, 1, 7)
assert(broken() == 1)
assert(not won())
