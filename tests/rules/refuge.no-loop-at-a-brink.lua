-- No state is a death loop: Xylos is not put back where his speed must take him over the edge.
move(0, -1, 8)
assert(deaths() == 1)
wait(4)
wait(4)
wait(4)
assert(deaths() == 1)
