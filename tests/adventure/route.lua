-- Plays a new game from the title to the credits, with a player's inputs, by doing whatever the goal says.
--
-- A plan may first define:
--   see_cutscene()      takes time while one is showing; the default skips it
--   first_reply         the reply to try first, 1 or 2
--   left_out(c)         which puzzle of cluster c to pass by, or nil for none; the default is the fifth
--   after_prize()       is called as each puzzle is won, before Xylos is back at its gate
--   after_step()        is called after every story step and every puzzle
--   before_goal(name)   is called the first time that each goal comes up
-- luacheck: globals left_out after_prize after_step before_goal clusters settle errand go beat_worf

include("../../levels/adventure/story/clusters.lua")
include("../../levels/adventure/finale-route.lua")
include("scenes.lua")
include("roads.lua")
include("travel.lua")

left_out = left_out or function() return 5 end
after_prize = after_prize or function() end
after_step = after_step or function() end
before_goal = before_goal or function() end

function win_puzzle(puzzle)
    while not go(position(clusters.gate_of(puzzle))) do
        after_step()
    end
    while energy() < 100 do
        wait(0.5)
    end
    play("../../levels/puzzles/" .. puzzle .. ".plan.lua")
    assert(goal().text == "", "a goal distracts from " .. puzzle)
    after_prize()
    wait(2.6)
    settle()
end

function work_winch()
    walk_to(-80.5, 93.5)
    wait(4)
    rewind(4.2)
    run_at({ x = -71.5, z = 93.5 }, 0.3)
    wait(0.1)
end

local function reach(flag)
    go(flag)
end

local function speak(flag)
    if go(flag, 1.25) then
        interact()
    end
end

local function use(name, within, seconds)
    return function(flag)
        if go(flag, within) then
            press(name)
            hold("gadget", 0.1)
            wait(seconds)
        end
    end
end

local function enter_tower(flag)
    if go(flag) then
        settle(1)
    end
end

local DEEDS = {
    seed = function(flag) go(flag, 0.8) end,
    plant = function(flag)
        use("deme", 1.3, 0)(flag)
        for _ = 1, story("trees") == 8 and 30 or 0 do
            wait(screen() == "play" and 0.1 or 0)
        end
    end,
    source = use("osei", 0.3, 0),
    cure = use("acea", 1.4, 0),
    winch = function()
        go(position("marker_cave"))
        work_winch()
    end,
}

local function assign(deed, goals)
    for name in string.gmatch(goals, "%S+") do
        DEEDS[name] = deed
    end
end

assign(reach, "road river cave")
assign(speak, "town deme elder greet books children lesson ask_osei osei news more_books ask_acea acea worf")
assign(enter_tower, "tower1 tower2 tower3 to_present to_past finale")

for phase = 1, 3 do
    DEEDS["finale." .. phase] = function() beat_worf(phase) end
end

for c, cluster in ipairs(clusters) do
    DEEDS["find_" .. cluster.name] = reach
    DEEDS[cluster.name] = function(flag)
        local first = position(clusters.gate_of(cluster[1]))
        assert(flag.x == first.x and flag.z == first.z, "the first gate is not flagged")
        for i, puzzle in ipairs(cluster) do
            if i ~= left_out(c) then
                win_puzzle(puzzle)
                after_step()
            end
        end
    end
end

choose("new_game")
choose("slot_1")
settle()

local seen = {}
while screen() ~= "credits" do
    after_step()
    local name, flag = errand()
    seen[name] = (seen[name] or 0) + 1
    assert(seen[name] <= 40, "the story is stuck at '" .. name .. "'")
    if seen[name] == 1 then
        before_goal(name)
    end
    if errand() == name then
        assert(DEEDS[name], "nothing is known of the goal '" .. name .. "'")(flag)
        settle()
    end
end

for _, fact in ipairs { "fed", "school", "watered", "healed", "peace" } do
    assert(story(fact), "the credits came before '" .. fact .. "'")
end
