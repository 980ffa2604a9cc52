-- Quits to the title and continues after every story step and every puzzle, and also at the worst moments: as a prize
-- is taken, and in the middle of each cutscene.
-- luacheck: globals errand

first_reply = 2

local function reload()
    press("pause")
    choose("quit_to_title")
    choose("continue")
    wait(0.1)
end

-- The opening is let be, since there is no save before it ends.
local cut_short = true

function see_cutscene()
    cut_short = not cut_short
    if cut_short then
        reload()
    else
        skip()
    end
end

after_prize = reload

function after_step()
    local before = errand()
    reload()
    assert(screen() == "play", "a scene was played again at '" .. before .. "'")
    assert(errand() == before, "the goal '" .. before .. "' was lost")
end

include("route.lua")

choose("keep_playing")
after_step()
