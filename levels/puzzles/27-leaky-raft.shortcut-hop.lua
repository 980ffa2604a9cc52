-- Tries to keep his feet dry by hopping.
walk_to(0, 5)
walk_to("platform_raft_0_once")
for _ = 1, 20 do
    if deaths() == 0 then
        jump_to("platform_raft_0_once")
    end
end
assert(deaths() == 1)
assert(not won())
