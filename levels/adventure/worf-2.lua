local lever = "lever_1_el_scoop_1"

local function is_sunk()
    return position("elevator_start_scoop").y < -1.7
end

local function lower()
    drive(lever, true)
    say("worf.cistern.lower", "worf")
    if echo_count() == 0 then
        say("kron.cistern.lower")
    end
end

local function hoist()
    drive(lever, false)
    state.hoisted_at = now()
    say("worf.cistern.hoist", "worf")
end

function watch()
    if is_on(lever) then
        state.weight = is_sunk() and selves_in("trigger_visit_scoop") > 0 and (state.weight or 0) + 1 or 0
        if state.weight >= 4 then
            hoist()
        end
    elseif selves_in("trigger_visit_stone") > 0 and selves_in("trigger_visit_shaft") == 0 and position().y < 3 then
        if not state.hoisted_at or now() > state.hoisted_at + 4 then
            lower()
        end
    end
    after(0.1, "watch")
end

-- Restart ends all timers, and echoes set off no triggers, so the watch begins on whatever happens first.
function visit()
    if not state.watching then
        state.watching = true
        watch()
    end
end

function on_echo()
    visit()
    say("kron.cistern.echo")
end

function cleaning()
    if not state.cleaned then
        state.cleaned = true
        after(6, "grumble")
    end
end

function grumble()
    if is_on(lever) and echo_count() == 0 then
        say("worf.cistern.waiting", "worf")
        say("kron.cistern.waiting")
    end
end

function landed()
    if not state.landed then
        state.landed = true
        say("worf.cistern.landed", "worf")
    end
end
