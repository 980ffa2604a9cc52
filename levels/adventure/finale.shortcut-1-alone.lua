-- Alone, Xylos finds the plank gone from either tower, and cannot leap the gap.
include("finale-route.lua")
reach_phase(1)

press("deme")
for _, side in ipairs { "east", "west" } do
    local x = side == "east" and 8 or -8
    climb_tower(side)
    move(x / 80, 1, 0.55)
    jump_to(x, 25)
    assert(deaths() == 1 + (x < 0 and 1 or 0))
    press("pause")
    choose("restart")
end
assert(not story("worf1"))
