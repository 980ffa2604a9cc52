-- The prologue's two cutscenes, and Kron's first lessons: running, the camera and jumping.

local XYLOS, KRON = "xylos", "kron"

local function say_once(lesson)
    if not state[lesson] then
        state[lesson] = true
        say("kron.tutorial." .. lesson)
    end
end

function on_start()
    local face, both = { 0, 0.7, 0 }, { 0.35, 0.68, 0 }
    cutscene {
        { from = { 13, 11, 27 }, to = { 5, 5, 16 }, look = { -1, 0.5, -5 }, look_to = { -1, 2.3, -4 }, seconds = 5,
          say = "story.opening.quarry", act = "dig", kron = false },
        { from = { 3.2, 1.5, 2.8 }, to = { 2.9, 1.2, 2 }, look = face, seconds = 3.5,
          who = XYLOS, say = "story.opening.dig", act = "dig", kron = false },
        { from = { 0.5, 1.1, 2.6 }, to = { 0.6, 1.2, 3.3 }, look = both, seconds = 3.5,
          who = KRON, say = "story.opening.ouch", act = "surprise" },
        { from = { -0.8, 1.1, 3.7 }, to = { -0.1, 1.1, 3.5 }, look = both, seconds = 4.5,
          who = KRON, say = "story.opening.kron", act = "idle" },
        { from = { 14, 20, 165 }, to = { 10, 17, 215 }, look = { 5, 5, 240 }, look_to = { 5, 10.5, 250 }, seconds = 4.5,
          who = KRON, say = "story.opening.tower", act = "idle" },
        { from = { 0.8, 1, 3.4 }, to = { 1, 1.6, 4.8 }, look = both, seconds = 2.5,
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
    local xylos = { 5, 5.3, 243 }
    cutscene {
        { from = { 5.8, 6.4, 237.5 }, to = { 6.5, 6.5, 229 }, look = xylos, look_to = { 5, 12.2, 250 }, seconds = 4,
          who = KRON, say = "story.closing.tower", act = "surprise" },
        { from = { 7.2, 5.8, 246.4 }, to = { 6.4, 5.7, 246.2 }, look = xylos, seconds = 4,
          who = XYLOS, say = "story.closing.village", act = "idle" },
        { from = { 1.6, 6, 244.6 }, to = { -15, 13, 223 }, look = xylos, look_to = { 5, 10.5, 248 }, seconds = 5,
          who = KRON, say = "story.closing.past", act = "cheer" },
    }
    finish()
end
