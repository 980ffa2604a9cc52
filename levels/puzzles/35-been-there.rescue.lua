-- Wins with no echo: a fall just after the pull has Kron rewind him to the island, and the lever stays pulled.
walk_to(2, 7)
wait(0.5)
walk_to(2, 22)
wait(3)
walk_to(2, 8)
walk_to(-6.5, 5.7)
interact()
move(0, 1, 5)

walk_to(2, 22)
wait(1.5)
walk_to("book")
assert(won() and deaths() == 1 and #echoes() == 0)
