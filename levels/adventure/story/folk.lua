-- What people say when the story has no use for them. The lines are the strings folk.LABEL and folk.LABEL.WHEN.

folk = {}

local function chapter()
    return story.healed and "well" or story.ill and "ill" or story.fed and "thirsty" or "hungry"
end

local function reign()
    return story.peace and "peace" or "toil"
end

-- Whose line changes, and with what.
local CHANGES = {}
for name in string.gmatch("elder grocer sprout angler washer baker rolo furrow lookout granny hopper gate", "%a+") do
    CHANGES[name] = chapter
end
for name in string.gmatch("carter tramp stargazer woodcutter ranger bookworm clerk farmer miller", "%a+") do
    CHANGES[name] = reign
end
for patient = 1, 5 do
    CHANGES["patient" .. patient] = function()
        return story.peace and "peace" or story["well" .. patient] and "well" or "ill"
    end
end
function CHANGES.school()
    return story.class and chapter() or "waiting"
end

-- Who gets an answer, folk.LABEL.reply, and from whom.
local REPLIES = { clockmaker = "kron", picnicker = "kron", heath = "kron", rounder = "xylos", digger = "xylos" }

function folk.chat(label)
    talk("folk." .. label .. (CHANGES[label] and "." .. CHANGES[label]() or ""))
    if REPLIES[label] then
        talk("folk." .. label .. ".reply", REPLIES[label])
    end
end
