std = "lua54"
max_line_length = 120

-- A level's script defines the functions that the game calls.
files["**/*.lua"] = {
    allow_defined_top = true,
    ignore = { "131" },
    globals = { "state", "story" },
    read_globals = {
        "say", "talk", "ask", "cutscene", "story_step", "finish", "journey", "give", "put_at", "drive", "after",
        "now", "seeds", "echo_count", "won", "solved", "has", "position", "is_on", "selves_in",
    },
}

local plans = {
    read_globals = {
        "walk_to", "jump_to", "move", "wait", "rewind", "interact", "gadget", "dismiss", "press", "hold", "aim", "choose",
        "talk", "skip", "screen", "play", "screenshot", "position", "echoes", "deaths", "broken", "energy",
        "include", "story_steps", "goal",
    },
}
files["**/*.*.lua"] = plans
files["**/*-route.lua"] = plans
files["tests/adventure"] = plans
