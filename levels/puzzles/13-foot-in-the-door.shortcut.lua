-- Runs from the button and leaps after the bridge as it slides away.
walk_to("button_2_br_way_1_ff_door_0")
wait(2)
walk_to(0, 16)
move(0, 1, 0.5)
jump_to("seed")
assert(deaths() == 1)
assert(not won())
