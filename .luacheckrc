std = "lua54"
max_line_length = 120

-- A level's script defines the functions that the game calls.
files["**/*.lua"] = {
    allow_defined_top = true,
    ignore = { "131" },
    globals = { "state" },
    read_globals = { "say", "story_step", "finish", "cutscene", "now", "seeds", "echo_count", "won" },
}

files["**/*.*.lua"] = {
    read_globals = {
        "walk_to", "jump_to", "move", "wait", "rewind", "interact", "gadget", "dismiss", "press", "hold", "aim", "choose",
        "talk", "skip", "screen", "play", "screenshot", "position", "echoes", "deaths", "broken", "energy",
    },
}
