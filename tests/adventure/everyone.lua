-- Whom to visit when each goal first comes up, so that everyone is heard, and Mellut's folk in every chapter.

local MELLUT = [[villager_granny villager_baker villager_washer villager_angler villager_lookout villager_grocer
    villager_sprout child_hopper villager_rolo villager_furrow villager_still_elder worf_still_gate ]]

local ROADSIDE = [[villager_still_carter villager_still_stargazer villager_still_tramp villager_still_woodcutter
    villager_digger villager_painter ]]

local function each(pattern, last)
    local names = {}
    for number = 1, last do
        names[number] = pattern .. number .. " "
    end
    return table.concat(names)
end

ROUNDS = {
    tower1 = [[villager_still_tally villager_still_opal villager_still_grit villager_still_marl villager_sit_nod
        villager_still_tuppy villager_still_dobbin villager_still_petitioner ]] .. each("child_truant", 3) .. MELLUT
        .. ROADSIDE,
    road = [[ancient_still_clockmaker ancient_settler ancient_picker ancient_rounder ancient_still_boatman
        worf_still_heath ancient_still_picnicker ancient_still_mason ancient_still_pedlar ancient_still_skywatcher
        ancient_tiler ancient_grower ancient_cubit ancient_mayor ancient_ringer ancient_hewer ancient_scholar
        ancient_porter]],
    gardens = "ploo_still_gardens ancient_still_gardener",
    terraces = "villager_still_farmer villager_still_miller",
    library = "ploo_still_cave villager_still_bookworm",
    children = "ploo_still_school " .. MELLUT,
    tower2 = each("child_sit_pupil", 3) .. "ploo_still_school",
    waterworks = "ploo_still_waterworks ancient_still_plumber",
    gorge = "villager_still_ranger",
    storeyards = "ploo_still_school " .. each("villager_sick_patient", 5) .. MELLUT .. "villager_still_clerk",
    herbarium = "ploo_still_herbarium ancient_still_herbalist",
    finale = "ploo_still_school " .. each("villager_still_patient", 5) .. MELLUT,
    feast = each("villager_cheer_patient", 5) .. "child_cheer_drummer child_cheer_dancer worf_still_feast "
        .. ROADSIDE,
}
