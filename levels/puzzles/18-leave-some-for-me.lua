function arrive()
    if echo_count() == 0 and not state.greeted and not won() then
        state.greeted = true
        say("kron.leave_some_for_me.arrive")
    end
end

function on_won()
    say("kron.leave_some_for_me.won")
end
