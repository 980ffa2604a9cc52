-- The start is out of every guard's reach, and an echo on the nearest button opens the gate.
wait(10)
walk_to(1.5, 1.5)
wait(5)
rewind(5)
walk_to(1.5, 5.5)
assert(deaths() == 0 and broken() == 0 and #echoes() == 1)
