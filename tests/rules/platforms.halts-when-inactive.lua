-- A linked platform halts where it is when no longer active, and carries a crate.
wait(1)
interact()
wait(3)
interact()
wait(3)
assert(math.abs(position("platform_driven_0").x - 12) < 0.1)
assert(math.abs(position("crate").x - 13) < 0.1)
