-- Kron teaches working at the same time as an echo, and skipping the wait for one.

local function outside()
    return not state.past_gate and not won()
end

function arrive()
    if outside() and echo_count() == 0 and not state.greeted then
        state.greeted = true
        say("kron.seeing_double.arrive")
    end
end

function press()
    if outside() and echo_count() == 0 then
        say("kron.seeing_double.press")
    end
end

function through()
    state.past_gate = true
end

function on_echo()
    if outside() then
        say("kron.seeing_double.echo")
    end
end

function on_won()
    say("kron.seeing_double.won")
end
