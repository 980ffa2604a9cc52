function arrive()
    if echo_count() == 0 and not state.greeted and not won() then
        state.greeted = true
        say("kron.out_of_step.arrive")
    end
end

function on_won()
    say("kron.out_of_step.won")
end
