-- A full meter with no echoes reaches the whole five minutes.
wait(310)
rewind(300)
assert(now() == 10)
