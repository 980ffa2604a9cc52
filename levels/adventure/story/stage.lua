-- Staging that every scene shares.
--
-- A set is a node to frame the scene around, and its actors by name. In every set the audience is toward +Z, and the
-- backdrop toward -Z. A shot is { camera, speaker, line }, and may have `seconds`, `effect`, `sound`, `kron` and a
-- `set` of its own. Its `cast` gives an actor an act, a table of changes, or false to leave them out.

stage = {
    LEFT = { -1, 0, 0 },
    RIGHT = { 1, 0, 0 },
    -- Where each of the two looks: at the other, but turned a little toward the camera.
    RIGHTWARD = { 2, 0, 2.2 },
    LEFTWARD = { -2, 0, 2.2 },
    -- For Xylos or an npc, in a shot that they are not in.
    ABSENT = { at = { 0, -200, 0 } },

    WIDE = { from = { 3, 3.6, 9 }, to = { 1.2, 2.4, 7 }, look = { 0, 1.2, 0 } },
    BOTH = { from = { -0.5, 1.4, 5.2 }, to = { 0.3, 1.3, 4.6 }, look = { 0, 0.7, 0 } },
    ON_LEFT = { from = { 0.9, 1.2, 3.4 }, to = { 0.6, 1.1, 3 }, look = { -0.6, 0.7, 0 } },
    ON_RIGHT = { from = { -0.9, 1.3, 3.6 }, to = { -0.6, 1.2, 3.2 }, look = { 0.6, 0.8, 0 } },
    -- For Xylos with Worf, who is twice as tall and needs more room.
    WORFS_PLACE = { 1.6, 0, -0.4 },
    WITH_WORF = { from = { -0.5, 1.6, 6.8 }, to = { 0.3, 1.5, 6.2 }, look = { 0.2, 1.1, 0 } },
    ON_WORF = { from = { -0.6, 1.2, 5.6 }, to = { -0.2, 1.1, 5.1 }, look = { 0.8, 1.25, 0 } },
    -- For Xylos alone on the marker, with Kron.
    CLOSE = { from = { -0.8, 1.1, 3.7 }, to = { -0.1, 1.1, 3.4 }, look = { 0.3, 0.68, 0 } },
    ASIDE = { from = { 1.4, 1.2, 3.4 }, to = { 0.8, 1.1, 3.2 }, look = { 0.2, 0.68, 0 } },
}

local function merged(base, changes)
    local all = {}
    for _, part in ipairs { base, changes } do
        for key, value in pairs(part) do
            all[key] = value
        end
    end
    return all
end

-- People and the markers where Xylos arrives face the audience. Other markers face what they mark, so their points are
-- turned about.
local function oriented(set, fields)
    local node = set.around
    if string.find(node, "^marker") and not string.find(node, "^marker_tower") and node ~= "marker_dig" then
        for key, point in pairs(fields) do
            fields[key] = type(point) == "table" and { -point[1], point[2], -point[3] } or point
        end
    end
    return fields
end

-- An actor marked `wings` is seen only in the shots that name them.
local function cast_of(set, shot)
    local roles = {}
    for name, actor in pairs(set.actors) do
        local change = (shot.cast or {})[name]
        if change or (change == nil and not actor.wings) then
            local role = merged(actor, type(change) == "string" and { act = change } or change or {})
            role.who, role.wings = role.who or name, nil
            if name == shot[2] and name ~= "xylos" and not role.to then
                role.act = role.act or "talk"
            end
            table.insert(roles, oriented(set, role))
        end
    end
    return roles
end

-- Plays the shots, whose lines are the strings story.NAME.LINE.
function stage.play(name, set, shots)
    local scene = {}
    for i, shot in ipairs(shots) do
        local where, speaker, line = shot.set or set, shot[2], shot[3]
        local actor = speaker and where.actors[speaker]
        scene[i] = merged(oriented(where, merged(shot[1], {})), {
            around = where.around,
            who = actor and actor.who or speaker,
            say = line and "story." .. name .. "." .. line,
            cast = cast_of(where, shot),
            seconds = shot.seconds or 3.5,
            effect = shot.effect,
            sound = shot.sound,
            kron = shot.kron,
        })
    end
    cutscene(scene)
end

-- A set with Xylos on the marker itself, and any others.
function stage.solo(marker, others)
    return { around = marker, actors = merged({ xylos = { at = { 0, 0, 0 }, face = { 0, 0, 5 } } }, others or {}) }
end

-- A set with Xylos on the left, and on the right the figure or npc `who`, called `name`.
function stage.duet(marker, name, who, others)
    local actors = {
        xylos = { at = stage.LEFT, face = stage.RIGHTWARD },
        [name] = { who = who, at = name == "worf" and stage.WORFS_PLACE or stage.RIGHT, face = stage.LEFTWARD },
    }
    return { around = marker, actors = merged(actors, others or {}) }
end

-- A set without Xylos.
function stage.view(marker, actors)
    return { around = marker, actors = merged({ xylos = stage.ABSENT }, actors or {}) }
end

-- Opens a cluster's barrier, and flies in over it while someone says story.CLUSTER.open.
function stage.open(cluster, speaker)
    local set = stage.view("marker_" .. cluster)
    local barrier = { 0, 2, -15 }
    stage.play(cluster, set, { { { from = { 1, 2.4, -1 }, to = { 0, 2.2, -4 }, look = barrier }, seconds = 1.2 } })
    story[cluster .. "open"] = true
    stage.play(cluster, set, {
        { { from = { 0, 2.2, -4 }, to = { 0, 15, -8 }, look = barrier, look_to = { 0, 0, -55 } }, speaker, "open",
          sound = "unlock", seconds = 5.5 },
    })
end

-- A shot in which Kron points out a tower.
function stage.tower(number)
    return { { from = { 9, 2, 17 }, to = { 5, 6, 17 }, look = { 0, 6, -8 }, look_to = { 0, 8.5, -8 } }, "kron", "tower",
             set = stage.view("marker_tower" .. number), seconds = 4.5 }
end

-- A shot in which Worf, at his gate, names his price for a gadget.
function stage.gloat(gadget, effect)
    local set = stage.view("npc_worf_still_gate", {
        worf = { who = "npc_worf_still_gate", act = "laugh" },
        [gadget] = { at = { 1.5, 1.5, 0.6 }, scale = 2.5 },
    })
    return { { from = { 1.5, 1.6, 7.5 }, to = { 0.6, 1.1, 5.2 }, look = { 0.3, 1.6, 0 }, look_to = { 0.4, 1.2, 0 } },
             "worf", "price", set = set, effect = effect, seconds = 5 }
end

-- Asks talk.TOPIC.ask with the replies talk.TOPIC.REPLY, answers with talk.TOPIC.REPLY.answer, and returns the reply.
function stage.choice(topic, replies)
    local keys = {}
    for i, reply in ipairs(replies) do
        keys[i] = "talk." .. topic .. "." .. reply
    end
    local chosen = ask("talk." .. topic .. ".ask", keys)
    talk(keys[chosen] .. ".answer")
    return replies[chosen]
end

-- Asks until the right reply is given. Each wrong one gets its joke, and is not offered again.
function stage.riddle(topic, replies, right)
    local reply = stage.choice(topic, replies)
    if reply ~= right then
        local others = {}
        for _, other in ipairs(replies) do
            if other ~= reply then
                table.insert(others, other)
            end
        end
        stage.riddle(topic, others, right)
    end
end
