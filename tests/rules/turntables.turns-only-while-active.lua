-- A linked turntable turns only while active, and takes a crate with it.
wait(2)
assert(position("crate").z == 2)
interact()
wait(4)
interact()
wait(2)
assert(math.abs(position("crate").x - 10) < 0.1)
assert(math.abs(position("crate").z + 2) < 0.1)
