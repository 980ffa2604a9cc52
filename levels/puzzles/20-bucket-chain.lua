function arrive()
    if echo_count() == 0 and not state.greeted and not won() then
        state.greeted = true
        say("kron.bucket_chain.arrive")
    end
end

function on_won()
    say("kron.bucket_chain.won")
end
