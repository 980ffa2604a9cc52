-- With no echo, runs from the button to the spring and bumps his head.
walk_to("button_1_ff_glass_1")
wait(1)
walk_to(-1, 11.5)
jump_to("spring_12")
move(0, -1, 1.5)
assert(position().y < 1)
assert(not won())
