-- Facts: worfN, once phase N is won; worfseatN, from the cutscene that seats Worf in arena N until he leaves it.

local arenas = { "larder", "cistern", "machine" }
local seats = { { 0, 4.2, 24.7 }, { -24.4, 10, 66.8 }, { 4, 12, 109 } }

local function offset(point, x, y, z)
    return { point[1] + x, point[2] + y, point[3] + z }
end

-- A cast of Worf on his throne, which hovers over `at` and may fly to `to`, and of any others.
local function enthroned(act, at, face, to, ...)
    at, to = offset(at, 0, 0.7, 0), offset(to or at, 0, 0.7, 0)
    return {
        { who = "throne", at = at, to = to, face = face, color = "#ff4a4a" },
        { who = "worf", at = at, to = to, face = face, act = act, scale = 1.5 },
        ...
    }
end

local function arrival()
    local seat, gate = seats[1], { 0, 0, 0 }
    local boy = { who = "xylos", at = gate, face = seat }
    cutscene {
        { from = { 3, 1.2, 5 }, to = { 1.6, 1.2, 3.8 }, look = { 0, 0.7, 0 }, seconds = 4, effect = "arrive",
          act = "surprise", who = "kron", say = "finale.arrival.when" },
        { from = { 12, 20, 88 }, to = { 9, 18, 100 }, look = { 4, 18.5, 121 }, seconds = 5,
          who = "kron", say = "finale.arrival.machine" },
        { from = { -1, 6, 15 }, to = { 0.6, 6, 17.6 }, look = offset(seat, 0, 1.9, 0), seconds = 4,
          sound = "guard_alert", who = "worf", say = "finale.arrival.mine", cast = enthroned("laugh", seat, gate) },
        { from = { -1.4, 0.9, 3.4 }, to = { -1, 0.9, 2.9 }, look = { 0, 0.6, 0 }, act = "use",
          who = "xylos", say = "finale.arrival.share", cast = { boy } },
        { from = { 1.6, 6.6, 20 }, to = { 1, 6.8, 20.8 }, look = offset(seat, 0, 2.7, 0), seconds = 4,
          who = "worf", say = "finale.arrival.army", cast = enthroned("talk", seat, gate) },
        { from = { 13, 12, 9 }, to = { 4, 12, -5 }, look = { 4, 4, 22 }, look_to = { 0, 2, 17 }, seconds = 5,
          who = "kron", say = "finale.arrival.me", cast = enthroned("laugh", seat, gate, nil, boy) },
    }
end

local function flight_to_cistern()
    local seat, perch, gate = seats[1], seats[2], { -22, 5, 42 }
    local aloft = { -4, 10, 32 }
    local boy = { who = "xylos", at = { 2.2, 4.2, 24.8 }, face = { -1, 4, 22 }, act = "cheer" }
    cutscene {
        { from = { -0.6, 6, 16.8 }, to = { 0.4, 5.8, 17.6 }, look = { 0.8, 5.7, 25.2 }, sound = "topple",
          who = "worf", say = "finale.larder.caught", cast = enthroned("shock", seat, { 3, 4, 21 }, nil, boy) },
        { from = { 3, 6.4, 15 }, look = { 0, 6, 25 }, look_to = offset(aloft, 0, 1.2, 0), sound = "travel",
          who = "worf", say = "finale.larder.flee", cast = enthroned("talk", seat, { 4, 6, 17 }, aloft, boy) },
        { from = { -25, 11, 50 }, to = { -26, 11.5, 57 }, look = offset(perch, 0, 3, 0),
          look_to = offset(perch, 0, 1.6, 0), seconds = 4, who = "worf", say = "finale.cistern.gloat",
          cast = enthroned("laugh", offset(perch, -2, 3, -2), gate, perch) },
        { from = { -19, 10, 46 }, to = { -20.4, 9.4, 47.4 }, look = { -21, 8.6, 65 }, seconds = 4,
          who = "kron", say = "finale.cistern.plan", cast = enthroned("idle", perch, gate) },
    }
end

local function flight_to_machine()
    local seat, perch, gate = seats[2], seats[3], { 4, 12, 86 }
    local aloft = { -21, 16, 74 }
    local boy = { who = "xylos", at = { -27.6, 10, 68.4 }, face = { -26, 10, 64 }, act = "cheer" }
    cutscene {
        { from = { -28.6, 12, 58.4 }, to = { -28, 11.8, 59.4 }, look = { -25.6, 11.6, 67 }, sound = "splash",
          who = "worf", say = "finale.cistern.caught", cast = enthroned("shock", seat, { -28, 10, 63 }, nil, boy) },
        { from = { -29, 13, 57 }, look = offset(seat, 0, 1.8, 0), look_to = offset(aloft, 0, 1.2, 0), sound = "travel",
          who = "worf", say = "finale.cistern.flee", cast = enthroned("talk", seat, { -29, 13, 57 }, aloft, boy) },
        { from = { 7, 15, 97 }, to = { 5, 14.4, 100.4 }, look = offset(perch, 0, 6, 0),
          look_to = offset(perch, 0, 1.8, 0), seconds = 4, who = "worf", say = "finale.machine.gloat",
          cast = enthroned("laugh", offset(perch, -3, 5, 0), gate, perch) },
        { from = { 1, 20, 82 }, to = { 4, 19, 80 }, look = { 4, 13, 100 }, seconds = 4,
          who = "kron", say = "finale.machine.plan", cast = enthroned("cheer", perch, gate) },
    }
end

-- In the third arena's frame. There is only one Xylos to film, so he is somewhere else at each cut.
local function defeat()
    local seat, front = { 0, 0, 23 }, { 0, 0, -4 }
    local function counting(number, at)
        local boy = { who = "xylos", at = at, face = { at[1] / 2, 0, 19 }, act = "cheer" }
        return { from = { at[1] / 2, 2.4, 14.4 }, to = { at[1] / 2, 2.4, 15 }, look = { at[1] / 3, 1.4, 23 },
                 seconds = 1.8, sound = "topple", who = "worf", say = "finale.defeat.count." .. number,
                 cast = enthroned("shock", seat, { at[1], 0, 20 }, nil, boy) }
    end
    local function pair(worf_act, boy_act, thing)
        return {
            { who = "worf", at = { -1, 0, 22.8 }, face = { 2, 0, 19.6 }, act = worf_act, scale = 1.5 },
            { who = "xylos", at = { 1.4, 0, 22.2 }, face = { -2, 0, 20.4 }, act = boy_act },
            { who = "throne", at = { -1.2, 0.3, 25 }, face = front, color = "#8a84a8" },
            thing,
        }
    end
    local function crowd(worf_act, folk_act)
        return {
            { who = "worf", at = { -0.9, 0, 5 }, face = front, act = worf_act, scale = 1.5 },
            { who = "xylos", at = { 1.1, 0, 4 }, face = { -2, 0, -1 }, act = folk_act },
            { who = "ploo", at = { 2.4, 0, 5.4 }, face = { -2, 0, 1 }, act = folk_act, color = "#ffffff" },
            { who = "ancient", at = { -3.2, 0, 5.6 }, face = { 1, 0, 1 }, act = folk_act, color = "#ff9a4d" },
            { who = "ancient", at = { 3.8, 0, 4.6 }, face = { -1, 0, 1 }, act = folk_act, color = "#6fd0a8" },
            { who = "ancient", at = { -4.4, 0, 4.6 }, face = { 1, 0, 1 }, act = folk_act },
        }
    end
    local seed = { who = "seed", at = { 1, 0.7, 21.4 }, to = { 0.4, 0.8, 21 }, scale = 0.9 }
    local shots = {
        counting(1, { 2.2, 0, 22 }),
        counting(2, { -2.2, 0, 22 }),
        counting(3, { 0.9, 0, 21.2 }),
        { from = { 1.4, 2.2, 15.6 }, to = { 1, 2, 16.6 }, look = { 0, 1, 22.4 }, seconds = 4,
          who = "worf", say = "finale.defeat.nothing", cast = pair("slump", "idle") },
        { from = { -0.6, 2, 16.6 }, to = { -0.4, 1.9, 17.2 }, look = { 0.2, 1, 22 }, sound = "grow",
          who = "xylos", say = "finale.defeat.seed", cast = pair("slump", "use", seed) },
        { from = { 1.2, 2.2, 15.6 }, to = { 0.8, 2.2, 16.2 }, look = { -0.2, 1.3, 22.4 }, seconds = 4,
          who = "worf", say = "finale.defeat.free", cast = pair("talk", "idle") },
        { from = { -0.8, 1.6, -3.4 }, to = { 0, 1.6, -2.4 }, look = { 0, 1.2, 5 }, seconds = 4, effect = "fade_in",
          who = "worf", say = "finale.defeat.tuesdays", cast = crowd("talk", "idle") },
        { from = { 0.8, 1.4, -0.8 }, look = { 0, 1.55, 4.6 }, seconds = 2,
          who = "kron", say = "finale.defeat.worf", cast = crowd("idle", "idle") },
        { from = { 0, 1.5, -2 }, to = { 0, 1.8, -3.4 }, look = { 0, 1.1, 5 }, seconds = 4, sound = "fanfare",
          who = "worf", say = "finale.defeat.every_day", cast = crowd("slump", "cheer") },
        { from = { 0, 1.8, -3.4 }, to = { 0, 5, -11 }, look = { 0, 1.3, 5 }, look_to = { 0, 2.6, 8 }, seconds = 5,
          effect = "leave", sound = "journey", who = "kron", say = "finale.defeat.home",
          cast = crowd("cheer", "cheer") },
    }
    for _, shot in ipairs(shots) do
        shot.around = "marker_arena3"
    end
    cutscene(shots)
end

local function phase()
    return story.worf2 and 3 or story.worf1 and 2 or 1
end

-- Plays whichever cutscene is still owed, and puts Xylos at the entrance of the arena that is still to be won.
function carry_on()
    if story.worf3 then
        story.worfseat3 = false
        defeat()
        story.peace = true
        journey("present.xml", "marker_feast")
        return
    end
    local due = phase()
    if not story["worfseat" .. due] then
        story.worfseat1, story.worfseat2 = false, false
        local opening = ({ arrival, flight_to_cistern, flight_to_machine })[due]
        opening()
        story["worfseat" .. due] = true
    end
    put_at("marker_arena" .. due)
    say("worf." .. arenas[due] .. ".begin", "worf")
    say("kron." .. arenas[due] .. ".begin")
end

function on_start()
    carry_on()
end

-- The win is saved by itself, so that quitting during the cutscene cannot lose it.
function on_toppled(node)
    story["worf" .. node:sub(-1)] = true
    after(0, "carry_on")
end

function current_goal()
    return "goal.finale." .. phase(), "turret_worf_" .. phase()
end
