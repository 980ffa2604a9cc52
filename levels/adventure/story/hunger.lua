-- Chapter 1, Hunger: Xylos fetches Deme from the past, and plants Mellut's orchard.
-- luacheck: globals stage shrines thirst

hunger = { TREES = 8, places = {}, people = {} }

local ELDER = "npc_villager_still_elder"

function hunger.bare_soil()
    local bare = {}
    for tree = 1, hunger.TREES do
        bare[#bare + 1] = not is_on("plantspot_kept_" .. tree) and "plantspot_kept_" .. tree or nil
    end
    return bare
end

function hunger.people.ploo_town()
    talk("talk.ploo_town.hello")
    stage.choice("ploo_town", { "future", "lost", "square" })
    talk("talk.ploo_town.need", "xylos")
    talk("talk.ploo_town.test")
    stage.open("gardens", "ploo")
    return true
end

function hunger.people.ploo_gardens()
    if not story.gardenswon then
        return false
    end
    shrines.present("gardens", "deme")
    story.gardensdone = true
    shrines.robbery("gardens", "waterworks")
    return true
end

function hunger.places.mellut()
    if story.sawmellut or story.fed then
        return false
    end
    story.sawmellut = true
    stage.play("mellut", stage.duet("marker_mellut", "elder", ELDER), {
        { { from = { 16, 14, 26 }, to = { 5, 6, 14 }, look = { 0, 1, 0 } }, "xylos", "home", seconds = 4.5 },
        { stage.ON_LEFT, "kron", "thunder", cast = { xylos = "surprise" }, sound = "crumble" },
        { stage.ON_RIGHT, "elder", "tummies" },
    })
    return true
end

function hunger.people.villager_elder()
    if not story.gardensdone or story.terracesopen then
        return false
    end
    stage.choice("elder", { "deme", "watch", "plant" })
    talk("talk.elder.key")
    stage.open("terraces", "kron")
    return true
end

local function harvest()
    story.fed = true
    local set = stage.duet("marker_orchard", "elder", ELDER, {
        villager = { at = { 2.4, 0, 0.2 }, face = { 0, 0, 5 }, act = "cheer", color = "#ff9a4d" },
        child = { at = { -2.2, 0, 0.4 }, face = { 0, 0, 3 }, act = "cheer", color = "#ffd84a" },
    })
    put_at("marker_mellut")
    stage.play("orchard", set, {
        { { from = { 0, 7, 6 }, to = { 0, 15, 17 }, look = { 0, 1, -3 }, look_to = { 0, 0, 1 } }, "kron", "eight",
          cast = { xylos = "cheer", elder = "cheer" }, effect = "fade_in", sound = "grow", seconds = 5 },
        { { from = { 1, 2.2, 7 }, to = { -1, 1.6, 5.5 }, look = { -1.6, 0.9, 0 } }, nil, "baskets",
          set = stage.view("npc_villager_grocer", { grocer = { who = "npc_villager_grocer", act = "cheer" } }),
          sound = "fanfare", seconds = 4.5 },
        { { from = { -1, 1.1, 3.8 }, to = { -1.3, 1, 3.4 }, look = { -1.7, 0.6, 0 } }, "child", "mouthful" },
        { stage.ON_RIGHT, "elder", "drink" },
    })
    thirst.begin(set)
end

function hunger.catch_up()
    if story.fed then
        return
    end
    local trees = hunger.TREES - #hunger.bare_soil()
    story.trees = trees > 0 and trees
    -- The world stands still in a cutscene, so the last tree is given time to grow.
    if trees == hunger.TREES and not state.ripening then
        harvest()
    end
end

function planted()
    state.ripening = #hunger.bare_soil() == 0
    catch_up()
    if state.ripening then
        after(2.5, "ripe")
    elseif story.trees == 1 or story.trees == 4 or story.trees == 7 then
        say("kron.tree" .. story.trees)
    end
end

function ripe()
    state.ripening = false
    catch_up()
end
