-- The shortest way through the adventure: four puzzles in each cluster, and every cutscene skipped.

include("route.lua")
