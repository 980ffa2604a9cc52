-- The title screen plays this again and again, so it ends where it began.
wait(2)
walk_to("button_1_el_lift_1")
wait(3)
rewind(4)
wait(5)
walk_to(0, 0)
