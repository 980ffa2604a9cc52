-- A bridge extends from its back edge at 8 a second here, so a runner can follow it out.
walk_to(0, 3)
interact()
walk_to(0, 14)
assert(deaths() == 0 and position().z > 13)
