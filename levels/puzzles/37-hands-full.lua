function arrive()
    if echo_count() == 0 and not state.greeted and not won() then
        state.greeted = true
        say("kron.hands_full.arrive")
    end
end

function sunk()
    if echo_count() == 0 and not state.told and not won() then
        state.told = true
        say("kron.hands_full.sunk")
    end
end

function on_won()
    say("kron.hands_full.won")
end
