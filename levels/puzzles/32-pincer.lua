function arrive()
    if echo_count() == 0 and not state.greeted and not won() then
        state.greeted = true
        say("kron.pincer.arrive")
    end
end

function guard()
    if echo_count() == 0 and not state.told and not won() then
        state.told = true
        say("kron.pincer.guard")
    end
end

function on_won()
    say("kron.pincer.won")
end
