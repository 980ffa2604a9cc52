-- An echo that holds Osei's button cleans the water for Xylos.
press("osei")
walk_to(10, 2.5)
hold("gadget", 10)
rewind(10)
walk_to(10, 6)
wait(1)
jump_to(10, 9)
assert(deaths() == 0 and position().z > 7 and position().y > -0.05)
