-- A plan's walk_to stops within 0.2 of its target, on a moving platform too.
interact()
walk_to(8, -1)
assert(math.abs(position().x - 8) < 0.2)
assert(position().y > 0.15)
