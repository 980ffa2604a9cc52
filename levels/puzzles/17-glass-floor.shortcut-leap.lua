-- Bounces through the open field and flies for the gallery.
walk_to("button_1_ff_glass_1")
wait(12)
rewind(12)
walk_to(0, 12)
jump_to("spring_12")
move(0, 1, 6)
assert(deaths() == 1)
assert(not won())
