-- Any four of a cluster's five puzzles open the way on. Between them, the five plans like this leave out each puzzle.

function left_out(cluster)
    return (cluster + 2) % 5 + 1
end

include("route.lua")
