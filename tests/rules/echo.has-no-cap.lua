-- There is no fixed cap on the number of echoes, and endless energy makes them free.
for count = 1, 70 do
  walk_to(count / 10, 2)
  wait(3 - now())
  rewind(3)
end
wait(2)
assert(#echoes() == 70 and energy() == 100)
assert(math.abs(echoes()[1].x - 0.1) < 0.2)
assert(math.abs(echoes()[70].x - 7) < 0.2)
