-- Finds the way along the roads, and takes the map where a waystone that has been found saves much.
-- luacheck: globals ROADS WAYSTONES settle era errand

local SPACING, WORTH_A_MAP, LONGEST_WALK = 4, 30, 30

local function distance(a, b)
    local dx, dz = a.x - b.x, a.z - b.z
    return math.sqrt(dx * dx + dz * dz)
end

-- Roads join wherever they have a point in common. A leap is one link, and other legs are cut into short ones.
local function survey(roads)
    local points, named = {}, {}
    local function point(x, z)
        local name = string.format("%.1f %.1f", x + 0.0001, z + 0.0001)
        if not named[name] then
            named[name] = { x = x, z = z, links = {} }
            table.insert(points, named[name])
        end
        return named[name]
    end
    for _, road in ipairs(roads) do
        for i = 3, #road, 2 do
            local from, to = point(road[i - 2], road[i - 1]), point(road[i], road[i + 1])
            local parts, last = road.leap and 1 or math.ceil(distance(from, to) / SPACING), from
            for part = 1, parts do
                local here = point(from.x + (to.x - from.x) * part / parts, from.z + (to.z - from.z) * part / parts)
                table.insert(last.links, { to = here, leap = road.leap })
                table.insert(here.links, { to = last, leap = road.leap })
                last = here
            end
        end
    end
    return points
end

local networks = { present = survey(ROADS.present), past = survey(ROADS.past) }

local function nearest(points, place)
    local best, least = nil, math.huge
    for _, point in ipairs(points) do
        local far = distance(point, place)
        if far < least then
            best, least = point, far
        end
    end
    return best
end

-- Gives every point its distance by road from `target`, and the link that leads there.
local function flood(points, target)
    for _, point in ipairs(points) do
        point.left, point.onward = math.huge, nil
    end
    local queue = { nearest(points, target) }
    queue[1].left = 0
    for _, point in ipairs(queue) do
        for _, link in ipairs(point.links) do
            local left = point.left + distance(point, link.to)
            if left < link.to.left - 0.01 then
                link.to.left, link.to.onward = left, { to = point, leap = link.leap }
                table.insert(queue, link.to)
            end
        end
    end
end

local function take_map(points)
    local best, least = nil, nearest(points, position()).left - WORTH_A_MAP
    for _, id in ipairs(WAYSTONES[era()]) do
        local left = is_on("waystone_" .. id) and nearest(points, position("waystone_" .. id)).left or math.huge
        if left < least then
            best, least = id, left
        end
    end
    if best then
        press("map")
        choose(best)
        settle()
    end
end

-- Runs straight at a place, a tick at a time so as to notice a scene. Returns the ticks taken, and whether one came up.
function run_at(place, within)
    local ticks, allowed = 0, 180 + 20 * distance(position(), place)
    while screen() == "play" do
        local here = position()
        local far = distance(here, place)
        if far <= within then
            return ticks, false
        end
        assert(ticks < allowed, string.format("Xylos is stuck on his way to %.1f %.1f", place.x, place.z))
        move((place.x - here.x) / far, (place.z - here.z) / far, 1 / 60)
        ticks = ticks + 1
        if distance(position(), here) > 1 then
            break
        end
    end
    return ticks, true
end

-- Goes to the point of the roads that is nearest to a place. Returns the seconds taken, and false if he gave up because
-- the goal changed on the way or he was put somewhere else.
function follow_roads(place, on_foot)
    local points, ticks, purpose = networks[era()], 0, errand()
    flood(points, place)
    if not on_foot then
        take_map(points)
    end
    local link = { to = nearest(points, position()) }
    assert(link.to.left < math.huge, "no road leads there")
    while link do
        local onward = link.to.onward
        if link.leap then
            jump_to(link.to.x, link.to.z)
            ticks = ticks + 50
        else
            local taken, interrupted = run_at(link.to, onward and onward.leap and 0.2 or 0.5)
            ticks = ticks + taken
            if interrupted then
                settle()
                if distance(position(), link.to) > 2 * SPACING then
                    return ticks / 60, false
                end
                onward = link
            end
        end
        if errand() ~= purpose then
            return ticks / 60, false
        end
        link = onward
    end
    return ticks / 60, true
end

-- Goes to within that distance of a place, or until a scene comes up there. Returns the seconds taken, and whether he
-- got there.
function roam(place, within)
    local seconds, arrived = follow_roads(place)
    if arrived then
        seconds = seconds + run_at(place, within or 0.3) / 60
        wait(screen() == "play" and 0.2 or 0)
    end
    return seconds, arrived
end

-- The same, for a walk from one goal to the next, which must be short.
function go(place, within)
    local purpose = errand()
    local seconds, arrived = roam(place, within)
    assert(seconds <= LONGEST_WALK, string.format("the walk to '%s' took %.1f s", purpose, seconds))
    return arrived
end

-- Goes to an npc, trying again if the story interrupts, and hears them out.
function visit(npc)
    repeat
    until select(2, roam(position(npc), 1.25))
    interact()
    assert(screen() == "conversation" or screen() == "cutscene", npc .. " did not answer")
    settle()
end
