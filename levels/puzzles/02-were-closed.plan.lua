walk_to("button_1_ff_gate_1")
wait(5)
rewind(now())

walk_to(0, 18)
walk_to("seed")
assert(deaths() == 0)
assert(won())
