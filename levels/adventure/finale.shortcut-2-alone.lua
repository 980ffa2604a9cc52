-- Alone, the water is foul as soon as Xylos stops cleaning, and the sinking scoop is no step to the dam.
include("finale-route.lua")
reach_phase(2)

press("osei")
cross_arena(2, 0, 2, 4, 7, 4, 12.6)
hold("gadget", 4)
local scoop = position("elevator_start_scoop")
jump_to(scoop.x, scoop.z)
assert(deaths() == 1)

press("pause")
choose("restart")
cross_arena(2, 0, 2, 4, 7, 4, 13.2)
while position("elevator_start_scoop").y > 7.4 do
    wait(1 / 60)
end
jump_to(scoop.x, scoop.z)
assert(position().y > 5.2, "he should have boarded the scoop")
jump_to(scoop.x, scoop.z + 3)
hold("gadget", 3)
assert(deaths() == 2 and not story("worf2"))
