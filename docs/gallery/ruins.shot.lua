-- levels/puzzles/07-combination-is-key.xml: an echo on one button, and Xylos on his way to another.
walk_to("button_1_ff_gate_1_secret_ball")
wait(14)
rewind(now())
wait(9)
walk_to(2.5, 6.5)
hold("camera_up", 0.08)
move(-1, 1, 0.3)
