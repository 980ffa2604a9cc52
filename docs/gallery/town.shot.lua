-- The ancients' town, 1,337 years ago.
choose("continue")
wait(6)
hold("camera_up", 0.16)
wait(0.5)
move(-1, -0.3, 0.3)
