-- Tells the story's other files that they are in Xylos's own time.

era = "present"
