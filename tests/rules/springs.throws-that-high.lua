-- A spring throws a self as high as its name says, and an echo too.
move(0, 1, 0.65)
local top, echo_top = 0, 0
for _ = 1, 60 do
  wait(1 / 60)
  top = math.max(top, position().y)
end
assert(math.abs(top - 6) < 0.2)
rewind(5)
for _ = 1, 95 do
  wait(1 / 60)
  echo_top = math.max(echo_top, echoes()[1].y)
end
assert(echo_top == top)
