function arrive()
    if echo_count() == 0 and not state.greeted and not won() then
        state.greeted = true
        say("kron.up_the_spout.arrive")
    end
end

function on_won()
    say("kron.up_the_spout.won")
end
