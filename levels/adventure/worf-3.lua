local spokes = { "east", "middle", "west" }

local function is_pressed(spoke)
    return is_on("button_1_br_" .. spoke .. "_1")
end

local function lever(spoke)
    return "lever_1_br_" .. spoke .. "_0"
end

local function count_pressed()
    local count = 0
    for _, spoke in ipairs(spokes) do
        count = count + (is_pressed(spoke) and 1 or 0)
    end
    return count
end

local function give_up()
    state.outnumbered = true
    for _, spoke in ipairs(spokes) do
        drive(lever(spoke), false)
        drive("bridge_" .. spoke, true)
    end
    say("worf.machine.hands.3", "worf")
    say("kron.machine.hands.3")
end

-- Worf hauls back the bridge of each pressed button. He remarks on each new number of boys once.
function grab()
    if state.outnumbered then
        return
    end
    for _, spoke in ipairs(spokes) do
        drive(lever(spoke), is_pressed(spoke))
    end
    local count = count_pressed()
    if count > (state.most or 0) then
        state.most = count
        say("worf.machine.hands." .. count, "worf")
        if echo_count() < count then
            say("kron.machine.hands." .. count)
        end
    end
end

function on_switch(node)
    if state.outnumbered or not node:find("^button") then
        return
    end
    if count_pressed() == #spokes then
        give_up()
    elseif now() > (state.grabs_at or 0) then
        -- He is slow enough that the bridge is seen to start.
        state.grabs_at = now() + 0.34
        after(0.35, "grab")
    end
end

function mist()
    if not state.warned and not state.outnumbered then
        state.warned = true
        say("kron.machine.mist")
    end
end
