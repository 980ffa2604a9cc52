-- Without a tree neither tower can be climbed, and selves on the ground do not fool Worf.
include("finale-route.lua")
reach_phase(1)

press("no_gadget")
local began = now()
for _, x in ipairs { 6, -6 } do
    walk_to(x, 8)
    walk_to(x, 12.4)
    for _ = 1, 6 do
        jump_to(x, 15)
        assert(position().y < 1)
    end
    rewind(now() - began)
end
cross_arena(1, 0, 16.4)
jump_to(0, 25)
assert(not is_on("lever_1_el_plank_1") and not story("worf1"))
