-- Kron teaches standing still first, then rewinding to before the press. Standing still on the lift leaves a long
-- stretch of time to rewind into, so nobody has to let go at just the right moment.

local function below()
    return not state.up and not won()
end

local function stuck()
    return echo_count() == 0 and below()
end

function arrive()
    if stuck() and not state.greeted then
        state.greeted = true
        say("kron.going_up.arrive")
    end
end

function board()
    if stuck() then
        state.boarded = true
        say("kron.going_up.stand_still")
    end
end

function press()
    state.pressing = true
    if stuck() then
        say(state.boarded and "kron.going_up.press" or "kron.going_up.too_soon")
    end
end

function release()
    state.pressing = false
end

function summit()
    state.up = true
end

function on_echo()
    -- The state rewinds too, so it tells whether he went back past the press.
    if below() then
        say(state.pressing and "kron.going_up.further" or "kron.going_up.echo")
    end
end

function on_echoes_end()
    if stuck() then
        say("kron.going_up.missed")
    end
end

function on_won()
    say("kron.going_up.won")
end
