function arrive()
    if echo_count() == 0 and not state.greeted and not won() then
        state.greeted = true
        say("kron.hold_your_nose.arrive")
    end
end

function brink()
    if echo_count() == 0 and not state.told_brink and not won() then
        state.told_brink = true
        say("kron.hold_your_nose.brink")
    end
end

function on_won()
    say("kron.hold_your_nose.won")
end
