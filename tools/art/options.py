"""Icons for the pages of the options, drawn to the same measure as `icons`."""

from vector import (CREAM, CYAN, GOLD, GREEN, INK, box, candy, fill, glint, inked, line, masked, mirrored,
                    oval, place)

GOLD_SHADE = "#dc7414"
STEEL = "#eef4ff #b4c4e4 #8796c0"
STEEL_SHADE = "#6672a4"


def picture() -> str:
    canvas = box(-60, -47, 60, 47, 4)
    view = fill(canvas, "#58bdff #d8f8ff") + inked(oval(34, -23, 13), "#fffde0 #ffe652", 2.5, "#f08f12") \
        + inked("M-74,42L-22,-32L32,42Z", "#a868f0 #5c2eac", 2.5) \
        + fill("M-22,-32L-6,-10L-15,-13L-22,-5L-29,-13L-37.5,-10Z", "#ffffff") \
        + inked("M-66,28Q-36,18 -8,28Q30,0 66,18V52H-66Z", GREEN, 2.5)
    return candy(box(-79, -66, 79, 66, 12), GOLD, GOLD_SHADE, depth=6) + line(canvas, INK, 7) \
        + masked(view, fill(canvas, "#ffffff")) + glint("M-70,-34V-57H-42", 5)


def sound() -> str:
    waves = "M32,-24Q48,0 32,24M54,-49Q88,0 54,49"
    cone = candy("M-42,-25L4,-62V62L-42,25Z", STEEL, STEEL_SHADE, 5)
    magnet = candy(box(-78, -30, -42, 30, 9), GOLD, GOLD_SHADE, depth=6)
    return cone + magnet + glint("M-28,-24L-7,-41", 6) + line(waves, INK, 21) + line(waves, "#4fdcf7", 14)


def keyboard() -> str:
    def key(left: float, top: float, width: float = 22, colours: str = CREAM) -> str:
        return inked(box(left, top, left + width, top + 20, 5), colours, 2.5)

    cable = "M0,-40C0,-68 26,-48 38,-56Q44,-60 45,-67"
    case = candy(box(-81, -42, 81, 62, 14), "#6cc8ff #2468dc", "#1c50b8")
    letters = "".join(key(x, y) for x in (-67, -39, -11, 17, 45) for y in (-30, -3))
    return line(cable, INK, 14) + line(cable, "#b4c4e4", 7) + case + letters \
        + key(-67, 24) + key(-39, 24, 78, GOLD) + key(45, 24)


def gamepad() -> str:
    shoulders = mirrored(inked(box(26, -58, 58, -36, 9), GOLD))
    body = candy("M-40,-46H40C64,-46 73,-28 78,4C84,40 82,60 64,60C46,60 42,30 24,30H-24"
                 "C-42,30 -46,60 -64,60C-82,60 -84,40 -78,4C-73,-28 -64,-46 -40,-46Z", STEEL, STEEL_SHADE)
    cross = inked("M-6,-20H6V-6H20V6H6V20H-6V6H-20V-6H-6Z", "#565e88 #3a3a6c", 3)
    buttons = "".join(inked(oval(x, y, 8.5), colours, 2.5) for x, y, colours in (
        (0, -17, GOLD), (17, 0, "#ff9470 #f4483c"), (0, 17, GREEN), (-17, 0, CYAN)))
    return shoulders + body + place(cross, -40, -8) + place(buttons, 39, -8) + glint("M-14,-34H12", 6)
