-- The finale's two ends: Xylos calls on Worf and sets out to face him, and comes home to the feast.
-- luacheck: globals stage

ending = { people = {} }

function ending.people.worf_gate()
    if not story.healed or story.challenged then
        return false
    end
    stage.choice("worf_gate", { "share", "enough", "stop" })
    stage.play("challenge", stage.duet("marker_castle", "worf", "npc_worf_still_gate"), {
        { { from = { 0, 1, 5.6 }, to = { 0, 1.2, 9 }, look = { 0.5, 1.3, 0 }, look_to = { 0.3, 1.5, 0 } },
          "worf", "machine", cast = { worf = "laugh", xylos = "surprise" }, sound = "guard_alert", seconds = 5 },
        { stage.WITH_WORF, "kron", "when" },
        { stage.ON_WORF, "worf", "oops", cast = { worf = "shock" } },
    })
    story.challenged = true
    return true
end

-- Is given the tower's set, and its maker of a last shot.
function ending.set_out(set, leaving)
    stage.play("leave4", set, {
        { stage.ASIDE, "xylos", "small" },
        { stage.CLOSE, "kron", "many" },
        leaving("xylos", "go"),
    })
    journey("finale.xml")
end

function ending.catch_up()
    if not story.peace or story.feasted then
        return
    end
    local set = stage.duet("marker_feast", "worf", "npc_worf_still_feast", {
        elder = { who = "npc_villager_still_elder", at = { -2.2, 0, -0.5 }, face = { 1, 0, 3 } },
        ploo = { who = "npc_ploo_still_school", at = { -3.3, 0, 0.2 }, face = { 1, 0, 3 } },
    })
    local cheering = { xylos = "cheer", elder = "cheer", ploo = "cheer", worf = "cheer" }
    stage.play("feast", set, {
        { { from = { 2, 8, 12 }, to = { 0, 2.2, 7 }, look = { 0, 1, 0 } }, "xylos", "home",
          cast = { worf = stage.ABSENT, elder = "wave", ploo = "wave" },
          effect = "arrive", sound = "travel", seconds = 5 },
        { { from = { 4, 3, 14 }, to = { 1, 4, 9 }, look = { 0, 3, -6 } }, "kron", "castle",
          set = stage.view("marker_castle"), seconds = 4.5 },
        { stage.WITH_WORF, "worf", "pie", cast = { xylos = "surprise" } },
        { stage.ON_WORF, "worf", "price", cast = { worf = "slump" } },
        { { from = { -0.6, 1.3, 4.2 }, to = { -1, 1.2, 3.8 }, look = { -2.1, 0.8, 0 } }, "elder", "free" },
        { stage.WITH_WORF, "ploo", "school", cast = { worf = "shock" } },
        { { from = { -0.6, 1.1, 3.4 }, to = { -0.7, 1.1, 3 }, look = { -1, 0.75, 0 } }, "xylos", "time" },
        { { from = { -0.4, 1.6, 6.4 }, to = { 0, 15, 14 }, look = { -0.4, 1.1, 0 }, look_to = { 0, 2, -4 } },
          "kron", "cake", cast = cheering, effect = "fade_out", sound = "fanfare", seconds = 7 },
    })
    story.feasted = true
    finish()
end
