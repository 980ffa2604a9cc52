-- Mellut, healed and at its feast.
choose("continue")
wait(6)
move(-0.15, -1, 0.45)
hold("camera_up", 0.12)
wait(0.5)
move(0.2, 1, 0.25)
