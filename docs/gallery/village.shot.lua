-- levels/places/mellut.xml: coming down into the village.
walk_to(3.6, -12)
move(0.1, 1, 1.15)
