-- An echo goes through the door as Xylos did.
walk_to("key_red")
walk_to(0, 3)
walk_to(0, 9)
wait(6 - now())
rewind(6)
wait(5.5 - now())
assert(broken() == 0)
assert(math.abs(echoes()[1].z - 9) < 0.2)
