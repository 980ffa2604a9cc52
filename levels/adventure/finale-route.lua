-- Defines beat_worf(phase), which wins a phase from its entrance and returns as the next cutscene comes up.

local origins = { { x = 0, z = 0 }, { x = -22, z = 50 }, { x = 4, z = 86 } }

-- Walks through points given as x, z, x, z... in the frame of that phase's arena.
function cross_arena(phase, ...)
    local points = { ... }
    for i = 1, #points, 2 do
        walk_to(origins[phase].x + points[i], origins[phase].z + points[i + 1])
    end
end

-- Runs at Worf, and says whether that brought up a cutscene.
local function tag_worf(phase, seconds)
    local worf = position("turret_worf_" .. phase)
    for _ = 1, seconds * 60 do
        if story("worf" .. phase) then
            wait(0.05)
            return screen() == "cutscene"
        end
        local here = position()
        local dx, dz = worf.x - here.x, worf.z - here.z
        local far = math.sqrt(dx * dx + dz * dz)
        move(dx / far, dz / far, 1 / 60)
    end
    return false
end

-- Grows the tree at the "east" or "west" tower and climbs to the shelter.
function climb_tower(side)
    local soil = position("plantspot_" .. side)
    local bush = position("seedbush_" .. side)
    walk_to(bush.x, 8)
    walk_to(bush.x, bush.z)
    walk_to(soil.x - 1.2, soil.z - 0.4)
    gadget()
    walk_to(soil.x - 2.2, soil.z - 1.6)
    wait(2)
    jump_to(soil.x - 0.3, soil.z - 1.7)
    jump_to(soil.x + 2.1, soil.z - 1.5)
    jump_to(soil.x + 0.5, soil.z)
    jump_to(soil.x, soil.z + 2.6)
end

local function larder(began)
    press("deme")
    climb_tower("east")
    wait(4)
    rewind(now() - began)
    climb_tower("west")
    wait(2.5)
    cross_arena(1, -8, 15, -8, 27.6, -2.6, 27.6)
end

local function cistern(began)
    press("osei")
    cross_arena(2, 0, 2, 4, 7, 4, 12.6)
    hold("gadget", 9)
    rewind(now() - began)
    cross_arena(2, 0, 2, 4, 7, 4, 12)
    wait(3.5)
    cross_arena(2, 4, 16.2)
    wait(4)
    cross_arena(2, 3, 19.1, -0.2, 19.1)
end

local function machine(began)
    press("acea")
    for _, side in ipairs { 1, -1 } do
        cross_arena(3, 0, 3, 7.6 * side, 10.8)
        gadget()
        cross_arena(3, 9.3 * side, 13.7)
        wait(5)
        rewind(now() - began)
    end
    cross_arena(3, 0, 9.8)
    wait(3)
    -- Draws a shot, and steps out of its way.
    cross_arena(3, 0.8, 12)
    wait(0.6)
    cross_arena(3, -0.9, 12, -0.9, 19)
end

-- Plays a phase up to its last few steps.
function corner_worf(phase)
    wait(0.1)
    local play_arena = ({ larder, cistern, machine })[phase]
    play_arena(now())
end

function beat_worf(phase)
    local died = deaths()
    corner_worf(phase)
    assert(tag_worf(phase, 2), "Worf was not reached")
    assert(deaths() == died)
end

-- From the level's first moment to the entrance of that phase.
function reach_phase(phase)
    wait(0.1)
    skip()
    for earlier = 1, phase - 1 do
        beat_worf(earlier)
        skip()
    end
end
