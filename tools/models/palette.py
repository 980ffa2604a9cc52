"""Gradients shared by the parts and props, each listed from foot to top."""

BRASS = ("#c47f26", "#f0b63e", "#ffdf7e")
GOLD = ("#e8860f", "#ffc21f", "#ffee8a")
IRON = ("#464d6e", "#7884a6")
STEEL = ("#7886aa", "#ccd8ec")
SLATE = ("#666d98", "#a3abcb")
CREAM = ("#ebd3a4", "#fff6df")
SANDSTONE = ("#c17a48", "#e2a862", "#f6d595")
LIMESTONE = ("#d6a873", "#f8e3b5")
WOOD = ("#9c5e35", "#d39550")
PALE_WOOD = ("#cb8d4c", "#f2c27a")
DARK_WOOD = ("#67402e", "#9a623b")
ROPE = ("#c9a367", "#f0dba4")
SOIL = ("#5e3b2c", "#96633f")
TEAL = ("#1d7f8f", "#4fcdc0")
GRASS = ("#4a9e44", "#7fca4c", "#c0e86a")
FOLIAGE = ("#25794f", "#55b447", "#b4e35c")
VIOLET = ("#562aa0", "#a064ea")
NIGHT = ("#211b38", "#453b69")

# For the `tint` and `glow` materials, which the game multiplies by a colour of its own.
NEUTRAL = ("#c4c4c4", "#ffffff")
