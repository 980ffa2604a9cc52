function arrive()
    if echo_count() == 0 and not state.greeted and not won() then
        state.greeted = true
        say("kron.round_and_round.arrive")
    end
end

function tower()
    if echo_count() == 0 and not state.reminded then
        state.reminded = true
        say("kron.round_and_round.tower")
    end
end
