-- A rewind gives back the moment exactly, and the stretch undone becomes an echo.
move(1, 0.5, 1)
local was, at = position(), now()
move(0, 1, 2)
rewind(2)
assert(now() == at)
assert(position().x == was.x and position().y == was.y and position().z == was.z)
wait(1)
assert(#echoes() == 1)
