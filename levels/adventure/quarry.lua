-- Kron's first lessons, and what the quarry's workers have to say.

local LESSONS = {
    run = "kron.tutorial.run",
    look = "kron.tutorial.look",
    jump = "kron.tutorial.jump",
    leap = "kron.tutorial.leap",
    energy = "kron.tutorial.energy",
    map = "kron.map",
}

function lesson(name)
    if not state[name] then
        state[name] = true
        say(LESSONS[name])
        if name == "map" then
            say("kron.quarry.yard")
        end
    end
end

function barred()
    say("kron.quarry.barred")
end

function villager(name)
    local time = story.peace and "peace" or story.escaped and "escaped" or "toil"
    talk("quarry." .. name .. "." .. time)
end
