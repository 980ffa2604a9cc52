-- Tries a low hop under the grille.
walk_to(0, 7)
move(0, 1, 0.45)
press("jump")
move(0, 1, 1.5)
assert(deaths() == 1)
assert(not won())
