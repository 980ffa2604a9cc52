-- Lures the guard himself, and races him to the lever.
walk_to(0, 4.5)
walk_to(11, 8)
walk_to(11, 21)
wait(2)
walk_to(10.4, 8.6)
walk_to(-6, 6)
interact()
walk_to(-0.4, 8)
move(0, 1, 1.2)
while deaths() == 0 and not won() do
    jump_to(-0.4, 35)
end
assert(not won())
