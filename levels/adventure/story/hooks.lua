-- Where the game calls the story: at every load, after every puzzle, and from triggers and people.
-- luacheck: globals era clusters towers prologue hunger thirst sickness ending folk

local CHAPTERS = { prologue, hunger, thirst, sickness, ending }

-- Brings the story level with what Xylos has done. It is safe to call at any time, and any number of times.
function catch_up()
    prologue.begin()
    towers.arrive()
    local wins = 0
    for _, cluster in ipairs(clusters.of_this_era()) do
        local won = clusters.won(cluster)
        wins = wins + won
        if won >= clusters.NEEDED and not story[cluster.fact] then
            story[cluster.fact] = true
            say("kron.won." .. cluster.name)
        end
    end
    story[era .. "wins"] = wins > 0 and wins
    if era == "present" then
        hunger.catch_up()
        thirst.catch_up()
        sickness.catch_up()
        ending.catch_up()
    end
end

function on_start()
    catch_up()
end

function on_solved(puzzle)
    local before = story[era .. "wins"]
    catch_up()
    local cluster = clusters[(tonumber(string.sub(puzzle, 1, 2)) + 4) // 5]
    if story[era .. "wins"] == before then
        return
    elseif (story.presentwins or 0) + (story.pastwins or 0) == 5 * #clusters then
        say("kron.won.everything")
    elseif clusters.won(cluster) == #cluster then
        say("kron.won.all_five")
    end
end

-- A chapter has a table of what happens at its places, and another of what its people say. Each entry returns true
-- if the story had a use for it just now.
local function offer(kind, name)
    for _, chapter in ipairs(CHAPTERS) do
        local scene = (chapter[kind] or {})[name]
        if scene and scene() then
            catch_up()
            return true
        end
    end
    return false
end

function arrive(place)
    offer("places", place)
end

local function meet(who, label)
    if not offer("people", who .. "_" .. label) then
        folk.chat(label)
    end
end

function villager(label)
    meet("villager", label)
end

function child(label)
    meet("child", label)
end

function ancient(label)
    meet("ancient", label)
end

function ploo(label)
    meet("ploo", label)
end

function worf(label)
    meet("worf", label)
end
