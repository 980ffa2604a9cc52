-- The three towers. Each sleeps until the story's journey wakes it, and then goes between the eras for the asking.
-- luacheck: globals era stage ending

towers = {}

-- Journey N leaves from tower N once `ready` is true, and is over when he comes home with `prize`.
local JOURNEYS = {
    { ready = "escaped", prize = "gardensdone" },
    { ready = "readosei", prize = "waterworksdone" },
    { ready = "readacea", prize = "herbariumdone" },
}

local LOOKING_UP = { from = { 2, 1, 5 }, to = { 4, 1.6, 12 }, look = { 0, 1, 0 }, look_to = { 0, 8.5, -8 } }
local RISING = { from = { 1.5, 1.3, 4 }, to = { 3.5, 3, 9.5 }, look = { 0, 0.8, 0 }, look_to = { 0, 1.4, 0 } }
local LANDING = { from = { -4.5, 4, 11 }, to = { -1.2, 1.4, 4.6 }, look = { 0, 1.5, 0 }, look_to = { 0, 0.8, 0 } }

local function leaving(speaker, line)
    return { RISING, speaker, line, cast = { xylos = "cheer" }, effect = "leave", sound = "journey", seconds = 4 }
end

local function landing(speaker, line)
    return { LANDING, speaker, line, cast = { xylos = "surprise" }, effect = "arrive", sound = "travel", seconds = 4 }
end

local function set_of(door)
    return stage.solo("marker_tower" .. door)
end

local DEPARTURES = {
    function(set)
        stage.play("leave1", set, {
            { LOOKING_UP, "kron", "tower", cast = { xylos = { face = { 0, 0, -5 } } } },
            { stage.CLOSE, "kron", "theft" },
            { stage.ASIDE, "xylos", "first" },
            leaving("kron", "hair"),
        })
    end,
    function(set)
        stage.play("leave2", set, {
            { LOOKING_UP, "kron", "wake", cast = { xylos = { face = { 0, 0, -5 } } } },
            { stage.ASIDE, "xylos", "when" },
            leaving("kron", "tuesday"),
        })
    end,
    function(set)
        stage.play("leave3", set, {
            { LOOKING_UP, "kron", "last", cast = { xylos = { face = { 0, 0, -5 } } } },
            { stage.ASIDE, "xylos", "hurry" },
            leaving("kron", "early"),
        })
    end,
}

local ARRIVALS = {
    function(set)
        local young = stage.view("npc_worf_still_heath", { worf = { who = "npc_worf_still_heath" } })
        stage.play("past1", set, {
            landing("xylos", "gold"),
            { { from = { 6, 5, 12 }, to = { 2, 2, 6 }, look = { 0, 1, 0 } }, "kron", "castle", set = young },
            { { from = { -1, 1.3, 4.5 }, to = { -0.5, 1.2, 3.8 }, look = { 0, 1, 0 } }, "worf", "mine", set = young,
              cast = { worf = "laugh" } },
            { { from = { 22, 18, 30 }, to = { 10, 12, 26 }, look = { 0, 2, 0 } }, "kron", "town",
              set = stage.view("marker_town"), seconds = 4.5 },
        })
    end,
    function(set)
        stage.play("past2", set, { landing("xylos", "same"), { stage.CLOSE, "kron", "quiet" } })
    end,
    function(set)
        stage.play("past3", set, { landing("kron", "smooth"), { stage.CLOSE, "xylos", "mint" } })
    end,
}

local HOMECOMINGS = {
    function(set)
        stage.play("home1", set, { landing("xylos", "long"), { stage.CLOSE, "kron", "blink" } })
    end,
    function(set)
        stage.play("home2", set, { landing("xylos", "smell") })
        stage.open("gorge", "kron")
    end,
    function(set)
        stage.play("home3", set, { landing("kron", "doctor"), { stage.CLOSE, "xylos", "run" } })
    end,
}

-- The doors of the towers that are awake.
function towers.awake()
    local doors = { "trigger_tower_1" }
    for number = 2, #JOURNEYS do
        doors[#doors + 1] = story["journey" .. number] and "trigger_tower_" .. number or nil
    end
    return doors
end

-- The journey whose prize he holds but has not yet brought home.
local function homeward()
    for number, trip in ipairs(JOURNEYS) do
        if story[trip.prize] and not story["home" .. number] then
            return number
        end
    end
end

local function cross(door)
    story.landing = door
    journey(era == "past" and "present.xml" or "past.xml", "marker_tower" .. door)
end

-- Plays the other half of a journey, once the far era has loaded.
function towers.arrive()
    local door, number = story.landing, homeward()
    if not door then
        return
    end
    story.landing = false
    if era == "past" and not story["landed" .. door] then
        story["landed" .. door] = true
        ARRIVALS[door](set_of(door))
    elseif era == "present" and number then
        story["home" .. number] = true
        HOMECOMINGS[number](set_of(door))
    else
        stage.play("trip", set_of(door), { landing("kron", era) })
    end
end

local function offer_trip(door)
    local replies = { era == "past" and "talk.tower.home" or "talk.tower.visit", "talk.tower.stay" }
    if story.challenged and not story.peace then
        table.insert(replies, 1, "talk.tower.worf")
    end
    local reply = replies[ask("talk.tower.ask", replies)]
    if reply == "talk.tower.worf" then
        ending.set_out(set_of(door), leaving)
    elseif reply ~= "talk.tower.stay" then
        stage.play("trip", set_of(door), { leaving("kron", "off") })
        cross(door)
    end
end

function tower(label)
    local number = tonumber(label)
    if era == "present" and story[JOURNEYS[number].ready] and not story["journey" .. number] then
        DEPARTURES[number](set_of(number))
        story["journey" .. number] = true
        cross(number)
    elseif not story["journey" .. number] then
        say("kron.tower_asleep")
    elseif era == "past" and homeward() then
        stage.play("return" .. homeward(), set_of(number), {
            { stage.ASIDE, "xylos", "ready" },
            leaving("kron", "off"),
        })
        cross(number)
    else
        offer_trip(number)
    end
end
