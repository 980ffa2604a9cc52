-- The eight clusters of five puzzles, and how far Xylos has got with each.
-- luacheck: globals era

-- `fact` becomes true when four of the five are won.
clusters = {
    NEEDED = 4,
    { name = "quarry", era = "present", fact = "escaped",
      "01-the-one", "02-were-closed", "03-going-up", "04-seeing-double", "05-double-lockdown" },
    { name = "gardens", era = "past", fact = "gardenswon",
      "06-up-up-and-away", "07-combination-is-key", "08-sinusoid", "09-round-and-round",
      "10-the-one-that-was-never-made" },
    { name = "terraces", era = "present", fact = "terracesdone",
      "11-down-the-well", "12-growing-up", "13-foot-in-the-door", "14-seesaw", "15-before-the-tree" },
    { name = "library", era = "present", fact = "librarydone",
      "16-take-it-with-you", "17-glass-floor", "18-leave-some-for-me", "19-trapdoor", "20-bucket-chain" },
    { name = "waterworks", era = "past", fact = "waterworkswon",
      "21-finders-keepers", "22-the-other-end", "23-out-of-step", "24-send-it-ahead", "25-leapfrog" },
    { name = "gorge", era = "present", fact = "gorgedone",
      "26-hold-your-nose", "27-leaky-raft", "28-up-the-spout", "29-pilot-boat", "30-soapbox" },
    { name = "storeyards", era = "present", fact = "storeyardsdone",
      "31-note-to-self", "32-pincer", "33-bodyguard", "34-kennel", "35-been-there" },
    { name = "herbarium", era = "past", fact = "herbariumwon",
      "36-fresh-air", "37-hands-full", "38-window-dressing", "39-a-thorny-question", "40-an-ounce-of-prevention" },
}

for _, cluster in ipairs(clusters) do
    clusters[cluster.name] = cluster
end

function clusters.gate_of(puzzle)
    return "marker_gate" .. string.sub(puzzle, 1, 2)
end

-- Those that follow work only in the cluster's own era.
function clusters.won(cluster)
    local count = 0
    for _, puzzle in ipairs(cluster) do
        count = count + solved(puzzle)
    end
    return count
end

-- The gate after the furthest that is won, so that the flag does not nag about a puzzle that he has passed by.
function clusters.next_gate(cluster)
    local furthest = 0
    for i, puzzle in ipairs(cluster) do
        furthest = solved(puzzle) == 1 and i or furthest
    end
    for i = furthest, furthest + #cluster - 1 do
        local puzzle = cluster[i % #cluster + 1]
        if solved(puzzle) == 0 then
            return clusters.gate_of(puzzle)
        end
    end
end

function clusters.of_this_era()
    local here = {}
    for _, cluster in ipairs(clusters) do
        if cluster.era == era then
            table.insert(here, cluster)
        end
    end
    return here
end
