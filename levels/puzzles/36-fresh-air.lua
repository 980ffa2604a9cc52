function arrive()
    if echo_count() == 0 and not state.greeted and not won() then
        state.greeted = true
        say("kron.fresh_air.arrive")
    end
end

function mist()
    if echo_count() == 0 and not state.told and not won() then
        state.told = true
        say("kron.fresh_air.mist")
    end
end

function on_won()
    say("kron.fresh_air.won")
end
