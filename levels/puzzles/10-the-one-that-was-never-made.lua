function arrive()
    if echo_count() == 0 and not state.greeted and not won() then
        state.greeted = true
        say("kron.never_made.arrive")
    end
end

function on_won()
    say("kron.never_made.won")
end
