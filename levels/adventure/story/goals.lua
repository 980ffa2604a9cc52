-- What the HUD and the map show: the present goal, the village's need, and how much colour the land has.
-- luacheck: globals era clusters towers hunger thirst sickness

local function nearest(nodes)
    local here, best, least = position(), nil, math.huge
    for _, node in ipairs(nodes) do
        local there = position(node)
        local dx, dz = there.x - here.x, there.z - here.z
        if dx * dx + dz * dz < least then
            best, least = node, dx * dx + dz * dz
        end
    end
    return best
end

local function in_era(wanted, goal, node)
    return function()
        if era ~= wanted then
            return "goal.to_" .. wanted, nearest(towers.awake())
        elseif type(goal) == "function" then
            return goal()
        end
        return "goal." .. goal, node
    end
end

local function today(goal, node)
    return in_era("present", goal, node)
end

local function long_ago(goal, node)
    return in_era("past", goal, node)
end

local function puzzles(name)
    local cluster = clusters[name]
    return in_era(cluster.era, function()
        if name ~= "quarry" and not is_on("waystone_" .. name) and clusters.won(cluster) == 0 then
            return "goal.find_" .. name, "waystone_" .. name
        end
        return "goal." .. name, clusters.next_gate(cluster), clusters.won(cluster), clusters.NEEDED
    end)
end

-- The town is a long way from the first tower, so the flag waits half-way until he is west of the heath's middle.
local function town()
    if position().x > 0 and not is_on("waystone_tower2") then
        return "goal.road", "waystone_tower2"
    end
    return "goal.town", "npc_ploo_still_town"
end

local function orchard()
    local bare = hunger.bare_soil()
    if #bare == 0 then
        return "goal.grow", "marker_orchard"
    elseif seeds() == 0 then
        return "goal.seed", "seedbush_orchard", hunger.TREES - #bare, hunger.TREES
    end
    return "goal.plant", nearest(bare), hunger.TREES - #bare, hunger.TREES
end

local function children()
    local truants = thirst.truants()
    return "goal.children", nearest(truants), thirst.PUPILS - #truants, thirst.PUPILS
end

local function patients()
    local sick = sickness.patients()
    return "goal.cure", nearest(sick), sickness.PATIENTS - #sick, sickness.PATIENTS
end

local function leftovers()
    local won, all, gates = (story.presentwins or 0) + (story.pastwins or 0), 5 * #clusters, {}
    if won == all then
        return today("feast", "marker_feast")()
    end
    for _, cluster in ipairs(clusters.of_this_era()) do
        gates[#gates + 1] = clusters.next_gate(cluster)
    end
    return "goal.leftovers", nearest(gates) or nearest(towers.awake()), won, all
end

-- The goal is that of the last fact here that is true, so whatever he has skipped is left behind.
local STEPS = {
    { "begun", puzzles("quarry") },
    { "escaped", today("tower1", "trigger_tower_1") },

    { "journey1", long_ago(town) },
    { "gardensopen", puzzles("gardens") },
    { "gardenswon", long_ago("deme", "npc_ploo_still_gardens") },
    { "gardensdone", today("elder", "npc_villager_still_elder") },
    { "terracesopen", puzzles("terraces") },
    { "terracesdone", today(orchard) },

    { "fed", today("river", "marker_bridge") },
    { "sawriver", today("cave", "marker_cave") },
    { "heardploo", today("winch", "button_0_winch") },
    { "freed", today("greet", "npc_ploo_still_cave") },
    { "libraryopen", puzzles("library") },
    { "librarydone", today("books", "npc_ploo_still_cave") },
    { "school", today(children) },
    { "class", today("lesson", "npc_ploo_still_school") },
    { "readosei", today("tower2", "trigger_tower_2") },
    { "journey2", long_ago("ask_osei", "npc_ploo_still_waterworks") },
    { "waterworksopen", puzzles("waterworks") },
    { "waterworkswon", long_ago("osei", "npc_ploo_still_waterworks") },
    { "waterworksdone", puzzles("gorge") },
    { "gorgedone", today("source", "marker_source") },

    { "watered", today("news", "npc_ploo_still_school") },
    { "storeyardsopen", puzzles("storeyards") },
    { "storeyardsdone", today("more_books", "npc_ploo_still_school") },
    { "readacea", today("tower3", "trigger_tower_3") },
    { "journey3", long_ago("ask_acea", "npc_ploo_still_herbarium") },
    { "herbariumopen", puzzles("herbarium") },
    { "herbariumwon", long_ago("acea", "npc_ploo_still_herbarium") },
    { "herbariumdone", today(patients) },

    { "healed", today("worf", "npc_worf_still_gate") },
    { "challenged", function() return "goal.finale", nearest(towers.awake()) end },
    { "peace", leftovers },
}

function current_goal()
    local goal = STEPS[1][2]
    for _, step in ipairs(STEPS) do
        goal = story[step[1]] and step[2] or goal
    end
    return goal()
end

function current_need()
    if story.ill then
        return "sickness", #sickness.patients() / sickness.PATIENTS
    elseif story.fouled then
        return "thirst", 1
    elseif story.escaped and not story.fed then
        return "hunger", 1 - (story.trees or 0) / hunger.TREES
    end
end

function current_color()
    if era == "past" or story.healed then
        return 1
    elseif story.watered then
        return 0.95 - 0.03 * #sickness.patients()
    end
    return 0.6 + 0.012 * (story.trees or 0)
end
