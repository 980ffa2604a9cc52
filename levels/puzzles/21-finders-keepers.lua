function arrive()
    if echo_count() == 0 and not state.greeted and not won() then
        state.greeted = true
        say("kron.finders_keepers.arrive")
    end
end

function keyed()
    if echo_count() == 0 and not state.told_keyed and not won() then
        state.told_keyed = true
        say("kron.finders_keepers.keyed")
    end
end

function on_won()
    say("kron.finders_keepers.won")
end
