-- The scenes at the three shrines of the past: Ploo hands a gadget over, and Worf comes for it too late.
-- luacheck: globals stage

shrines = {}

local PEDESTAL = { 0, 1.5, -4.5 }
local ON_PEDESTAL = { from = { 0.8, 1.5, -0.6 }, to = { 0.3, 1.6, -1.8 }, look = { 0, 1.3, -4.5 } }
local HELD_HIGH = { from = { -0.4, 1.2, 3.2 }, to = { -0.7, 1.5, 4.2 }, look = { -0.7, 1.05, 0 } }

-- Ploo's set at the shrine of that cluster, with its gadget waiting in the wings.
function shrines.set(cluster, gadget)
    return stage.duet("marker_shrine_" .. cluster, "ploo", "npc_ploo_still_" .. cluster,
                      { [gadget] = { at = PEDESTAL, scale = 1.8, wings = true } })
end

-- The gadget's lines are story.GADGET.behold, got, use and change.
function shrines.present(cluster, gadget)
    local set = shrines.set(cluster, gadget)
    local held = {
        xylos = { act = "cheer", face = { -0.6, 0, 5 } },
        ploo = "cheer",
        [gadget] = { at = { -1, 1.7, 0 }, scale = 1.5 },
    }
    -- The shrine's own gadget makes way for the one that acts.
    story["took" .. gadget] = true
    stage.play(gadget, set, {
        { ON_PEDESTAL, "ploo", "behold", cast = { [gadget] = {} }, sound = "unlock" },
        { HELD_HIGH, "xylos", "got", cast = held, sound = "fanfare" },
    })
    give(gadget)
    stage.play(gadget, set, {
        { stage.ON_RIGHT, "ploo", "use", cast = { xylos = "use" }, seconds = 5 },
        { stage.ON_LEFT, "kron", "change", seconds = 5 },
    })
end

-- Worf finds the cluster's shrine bare, and goes on to the shrine of `other`, if one is left.
function shrines.robbery(cluster, other)
    local thief = { at = { 1.4, 0, -1.4 }, face = { -1, 0, 5 } }
    local creeping = { worf = { at = { -3.5, 0, 0.5 }, to = thief.at, face = { 4, 0, -1.5 } } }
    local shots = {
        { stage.WIDE, nil, "later", cast = creeping, effect = "fade_in" },
        { { from = { -0.2, 1.6, 3.2 }, to = { -0.2, 1.7, 4.2 }, look = { 0.5, 1.25, -1.4 } }, "worf", "gone",
          cast = { worf = "shock" }, sound = "guard_alert" },
        { { from = { -0.4, 1.2, 4.2 }, to = { 0, 1.1, 3.4 }, look = { 0.5, 1.3, -1.4 } }, "worf", "instead",
          cast = { worf = "laugh" }, effect = "fade_out", seconds = 5 },
    }
    if other then
        shots[3].set = stage.view("marker_shrine_" .. other, { worf = thief })
    end
    stage.play("robbery_" .. cluster, stage.view("marker_shrine_" .. cluster, { worf = thief }), shots)
end
