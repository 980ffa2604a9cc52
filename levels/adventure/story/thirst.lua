-- Chapter 2, Thirst: Xylos frees Ploo, fills her school, fetches Osei, and cleans the river at its source.
-- luacheck: globals stage shrines sickness

thirst = { PUPILS = 3, places = {}, people = {} }

local RIVER = { from = { 9, 6, 12 }, to = { 5, 4, 9 }, look = { 0, -1, 0 } }

function thirst.truants()
    local away = {}
    for kid = 1, thirst.PUPILS do
        away[#away + 1] = not story["kid" .. kid] and "npc_child_truant" .. kid or nil
    end
    return away
end

-- Follows on from the harvest, whose set it is given.
function thirst.begin(orchard)
    local river = stage.view("marker_river")
    stage.play("fouled", river, { { RIVER, "kron", "ripple", effect = "leave", sound = "journey" } })
    story.fouled = true
    stage.play("fouled", orchard, {
        { RIVER, "xylos", "purple", set = river, effect = "arrive", sound = "splash" },
        stage.gloat("osei"),
        { stage.ON_LEFT, "kron", "instead", cast = { xylos = "surprise", villager = "idle", child = "idle" } },
    })
end

function thirst.places.bridge()
    if not story.fouled or story.sawriver or story.heardploo or story.freed then
        return false
    end
    story.sawriver = true
    stage.play("bridge", stage.solo("marker_bridge"), {
        { RIVER, "kron", "soup", set = stage.view("marker_river") },
        { stage.CLOSE, "xylos", "who" },
        { { from = { 22, 18, 30 }, to = { 10, 12, 26 }, look = { 0, 2, 0 } }, "kron", "ruins",
          set = stage.view("marker_ruins"), seconds = 4.5 },
    })
    return true
end

local ROCKS = { from = { 2.5, 2.2, 7.5 }, to = { 1.5, 1.8, 6 }, look = { 0, 0.9, -4 } }
local WINCH = { from = { -1.5, 5, 11 }, to = { 1, 4, 10 }, look = { 0, 0.8, -1 } }

function thirst.places.cave()
    if not story.fouled or story.heardploo or story.freed then
        return false
    end
    story.heardploo = true
    local listening = { xylos = { face = { 0, 0, -5 } } }
    stage.play("rockfall", stage.solo("marker_cave"), {
        { ROCKS, "ploo", "hello", cast = listening, sound = "crumble" },
        { stage.CLOSE, "xylos", "ploo", cast = { xylos = "surprise" } },
        { WINCH, "kron", "winch", cast = listening, seconds = 5 },
    })
    return true
end

function on_switch(node)
    if node ~= "button_0_winch" or not is_on(node) or story.freed then
        return
    end
    local set = stage.duet("marker_cave", "ploo", "npc_ploo_still_cave")
    stage.play("rescue", set, {
        { WINCH, "kron", "heave", cast = { ploo = false, xylos = false },
          effect = "fade_out", sound = "crumble" },
    })
    story.freed = true
    put_at("marker_cave")
    stage.play("rescue", set, {
        { ROCKS, "ploo", "late", cast = { ploo = { at = { 0, 0, -4 }, to = stage.RIGHT, face = { 1, 0, 5 } } },
          effect = "fade_in", sound = "fanfare" },
        { stage.ON_LEFT, "xylos", "old", cast = { xylos = "surprise" } },
        { stage.ON_RIGHT, "ploo", "last" },
    })
end

local function classroom()
    return stage.duet("marker_class", "ploo", "npc_ploo_still_school",
                      { book = { at = { 0.2, 0.6, 0.6 }, scale = 0.7, wings = true } })
end

local AT_DESK = { from = { 1.2, 1.3, 3.4 }, to = { 0.6, 1.1, 2.8 }, look = { 0, 0.4, 0 } }
local CLASS = { from = { 5, 4, 10 }, to = { 2, 3, 8.5 }, look = { 0, 1, 0 } }

local function open_school()
    talk("talk.ploo_cave.books")
    talk("talk.ploo_cave.glasses")
    story.school = true
    put_at("marker_school")
    stage.play("school", classroom(), {
        { CLASS, nil, "opens", cast = { ploo = "wave" }, effect = "fade_in", sound = "book" },
        { stage.ON_RIGHT, "ploo", "morning" },
        { stage.ON_LEFT, "xylos", "empty" },
        { stage.BOTH, "ploo", "fetch" },
    })
end

function thirst.people.ploo_cave()
    if story.librarydone then
        open_school()
    elseif not story.libraryopen then
        stage.choice("ploo_cave", { "osei", "round" })
        talk("talk.ploo_cave.library")
        stage.open("library", "ploo")
    else
        return false
    end
    return true
end

-- Each child has a reason to stay away, and one reply that gets round it.
local TRUANTS = {
    { replies = { "must", "sign", "fish" }, right = "sign" },
    { replies = { "friend", "bite", "kite" }, right = "friend" },
    { replies = { "go", "fort", "dare" }, right = "dare" },
}

for kid, truant in ipairs(TRUANTS) do
    local name = "truant" .. kid
    thirst.people["child_" .. name] = function()
        if not story.school then
            return false
        end
        talk("talk." .. name .. ".hello")
        stage.riddle(name, truant.replies, truant.right)
        story["kid" .. kid] = true
        stage.play("pupil", stage.view("npc_child_sit_pupil" .. kid), {
            { AT_DESK, "kron", "seat" .. #thirst.truants(), effect = "fade_in", sound = "book" },
        })
        return true
    end
end

function thirst.catch_up()
    story.class = #thirst.truants() == 0
end

-- The class reads where a gadget lies. The lines are story.NAME.page, read, meaning and tower.
function thirst.lesson(name, reader, door)
    local set = classroom()
    stage.play(name, set, {
        { stage.BOTH, "ploo", "page", cast = { book = {} }, sound = "book" },
        { AT_DESK, reader, "read", set = stage.view(reader), seconds = 5 },
        { stage.ON_RIGHT, "ploo", "meaning", cast = { ploo = "cheer", xylos = "cheer" } },
        stage.tower(door),
    })
end

function thirst.people.ploo_school()
    if not story.class or story.readosei then
        return false
    end
    thirst.lesson("lesson_osei", "npc_child_sit_pupil1", 2)
    story.readosei = true
    return true
end

function thirst.people.ploo_waterworks()
    if story.waterworkswon then
        shrines.present("waterworks", "osei")
        story.waterworksdone = true
        shrines.robbery("waterworks", "herbarium")
    elseif not story.waterworksopen then
        talk("talk.ploo_waterworks.hello")
        stage.riddle("ploo_waterworks", { "open", "please", "worf" }, "please")
        story.waterworksopen = true
    else
        return false
    end
    return true
end

function source()
    if not story.gorgedone or story.watered then
        return
    end
    local set = stage.solo("marker_source")
    local spring = { from = { 4, 2.5, 6 }, to = { 2.5, 2, 4.5 }, look = { 0, 0.7, -3 } }
    local working = { xylos = { act = "use", face = { 0, 0, -5 } } }
    stage.play("source", set, { { spring, "kron", "hold", cast = working, effect = "leave", sound = "splash" } })
    story.fouled = false
    story.watered = true
    stage.play("source", set, {
        { spring, "xylos", "clear", cast = { xylos = "cheer" }, effect = "arrive", sound = "fanfare" },
        { RIVER, nil, "rivers", set = stage.view("marker_river"), sound = "splash" },
        { { from = { 1, 3.5, -1 }, to = { -2, 2.4, -2.5 }, look = { -9.5, 1.4, -9.5 } }, "kron", "bath",
          set = stage.view("marker_mellut"), seconds = 4.5 },
    })
    sickness.begin(set)
end
