-- The prologue's two cutscenes, and Kron's first lessons: running, the camera and jumping.

local XYLOS, KRON = "name.xylos", "name.kron"

local function say_once(lesson)
    if not state[lesson] then
        state[lesson] = true
        say("kron.tutorial." .. lesson)
    end
end

function on_start()
    local face = { 0, 0.9, 0 }
    cutscene {
        { from = { 26, 16, 30 }, to = { 8, 5, 10 }, look = { 0, 0, 6 }, look_to = face, seconds = 5,
          say = "story.opening.quarry", act = "dig", kron = false },
        { from = { 3, 1.6, 3.8 }, to = { 2.2, 1.3, 3.2 }, look = face, seconds = 3.5,
          who = XYLOS, say = "story.opening.dig", act = "dig", kron = false },
        { from = { 0.8, 1, 2.8 }, to = { 1, 1.3, 3.6 }, look = face, seconds = 3.5,
          who = KRON, say = "story.opening.ouch", act = "surprise" },
        { from = { -2, 1.3, 3.2 }, to = { -1.4, 1.3, 3.2 }, look = face, seconds = 4.5,
          who = KRON, say = "story.opening.kron", act = "idle" },
        { from = { 0, 5, -6 }, to = { 0, 26, 10 }, look = { 5, 2, 40 }, look_to = { 5, 12, 250 }, seconds = 4.5,
          who = KRON, say = "story.opening.tower", act = "idle" },
        { from = { 1.5, 1.2, 3.4 }, to = { 2.5, 2, 4.5 }, look = face, seconds = 2.5,
          who = XYLOS, say = "story.opening.go", act = "cheer" },
    }
    say("kron.tutorial.run")
end

function look()
    say_once("look")
end

function jump()
    say_once("jump")
end

function leap()
    say_once("leap")
end

function lookout()
    say_once("energy")
end

function escape()
    if state.escaped then
        return
    end
    state.escaped = true
    local xylos = { 5, 5.5, 243 }
    cutscene {
        { from = { 9, 6, 234 }, to = { 12, 8, 231 }, look = xylos, look_to = { 5, 14, 250 }, seconds = 4,
          who = KRON, say = "story.closing.tower", act = "surprise" },
        { from = { 9.5, 6.2, 246 }, to = { 8.5, 6, 246 }, look = xylos, seconds = 4,
          who = XYLOS, say = "story.closing.village", act = "idle" },
        { from = { 1, 6, 245.5 }, to = { -12, 14, 232 }, look = xylos, look_to = { 5, 10, 249 }, seconds = 5,
          who = KRON, say = "story.closing.past", act = "cheer" },
    }
    finish()
end
