-- A death within five seconds of the oldest tick goes back to that tick.
move(1, 0, 3)
assert(deaths() == 1 and now() == 0 and position().x == 0)
