-- A plan's walk_to stops within 0.2 of its target, on turning ground too.
walk_to(0, 6)
assert(math.abs(position().x) < 0.2)
assert(math.abs(position().z - 6) < 0.2)
