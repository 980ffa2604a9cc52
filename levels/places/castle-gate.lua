-- Worf boasts, and Kron is not impressed.

function arrive()
    if not state.greeted and not won() then
        state.greeted = true
        say("kron.castle_gate.arrive")
    end
end

function worf()
    state.boasted = not state.boasted
    say(state.boasted and "talk.castle_gate.statue" or "talk.castle_gate.moat")
end

function on_won()
    say("kron.castle_gate.won")
end
