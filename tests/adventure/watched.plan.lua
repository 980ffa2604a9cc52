-- Sits through every cutscene, talks to everyone, and wins all forty puzzles: the last two after the credits.
-- luacheck: globals ROUNDS clusters visit win_puzzle errand settle go roam

include("everyone.lua")

see_cutscene = see_cutscene or function() wait(0.1) end

function left_out(cluster)
    return cluster <= 2 and 5 or nil
end

function before_goal(name)
    if ROUNDS[name] then
        for npc in string.gmatch(ROUNDS[name], "%S+") do
            visit("npc_" .. npc)
        end
        roam(select(2, errand()), 3)
    end
end

include("route.lua")

choose("keep_playing")
assert(errand() == "leftovers")
win_puzzle(clusters.quarry[5])
go(select(2, errand()))
settle(1)
win_puzzle(clusters.gardens[5])
assert(errand() == "to_present")
go(select(2, errand()))
settle(1)
assert(errand() == "feast" and story("presentwins") + story("pastwins") == 40)
before_goal("feast")
