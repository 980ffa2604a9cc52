-- What the people of Mellut have to say.

function miller()
    say("talk.mellut.miller")
end

function grocer()
    say("talk.mellut.grocer")
end

function gardener()
    say("talk.mellut.gardener")
end

function angler()
    say("talk.mellut.angler")
end

function childswimmer()
    say("talk.mellut.swimmer")
end

function childpupil()
    say("talk.mellut.pupil")
end

function ploo()
    say("talk.mellut.ploo")
end

function ledge()
    if not state.told and not won() then
        state.told = true
        say("kron.mellut.ledge")
    end
end

function on_won()
    say("kron.mellut.won")
end
