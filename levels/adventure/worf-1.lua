local lever = "lever_1_el_plank_1"
local taunts = { "worf.larder.snatch.1", "worf.larder.snatch.2", "worf.larder.snatch.3" }

-- The lever is on while the plank is at the west tower.
local function snatch(to_west)
    if is_on(lever) ~= to_west then
        drive(lever, to_west)
        state.snatches = (state.snatches or 0) + 1
        say(taunts[(state.snatches - 1) % #taunts + 1], "worf")
    elseif state.climbed then
        return
    else
        say("worf.larder.wrong_side", "worf")
    end
    state.climbed = true
    if echo_count() == 0 then
        say("kron.larder.snatched")
    end
end

function watch()
    local east, west = selves_in("trigger_climb_east") > 0, selves_in("trigger_climb_west") > 0
    if east and west then
        state.jammed = true
        drive(lever, position().x < 0)
        say("worf.larder.jammed", "worf")
        say("kron.larder.jammed")
        return
    end
    if east or west then
        snatch(east)
    end
    after(0.1, "watch")
end

-- Restart ends all timers, and echoes set off no triggers, so the watch begins on whatever happens first.
function climb()
    if not state.watching then
        state.watching = true
        watch()
    end
end

function on_echo()
    climb()
    if not state.jammed then
        say("kron.larder.echo")
    end
end
