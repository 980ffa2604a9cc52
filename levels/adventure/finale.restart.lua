-- Each arena can still be won after it has been all but won and then restarted.
include("finale-route.lua")
reach_phase(1)

local machines = { "elevator_start_plank", "elevator_start_scoop", "bridge_middle" }
for phase = 1, 3 do
    local entrance = position()
    corner_worf(phase)
    press("pause")
    choose("restart")
    wait(2)
    assert(screen() == "play" and math.abs(position().z - entrance.z) < 0.1)
    assert(not is_on(machines[phase]))
    beat_worf(phase)
    if phase < 3 then
        skip()
    end
end
