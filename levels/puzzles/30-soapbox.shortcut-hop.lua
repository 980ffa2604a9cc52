-- With no echo on the bank, hops out on the crate, snatching it up and dropping it ahead at each jump.
walk_to("crate")
interact()
walk_to(0, 6)
walk_to(0, 8.6)
interact()
wait(1)
jump_to("crate")
while position().z < 14.5 and deaths() == 0 do
    for _ = 1, 2 do
        hold("jump", 0.05)
        hold("jump+interact", 0.02)
    end
    hold("jump", 0.1)
    move(0, 1, 0.2)
    wait(0.8)
end
assert(deaths() == 1)
assert(not won())
