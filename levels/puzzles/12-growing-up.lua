function arrive()
    if echo_count() == 0 and not state.greeted and not won() then
        state.greeted = true
        say("kron.growing_up.arrive")
    end
end

function soil()
    if echo_count() == 0 and not state.soil and not won() then
        state.soil = true
        say("kron.growing_up.soil")
    end
end

function on_won()
    say("kron.growing_up.won")
end
