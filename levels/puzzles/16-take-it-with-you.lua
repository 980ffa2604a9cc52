function arrive()
    if echo_count() == 0 and not state.greeted and not won() then
        state.greeted = true
        say("kron.take_it_with_you.arrive")
    end
end

function step()
    if echo_count() == 0 and not state.step and not won() then
        state.step = true
        say("kron.take_it_with_you.step")
    end
end

function on_won()
    say("kron.take_it_with_you.won")
end
