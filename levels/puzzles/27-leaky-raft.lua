function arrive()
    if echo_count() == 0 and not state.greeted and not won() then
        state.greeted = true
        say("kron.leaky_raft.arrive")
    end
end

function on_won()
    say("kron.leaky_raft.won")
end
