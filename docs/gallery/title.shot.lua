-- The title screen.
hold("map", 1.4)
