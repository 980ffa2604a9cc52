function arrive()
    if echo_count() == 0 and not state.greeted and not won() then
        state.greeted = true
        say("kron.bodyguard.arrive")
    end
end

function tunnel()
    if echo_count() == 0 and not state.told and not won() then
        state.told = true
        say("kron.bodyguard.tunnel")
    end
end

function on_won()
    say("kron.bodyguard.won")
end
