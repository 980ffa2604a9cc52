-- A jump pressed within 0.1 s before landing is made on landing, and an earlier one is not.
hold("jump", 0.73)
press("jump")
hold("jump", 0.35)
assert(position().y > 1)
wait(2)
hold("jump", 0.55)
hold("jump", 0.55)
assert(position().y < 0.05)
