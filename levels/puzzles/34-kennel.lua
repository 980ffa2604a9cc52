function arrive()
    if echo_count() == 0 and not state.greeted and not won() then
        state.greeted = true
        say("kron.kennel.arrive")
    end
end

function on_won()
    say("kron.kennel.won")
end
