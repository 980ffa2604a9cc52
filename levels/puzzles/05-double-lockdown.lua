-- Kron teaches that a second rewind keeps the first echo.

local function outside()
    return not state.past_gate and not won()
end

function arrive()
    if outside() and echo_count() == 0 and not state.greeted then
        state.greeted = true
        say("kron.double_lockdown.arrive")
    end
end

function press()
    if outside() and echo_count() < 2 then
        say(echo_count() == 0 and "kron.double_lockdown.first" or "kron.double_lockdown.second")
    end
end

function through()
    state.past_gate = true
end

function on_echo()
    local lines = { "kron.double_lockdown.one_echo", "kron.double_lockdown.two_echoes" }
    if outside() then
        say(lines[echo_count()] or "kron.double_lockdown.crowd")
    end
end

function on_echoes_end()
    if outside() then
        say("kron.double_lockdown.too_short")
    end
end

function on_won()
    say("kron.double_lockdown.won")
end
