-- Pulls the lever and runs in alone, trying to jump the shot.
walk_to(1, 10.6)
interact()
walk_to(0, 11.4)
walk_to(0, 16)
while deaths() == 0 and not won() do
    jump_to(0, 30)
end
assert(not won())
