function arrive()
    if echo_count() == 0 and not state.greeted and not won() then
        state.greeted = true
        say("kron.seesaw.arrive")
    end
end

function on_won()
    say("kron.seesaw.won")
end
