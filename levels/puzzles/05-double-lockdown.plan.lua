walk_to("button_1_ff_gate_1_near")
wait(7)
rewind(now())

walk_to("button_1_ff_gate_1_far")
wait(6)
rewind(now())

walk_to(0, 20)
walk_to("seed")
assert(deaths() == 0)
assert(won())
