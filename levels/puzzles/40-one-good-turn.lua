function arrive()
    if echo_count() == 0 and not state.greeted and not won() then
        state.greeted = true
        say("kron.one_good_turn.arrive")
    end
end

function on_won()
    say("kron.one_good_turn.won")
end
