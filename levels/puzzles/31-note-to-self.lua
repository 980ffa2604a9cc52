function arrive()
    if echo_count() == 0 and not state.greeted and not won() then
        state.greeted = true
        say("kron.note_to_self.arrive")
    end
end

function lever()
    if echo_count() == 0 and not state.told and not won() then
        state.told = true
        say("kron.note_to_self.lever")
    end
end

function on_won()
    say("kron.note_to_self.won")
end
