-- Chapter 3, Sickness: more books, the last tower, and Acea, with which Xylos heals the village.
-- luacheck: globals stage shrines thirst

sickness = { PATIENTS = 5, places = {}, people = {} }

local ELDER = "npc_villager_still_elder"
local COTS = { from = { 0.6, 2.4, 0.6 }, to = { 2, 1.8, 2.4 }, look = { 5.6, 0.5, 6.5 } }

function sickness.patients()
    local sick = {}
    for patient = 1, sickness.PATIENTS do
        sick[#sick + 1] = not story["well" .. patient] and "npc_villager_sick_patient" .. patient or nil
    end
    return sick
end

-- Follows on from the cleaning of the source, whose set it is given.
function sickness.begin(spring)
    story.ill = true
    stage.play("ill", spring, {
        { stage.CLOSE, "kron", "ripple", cast = { xylos = "surprise" }, effect = "leave", sound = "journey" },
        stage.gloat("acea", "arrive"),
        { COTS, nil, "sneeze", set = stage.view("marker_mellut"), seconds = 4.5 },
        { stage.ASIDE, "xylos", "home" },
    })
end

function sickness.people.ploo_school()
    if story.storeyardsdone and not story.readacea then
        thirst.lesson("lesson_acea", "npc_child_sit_pupil2", 3)
        story.readacea = true
    elseif story.ill and not story.storeyardsopen then
        stage.choice("ploo_school", { "acea", "soup", "you" })
        talk("talk.ploo_school.storeyards")
        stage.open("storeyards", "kron")
    else
        return false
    end
    return true
end

function sickness.people.ploo_herbarium()
    if story.herbariumwon then
        local glowing = { acea = { at = { 0, 0.8, 0.8 }, scale = 1.6 } }
        stage.play("strong", shrines.set("herbarium", "acea"), {
            { stage.BOTH, "ploo", "glow", cast = glowing, sound = "heal" },
            { stage.ON_LEFT, "xylos", "cave" },
            { stage.ON_RIGHT, "ploo", "sandwich", cast = { ploo = "wave" } },
        })
        story.herbariumdone = true
        shrines.robbery("herbarium")
    elseif not story.herbariumopen then
        stage.choice("ploo_herbarium", { "acea", "visit" })
        shrines.present("herbarium", "acea")
        talk("talk.ploo_herbarium.weak")
        story.herbariumopen = true
    else
        return false
    end
    return true
end

for patient = 1, sickness.PATIENTS do
    sickness.people["villager_patient" .. patient] = function()
        if not story.herbariumdone or story["well" .. patient] then
            return false
        end
        talk("folk.patient" .. patient .. ".ill")
        talk("kron.use_acea", "kron")
        return true
    end
end

function cure(patient)
    if not story.herbariumdone then
        say("kron.acea_weak")
    elseif not story["well" .. patient] then
        story["well" .. patient] = true
        if #sickness.patients() > 0 then
            say("folk.patient" .. patient .. ".cured", "npc_villager_still_patient" .. patient)
        end
        catch_up()
    end
end

function sickness.catch_up()
    if story.healed or #sickness.patients() > 0 then
        return
    end
    story.ill = false
    story.healed = true
    put_at("marker_mellut")
    local set = stage.duet("marker_mellut", "elder", ELDER, {
        ploo = { who = "npc_ploo_still_school", at = { 2.3, 0, -0.8 }, face = { -1, 0, 3 } },
    })
    local recovered = stage.view("marker_mellut", {
        first = { who = "npc_villager_still_patient1", act = "cheer" },
        second = { who = "npc_villager_still_patient2", act = "cheer" },
    })
    local cheering = { xylos = "cheer", elder = "cheer", ploo = "cheer" }
    stage.play("healing", set, {
        { COTS, nil, "up", set = recovered, effect = "fade_in", sound = "heal", seconds = 4.5 },
        { { from = { 3, 2, 7 }, to = { 8, 9, 18 }, look = { 0, 1, 0 }, look_to = { 0, 3, 0 } }, "elder", "need",
          cast = cheering, sound = "fanfare", seconds = 5 },
        { stage.BOTH, "ploo", "worf" },
        { stage.ON_LEFT, "xylos", "word" },
    })
end
