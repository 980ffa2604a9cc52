-- Five minutes are undone in under 15 s, on one full meter.
wait(300)
hold("rewind", 14.9)
assert(now() == 0)
