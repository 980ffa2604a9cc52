-- The two who potter about behind the title.

function miller()
    say("talk.title.miller")
end

function childswimmer()
    say("talk.title.swimmer")
end
