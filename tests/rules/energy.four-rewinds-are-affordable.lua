-- Four rewinds of 20 s, each after 20 s of play, are affordable.
for _ = 1, 4 do
  wait(20)
  rewind(20)
  assert(now() == 0)
end
wait(1)
assert(#echoes() == 4)
