function arrive()
    if echo_count() == 0 and not state.greeted and not won() then
        state.greeted = true
        say("kron.foot_in_the_door.arrive")
    end
end

function on_won()
    say("kron.foot_in_the_door.won")
end
