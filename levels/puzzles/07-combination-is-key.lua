function arrive()
    if echo_count() == 0 and not state.greeted and not won() then
        state.greeted = true
        say("kron.combination_is_key.arrive")
    end
end

function on_won()
    say("kron.combination_is_key.won")
end
