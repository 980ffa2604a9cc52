function arrive()
    if echo_count() == 0 and not state.greeted and not won() then
        state.greeted = true
        say("kron.down_the_well.arrive")
    end
end

function lever()
    if echo_count() == 0 and not state.lever and not won() then
        state.lever = true
        say("kron.down_the_well.lever")
    end
end

function on_won()
    say("kron.down_the_well.won")
end
