-- Held Rewind runs at normal speed at first, and then faster: 10 s take about 3 s.
wait(30)
hold("rewind", 0.25)
assert(math.abs(now() - 29.75) < 0.05)
wait(0.1)
wait(60 - now())
hold("rewind", 3)
assert(math.abs(now() - 50) < 2)
