-- Tells the story's other files that they are 1,337 years ago.

era = "past"
