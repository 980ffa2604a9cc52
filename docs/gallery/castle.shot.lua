-- The drive up to the castle.
choose("continue")
wait(6)
hold("camera_up", 0.27)
wait(0.5)
move(-0.2, 1, 0.4)
