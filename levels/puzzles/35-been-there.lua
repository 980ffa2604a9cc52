function arrive()
    if echo_count() == 0 and not state.greeted and not won() then
        state.greeted = true
        say("kron.been_there.arrive")
    end
end

function on_won()
    say("kron.been_there.won")
end
