include("finale-route.lua")

wait(0.1)
for phase = 1, 3 do
    talk()
    assert(goal().text == "goal.finale." .. phase)
    beat_worf(phase)
end
assert(deaths() == 0 and broken() == 0)
talk()
wait(0.1)
assert(story("peace"))
