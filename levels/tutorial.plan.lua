wait(0.1)
skip()

walk_to(0, 20)
walk_to(16, 20)
walk_to(17, 23.3)
jump_to(17, 26)
walk_to(16, 30.8)
jump_to(16, 34.6)
walk_to(16.5, 38.5)
jump_to(17, 42.3)
play("puzzles/01-the-one.plan.lua")

walk_to(17, 101)
play("puzzles/02-were-closed.plan.lua")

walk_to(82.5, 101)
walk_to(83.3, 104.7)
jump_to(84, 108.5)
walk_to(83.5, 112.2)
jump_to(83, 116)
play("puzzles/03-going-up.plan.lua")

walk_to(83, 165)
play("puzzles/04-seeing-double.plan.lua")

walk_to(5.5, 165)
walk_to(4.8, 168.7)
jump_to(4, 172.4)
walk_to(4.5, 176.2)
jump_to(5, 179.8)
play("puzzles/05-double-lockdown.plan.lua")

assert(seeds() == 5 and deaths() == 0)

-- He coasts the last step, since a move that is under way would sit through the cutscene.
walk_to(5, 240)
while position().z < 242.5 do
    move(0, 1, 1 / 60)
end
wait(0.2)
skip()
