-- The title screen plays this again and again, so it ends where it began, with no echo left.

-- From the coordinates of the level's "poster" node, which is turned by 75 degrees, to the world's.
local function poster(x, z)
    local cos, sin = 0.2588, 0.9659
    return x * cos + z * sin, z * cos - x * sin
end

local function face_camera()
    local dx, dz = poster(-0.15, 0.4)
    move(dx, dz, 0.2)
end

local function hop()
    hold("jump", 0.3)
    wait(0.7)
end

wait(3)

-- He tries the lift, which stays put, and then the button, which sends it up without him.
walk_to(poster(0, -1.6))
walk_to("elevator_start_lift")
face_camera()
wait(1.5)
local aboard = now()
walk_to("button_1_el_lift_1")
face_camera()
wait(3 - (now() - aboard))

-- His echo holds the button, and he rides to the knoll.
rewind(now() - aboard)
wait(2.5)
walk_to(poster(3.7, -6.5))
face_camera()
wait(1.5)
hop()
wait(2.5)

jump_to(poster(0.8, -5.4))
wait(1)
walk_to(poster(0, -1.6))
walk_to("playerstart")
wait(1)
hop()
wait(3)
assert(#echoes() == 0 and deaths() == 0 and broken() == 0)
