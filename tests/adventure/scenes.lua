-- Gets through cutscenes and conversations.
-- luacheck: globals see_cutscene first_reply

see_cutscene = see_cutscene or skip

-- Returns once Xylos is free to move, or the credits are up. The first question gets `reply`, and any others their
-- first reply, which ends even a riddle because wrong answers are not offered twice.
function settle(reply)
    reply = reply or first_reply or 1
    local calm = 0
    while calm < 3 and screen() ~= "credits" do
        calm = screen() == "play" and calm + 1 or 0
        if screen() == "cutscene" then
            see_cutscene()
        elseif screen() == "conversation" then
            talk()
            if screen() == "conversation" then
                choose(reply)
                reply = 1
            end
        else
            assert(screen() == "play", "the " .. screen() .. " screen came up")
            wait(1 / 60)
        end
    end
end

function era()
    return pcall(position, "marker_heath") and "past" or "present"
end

-- The goal's key without its "goal.", and the place of its flag. Outside a puzzle there is always one.
function errand()
    local current = goal()
    assert(current.text ~= "" and current.x, "there is no goal to flag")
    return string.sub(current.text, 6), current
end
