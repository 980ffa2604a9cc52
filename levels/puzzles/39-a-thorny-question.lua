function arrive()
    if echo_count() == 0 and not state.greeted and not won() then
        state.greeted = true
        say("kron.thorny_question.arrive")
    end
end

function hoist()
    if echo_count() == 0 and not state.told and not won() then
        state.told = true
        say("kron.thorny_question.hoist")
    end
end

function on_won()
    say("kron.thorny_question.won")
end
