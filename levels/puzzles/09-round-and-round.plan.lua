local ride = "platform_ride_0_once"

local function ride_to(stop)
    local deadline = now() + 20
    local there = position(stop)
    while math.abs(position(ride).x - there.x) + math.abs(position(ride).z - there.z) > 0.1 do
        assert(now() < deadline, "the platform never arrived")
        wait(0.2)
    end
end

walk_to(5.5, 11)
walk_to(ride)
for stop, seed in ipairs({ "seed_first", "seed_second", "seed_third" }) do
    ride_to("platform_ride_" .. stop)
    jump_to(seed)
    walk_to(seed)
    jump_to(ride)
    walk_to(ride)
end
ride_to("platform_ride_4")
walk_to("seed_goal")
assert(is_on("seed_first") and is_on("seed_second") and is_on("seed_third") and deaths() == 0)
assert(won())
