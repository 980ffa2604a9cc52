-- A held rewind pauses for a moment where Xylos entered the puzzle, and then goes on.
wait(5)
walk_to(0, 12)
wait(3)
hold("rewind", 2.4)
assert(math.abs(position().z - 8) < 0.2)
hold("rewind", 1)
assert(position().z < 7)
