-- Without Acea the blight breaks both echoes before they reach their buttons.
include("finale-route.lua")
reach_phase(3)

press("no_gadget")
local began = now()
for _, side in ipairs { 1, -1 } do
    cross_arena(3, 0, 3, 9.3 * side, 13.7)
    wait(5)
    rewind(now() - began)
end
cross_arena(3, 0, 9.8)
wait(3)
assert(broken() >= 2 and #echoes() == 0)
move(0, 1, 0.55)
jump_to("turret_worf_3")
assert(deaths() == 1 and not story("worf3"))
