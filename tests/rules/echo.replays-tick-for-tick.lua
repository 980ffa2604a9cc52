-- An echo replays its recorded states tick for tick, and vanishes where its recording ends.
local path = {}
for tick = 1, 120 do
  if tick > 40 and tick < 60 then
    hold("jump", 1 / 60)
  else
    move(1, tick / 60 - 1, 1 / 60)
  end
  path[tick] = position()
end
rewind(2)
for _, was in ipairs(path) do
  wait(1 / 60)
  local echo = echoes()[1]
  assert(echo.x == was.x and echo.y == was.y and echo.z == was.z)
end
wait(1 / 60)
assert(#echoes() == 0 and broken() == 0)
