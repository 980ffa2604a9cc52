function arrive()
    if echo_count() == 0 and not state.greeted and not won() then
        state.greeted = true
        say("kron.sinusoid.arrive")
    end
end

function on_won()
    say("kron.sinusoid.won")
end

function ancient()
    say("hint.sinusoid.1")
end
