"""The faces of Kron and Xylos, in the colours of their models."""

from vector import (BRASS, CREAM, CYAN, GOLD, INK, WHITE, blurred, box, candy, fill, flipped, glint, inked,
                    line, masked, mirrored, oval, place, polar, polygon)

MOUSTACHE = "#6354b0 #2c2350"
AMBER = "#5c2a1c #c26a1c #ffc94a"
TEAL = "#1b3560 #1d8aa0 #5fe0c8"
HAIR = "#f08c38 #c65a24 #97391f"
SKIN = "#ffdcb6 #ffd6ad #f8b98e"


def eye(x: float, y: float, size: float, iris: str, gaze: float, wide: float = 1) -> str:
    white = oval(0, 0, 20, 24)
    ball = fill(oval(0, 0, 15, 19.5), iris) + fill(oval(0, -1, 9.5, 12.5), "#241a3e") \
        + fill(oval(-5, -8, 5.6) + oval(6, 8, 2.5), WHITE)
    return place(fill(oval(0, -1.6, 22.6, 27.6), INK) + fill(white, "#dde3f7 #ffffff #ffffff")
                 + place(ball, gaze, 1, size=wide), x, y, size=size)


def grin(y: float, size: float) -> str:
    mouth = "M-24,0Q0,7 24,0C23,33 -23,33 -24,0Z"
    tongue = masked(fill(oval(0, 25, 15, 11), "#ff8585"), fill(mouth, WHITE))
    return place(inked(mouth, "#5c1a30 #8c2a3c", 2.5) + tongue, y=y, size=size)


def kron(worried: bool = False, squat: bool = False) -> str:
    """His case is centred on the origin, with a radius of 100. A `squat` crown leaves his face more room."""
    ring = candy(oval(0, -127, 29, 27) + oval(0, -127, 17, 15), GOLD, "#e07f14", depth=3, edge=4)
    crown = inked(box(-11, -112, 11, -95, 2), "#d9821a") + inked(box(-23, -126, 23, -107, 7), GOLD, 4) \
        + line("M-12,-121v9M0,-121v9M12,-121v9", "#c26a1c", 3.5)
    top = place(ring + crown, y=-29, size=0.66) if squat else ring + crown
    pushers = mirrored(place(inked(box(-11, -115, 11, -94, 6), GOLD, 4), turn=46))
    case = candy(oval(0, 0, 100), GOLD, "#dc7414", depth=6, edge=4) + glint("M-82,-40A91,91 0 0 1 -44,-80", 6)
    dial = inked(oval(0, 0, 80), "#ecc98e", 3.5, "#a8551a") + fill(oval(0, 3, 78, 77), "#fffdf4 #fff1d0")
    marks = "".join(line(polygon([polar(30 * hour, 69), polar(30 * hour, 75)]),
                         *(("#d49a4e", 3) if hour % 3 else ("#1590ac", 5)))
                    for hour in (0, 2, 3, 4, 5, 7, 8, 9, 10))
    cheeks = mirrored(blurred(fill(oval(54, 8, 15, 11), "#ffab94"), 2.5))
    hand = inked("M0,-3C14,-12 28,-5 38,-1C48,3 57,0 63,-12C67,8 52,20 33,19C18,18 6,12 0,5Z", MOUSTACHE, 1.5)
    if worried:
        eyes = eye(-26, -17, 1, AMBER, 2, 0.72) + eye(26, -17, 1, AMBER, -2, 0.72)
        brows = mirrored(line("M14,-63Q26,-50 46,-47", INK, 7))
        mouth = inked("M-17,62C-17,38 17,38 17,62Q0,55 -17,62Z", "#5c1a30 #8c2a3c", 2.5)
        drooping = inked("M0,-4C20,-12 38,-2 46,12C51,22 52,32 49,43C42,28 34,22 22,18C12,15 4,11 0,5Z",
                         MOUSTACHE, 1.5)
        moustache = place(mirrored(drooping), y=19)
        moustache += place(inked("M0,-30C8,-14 19,-4 19,9A19,19 0 0 1 -19,9C-19,-4 -8,-14 0,-30Z", CYAN, 4.5)
                           + glint("M-9,5Q-11,12 -6,17", 5), 84, -34, -12)
    else:
        eyes = eye(-26, -19, 1, AMBER, 2.5) + eye(26, -19, 1, AMBER, -2.5)
        brows = mirrored(line("M15,-58Q28,-66 42,-54", INK, 6))
        mouth = grin(37, 1.12)
        moustache = place(hand, 0, 20, -3) + flipped(place(hand, 0, 20, -3, 0.95))
    nose = inked(oval(0, 17, 9.5), GOLD, 2.5) + fill(oval(-3, 14, 2.8), WHITE)
    return top + pushers + case + dial + marks + cheeks + eyes + brows + mouth + moustache + nose


def xylos() -> str:
    scarf = inked("M-46,56Q0,70 46,56C58,64 52,78 40,82Q0,94 -40,82C-52,78 -58,64 -46,56Z",
                  "#ffd340 #ffb422 #ff8a1c", 3)
    back = inked("M-60,22Q-72,14 -79,2L-69,0Q-78,-10 -82,-24L-69,-23Q-74,-34 -73,-48L-60,-43"
                 "C-48,-62 -28,-68 -10,-68Q-14,-79 -32,-80C-18,-93 6,-89 11,-73Q22,-86 41,-81"
                 "Q30,-76 28,-66Q48,-60 60,-43L73,-48Q74,-34 69,-23L82,-24Q78,-10 69,0L79,2Q72,14 60,22Z",
                 HAIR, 3)
    ears = mirrored(inked(oval(66, 22, 12, 14), SKIN, 3) + fill(oval(68, 22, 5, 7), "#f08f78"))
    face = inked("M-63,8C-63,-62 63,-62 63,8C66,50 36,73 0,73C-36,73 -66,50 -63,8Z", SKIN, 3)
    cheeks = mirrored(blurred(fill(oval(42, 42, 12, 8), "#ff948a"), 2.5))
    eyes = eye(-27, 17, 0.74, TEAL, 2.5) + eye(27, 17, 0.74, TEAL, -2.5)
    brows = mirrored(line("M19,-10Q29,-15 39,-8", "#7a2f22", 4))
    fringe = inked("M-60,20C-76,-20 -52,-58 0,-58C52,-58 76,-20 60,20Q53,6 51,-12Q40,-15 31,-25"
                   "Q22,-19 14,-22Q8,-8 -9,-4Q-4,-13 -8,-22Q-18,-17 -30,-24Q-40,-14 -51,-12Q-53,6 -60,20Z",
                   HAIR, 2.2, "#5c2230")
    strap = inked("M-66,-16Q0,-60 66,-16L63,-30Q0,-74 -63,-30Z", CREAM, 2.5)
    lenses = "".join(inked(oval(x, -45, 21, 19), BRASS, 3)
                     + inked(oval(x, -45, 13, 11.5), "#2c86d6 #58cdf0 #c9fbff", 2, "#8a4c1e")
                     + fill(oval(x - 5, -49, 4), WHITE) for x in (-25, 25))
    nose = fill(oval(0, 35, 6, 4.5), "#f29272")
    return scarf + back + ears + face + cheeks + eyes + brows + fringe + strap + lenses + nose \
        + grin(46, 0.72)
