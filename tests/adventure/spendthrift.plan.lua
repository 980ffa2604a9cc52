-- A player who does their worst: eats every seed, falls off the world and rewinds to the wall after each step, and
-- visits towers and people out of order. None of it may strand him.
-- luacheck: globals BRINKS era errand settle follow_roads roam visit work_winch

local spares_seed = false

local function eat_everything()
    for _ = 1, seeds() do
        -- A seed can be eaten only when Kron's meter has room for it.
        wait(0.5)
        rewind(0.4)
        hold("eat", 1)
    end
    assert(seeds() == 0)
end

local function fall_off()
    local here, brink, least = position(), nil, math.huge
    for _, other in ipairs(BRINKS[era()]) do
        local far = math.abs(other.x - here.x) + math.abs(other.z - here.z)
        if far < least then
            brink, least = other, far
        end
    end
    if select(2, follow_roads(brink, true)) then
        local before = deaths()
        for _ = 1, 5 do
            if deaths() == before then
                jump_to(position().x + 9 * brink.dx, position().z + 9 * brink.dz)
            end
        end
        assert(deaths() == before + 1, "he did not fall")
    end
end

function after_step()
    local before = errand()
    if string.find(before, "^finale%.") then
        return
    end
    fall_off()
    before = errand()
    rewind(600)
    hold("dismiss", 1)
    assert(errand() == before, "a rewind undid the goal '" .. before .. "'")
    -- In the orchard he eats every other seed that he picks, or no tree would ever grow.
    spares_seed = before == "plant" and not spares_seed
    if not spares_seed then
        eat_everything()
    end
end

local function tower(number, reply)
    repeat
    until select(2, roam(position("trigger_tower_" .. number)))
    settle(reply or 1)
end

local DETOURS = {
    tower1 = function()
        tower(2)
        tower(3)
        assert(era() == "present", "a sleeping tower worked")
        visit("npc_worf_still_gate")
        visit("npc_child_truant1")
        visit("npc_villager_still_elder")
        assert(not story("kid1") and not story("terracesopen"))
    end,
    road = function()
        tower(1, 2)
        assert(era() == "past")
        tower(3)
        tower(1)
        assert(errand() == "to_past")
    end,
    deme = function() tower(1) end,
    elder = function() tower(1) end,
    river = function()
        roam(position("marker_tower1"))
        roam(position("marker_tower2"))
        roam(position("marker_cave"))
        assert(errand() == "winch" and not story("sawriver"))
    end,
    find_library = function() visit("npc_ploo_still_cave") end,
    children = function()
        visit("npc_ploo_still_school")
        visit("npc_child_truant3")
    end,
    tower2 = function()
        tower(1)
        assert(errand() == "to_present")
    end,
    osei = function() tower(1) end,
    find_gorge = function() tower(3) end,
    news = function()
        visit("npc_villager_sick_patient3")
        visit("npc_worf_still_gate")
    end,
    acea = function()
        tower(3)
        roam(position("npc_villager_sick_patient1"), 1.4)
        press("acea")
        gadget()
        assert(not story("well1"), "Acea cured while it was weak")
    end,
    worf = function() tower(2) end,
    finale = function()
        tower(1, 2)
        assert(era() == "past" and errand() == "finale")
    end,
}

function before_goal(name)
    if DETOURS[name] then
        DETOURS[name]()
        -- The walk back from a detour is his own fault, and is not timed.
        follow_roads(select(2, errand()))
    end
end

include("route.lua")
