-- Where a plan can walk in each era, which waystones there are, and where it can fall off. A road is x, z, x, z...

local MAINLAND = {
    -- The ring road, and the doors of the towers.
    { 58, 0, 56, 15, 50, 29, 41, 41, 29, 50, 15, 56, 0, 58, -15, 56, -29, 50, -41, 41, -50, 29, -56, 15, -58, 0,
      -56, -15, -50, -29, -41, -41, -29, -50, -15, -56, 0, -58, 15, -56, 29, -50, 41, -41, 50, -29, 56, -15, 58, 0 },
    { 58, 0, 54.5, 0 }, { -29, 50, -27.3, 47.4 }, { -29, -50, -27.3, -47.4 },
    -- To the castle, and through Mellut.
    { 29, -50, 13, -22.5 },
    { 56, -15, 63, -24, 66, -32, 66, -47, 66, -60, 66, -72, 66, -84, 66, -110 },
    { 15, -56, 18, -65, 24, -71, 32, -72, 54, -72, 66, -72 },
    -- The north and the west.
    { -41, -41, -49, -44, -56, -45, -80, -45, -81, -58, -77, -72, -69, -84, -66, -92, -66, -102 },
    { -15, -56, -15, -89, -26, -96, -42, -100, -56, -98, -66, -92 },
    { -80, -45, -88, -33, -92, -14, -92, 8, -87, 25, -78, 33, -76, 42, -76, 55, -76, 74 },
    -- The town, and the south.
    { -29, 50, -32, 62, -36, 72, -44, 74, -76, 74, -96.5, 74, -114, 74 },
    { -76, 74, -76, 85, -76, 93 },
    { -76, 55, -65, 55 },
    { -96.5, 74, -96.5, 85.6 },
    { -36, 72, -32, 86, -22, 97, -6, 99, 10, 94 },
    { 15, 56, 18, 70, 15, 84, 10, 94, 10, 106 },
    { 58, 0, 72, 1, 84, 0, 88, 16, 88, 34, 82, 54, 70, 72, 52, 85, 32, 89, 15, 84 },
}

ROADS = {
    present = {
        -- The quarry.
        { 300, 0, 280, 0, 280, 16, 276.7, 17 },
        { 276.7, 17, 274, 17, leap = true }, { 274, 17, 269.2, 16 },
        { 269.2, 16, 265.4, 16, leap = true }, { 265.4, 16, 261.5, 16.5 },
        { 261.5, 16.5, 257.7, 17, leap = true },
        { 257.7, 17, 250, 16.5, 250, 12.8, 244, 10, 236, 0, 232, 0, 210, 0, 188, 0, 166, 0, 144, 0, 84, 0 },
        -- Mellut's lanes, school and orchard.
        { 66, -72, 55, -61, 53, -59 },
        { 66, -72, 90, -72 },
        { 66, -72, 72, -78 },
        { 54, -72, 52.5, -77, 50.5, -80.5 },
        { 66, -84, 65, -96, 60, -97, 53, -94, 50.5, -92.5, 49.2, -89.8 },
        { 65, -96, 72, -97, 79, -94 },
    },
    past = {
        -- The heath, the meadow and the town's side streets.
        { 56, 15, 20, 16, 2, 10 },
        { 66, -72, 84, -72 },
        { -76, 85, -70, 84.3, -58.5, 84.6, -58.5, 88 },
        { -76, 55, -86, 55 },
        { -96.5, 85.6, -95, 90 },
    },
}

WAYSTONES = {
    present = { "tower1", "tower2", "tower3", "quarry", "mellut", "bridge", "ruins" },
    past = { "tower1", "tower2", "tower3", "town" },
}

BRINKS = { present = { { x = 288, z = 0, dx = 0, dz = 1 }, { x = 129, z = 0, dx = 0, dz = 1 } }, past = {} }

-- A cluster's roads are in its own frame, which runs from x, z along dx, dz. The side of its gateway is a brink.
local function cluster(name, era, x, z, dx, dz, roads)
    for _, road in ipairs(roads) do
        for i = 1, #road, 2 do
            road[i], road[i + 1] = x + road[i] * dz + road[i + 1] * dx, z - road[i] * dx + road[i + 1] * dz
        end
        table.insert(ROADS[era], road)
    end
    table.insert(WAYSTONES[era], name)
    table.insert(BRINKS[era], { x = x + 20 * dx, z = z + 20 * dz, dx = dz, dz = -dx })
end

cluster("gardens", "past", 10, 106, 0, 1, {
    { 0, 0, 0, 20, 0, 52, 0, 80, -4, 84, -4, 88, 0, 92, 4, 88, 4, 84, 0, 80 }, { 4, 88, 43, 88 }, { -4, 88, -43, 88 },
})
cluster("terraces", "present", 66, -110, 0, -1, { { 0, 0, 0, 20, 0, 45, 0, 67, 0, 89, 0, 111, 0, 133 } })
cluster("library", "present", -114, 74, -1, 0, { { 0, 0, 0, 20, 0, 90, 43, 90 }, { 0, 90, -43, 90 } })
cluster("waterworks", "past", -114, 74, -1, 0, { { 0, 0, 0, 20, 0, 45, 0, 91, 0, 133 }, { 0, 91, 40, 91 } })
cluster("gorge", "present", -66, -102, 0, -1, { { 0, 0, 0, 20, 0, 45, 0, 66, 0, 88, 0, 109, 0, 131, 6, 133, 26, 143 } })
cluster("storeyards", "present", 10, 106, 0, 1, { { 0, 0, 0, 20, 0, 45, 0, 91, 0, 133 }, { 0, 91, -39, 91 } })
cluster("herbarium", "past", -66, -102, 0, -1, { { 0, 0, 0, 20, 0, 32, -3, 45, 3, 67, -3, 89, 3, 111, -3, 133 } })

for _, roads in pairs(ROADS) do
    table.move(MAINLAND, 1, #MAINLAND, #roads + 1, roads)
end
