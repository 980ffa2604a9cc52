-- Kron teaches that a button drives whatever its cable leads to.

function arrive()
    if not state.greeted and not won() then
        state.greeted = true
        say("kron.the_one.arrive")
    end
end

function knock()
    if not state.open and not won() then
        say("kron.the_one.shut")
    end
end

function press()
    if not state.open then
        state.open = true
        say("kron.the_one.open")
    end
end

function on_won()
    say("kron.the_one.won")
end
