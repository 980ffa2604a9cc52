-- The timeline holds the five minutes before the furthest tick reached, and drops what is older.
wait(340)
rewind(1000)
assert(now() <= 40 and now() > 36)
local oldest = now()
wait(30)
rewind(1000)
assert(now() == oldest)
