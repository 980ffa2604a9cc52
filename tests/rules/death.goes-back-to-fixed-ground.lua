-- Kron rewinds further until Xylos stands on fixed scenery.
walk_to(-8, 8)
wait(4 - now())
walk_to(-8, 12)
wait(20)
move(0, 1, 4)
assert(deaths() == 1 and now() > 4 and now() < 4.6 and position().z < 10.4)
