-- Kron teaches rewinding, and that an echo does again what Xylos just undid.

local function stuck()
    return echo_count() == 0 and not state.past_gate and not won()
end

function arrive()
    if stuck() and not state.greeted then
        state.greeted = true
        say("kron.were_closed.arrive")
    end
end

function press()
    if stuck() then
        state.pressed = true
        say("kron.were_closed.press")
    end
end

function knock()
    if stuck() and state.pressed then
        say("kron.were_closed.shut")
    end
end

function through()
    state.past_gate = true
end

function on_echo()
    if not state.past_gate and not won() then
        say("kron.were_closed.echo")
    end
end

function on_echoes_end()
    if stuck() then
        say("kron.were_closed.too_short")
    end
end

function on_won()
    say("kron.were_closed.won")
end
