-- The prologue: Xylos digs up Kron. The quarry's own script has the first lessons.
-- luacheck: globals stage

prologue = {}

function prologue.begin()
    if story.begun or era ~= "present" then
        return
    end
    local digging = { xylos = "dig" }
    stage.play("opening", stage.solo("marker_dig"), {
        { { from = { 13, 11, 27 }, to = { 5, 5, 16 }, look = { -1, 0.5, -5 }, look_to = { -1, 2.3, -4 } },
          nil, "quarry", cast = digging, kron = false, effect = "fade_in", seconds = 5 },
        { { from = { 3.2, 1.5, 2.8 }, to = { 2.9, 1.2, 2 }, look = { 0, 0.7, 0 } },
          "xylos", "dig", cast = digging, kron = false },
        { { from = { 0.5, 1.1, 2.6 }, to = { 0.6, 1.2, 3.3 }, look = { 0.35, 0.68, 0 } },
          "kron", "ouch", cast = { xylos = "surprise" }, sound = "unlock" },
        { stage.CLOSE, "kron", "kron" },
        { stage.ASIDE, "xylos", "hungry" },
        stage.tower(1),
        { { from = { 0.8, 1, 3.4 }, to = { 1, 1.6, 4.8 }, look = { 0.35, 0.68, 0 } },
          "xylos", "go", cast = { xylos = "cheer" }, seconds = 2.5 },
    })
    story.begun = true
end
