-- levels/puzzles/04-seeing-double.xml: in the middle of a rewind.
walk_to("button_1_ff_gate_1_round")
wait(3)
walk_to(1, 8)
move(-1, 0.2, 0.2)
jump_to(-3.5, 9.5)
walk_to("button_1_ff_gate_1_square")
wait(1)
hold("rewind", 1.55)
