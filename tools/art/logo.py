"""The title: XYLOS, with Kron for its O and echoes trailing its X."""

from portraits import kron
from vector import (CYAN, INK, WHITE, blurred, border, candy, faded, fill, glint, masked, oval, place,
                    sparkle, swollen, turning_arrow)

WIDTH, HEIGHT = 1200, 480
FACE = "#fff08a #ffd22e #ffa41c #ff7a1a"
SWELL = 14

# Each letter is drawn about its own centre, before swelling rounds its corners.
X = ("M-98,-118Q-72,-128 -44,-126L2,-48L48,-128Q76,-130 101,-119Q72,-56 34,-2Q74,54 104,117"
     "Q78,128 48,126L0,46L-48,126Q-78,128 -103,116Q-72,52 -32,-2Q-70,-56 -98,-118Z")
Y = ("M-94,-100Q-70,-112 -42,-111L0,-34L42,-111Q70,-112 94,-100Q66,-34 26,22L30,110"
     "Q0,116 -30,110L-26,22Q-66,-34 -94,-100Z")
L = "M-66,-108Q-38,-115 -9,-110Q-16,-24 -15,58Q26,58 68,53Q74,82 69,111Q2,115 -66,111Q-60,0 -66,-108Z"
S = ("M66,-102Q64,-84 56,-68C26,-84 -34,-88 -34,-49C-34,-8 74,-28 74,45C74,124 -20,128 -72,98"
     "Q-70,78 -61,63C-28,82 32,88 32,47C32,6 -74,26 -74,-47C-74,-122 14,-126 66,-102Z")

# Shape, glint, x, y and tilt.
LETTERS = (
    (X, "M-82,-107Q-68,-112 -54,-112", 240, 262, -7),
    (Y, "M-78,-90Q-66,-96 -52,-97M52,-97Q64,-97 75,-93", 458, 254, 0),
    (L, "M-51,-62V-96Q-40,-100 -28,-99", 652, 298, 2),
    (S, "M-59,-56C-56,-84 -34,-98 -8,-101", 1096, 282, 6),
)
KRON = (872, 292)

# X, y, tilt, size and opacity of each echo, from the faintest.
TRAIL = ((92, 238, -16, 0.88, 0.35), (134, 244, -13, 0.93, 0.58), (180, 252, -10, 0.98, 0.85))


def letter(shape: str, shine: str) -> str:
    side = "".join(place(swollen(shape, INK, SWELL + 7), y=y) for y in (0, 8, 16)) \
        + "".join(place(swollen(shape, "#c4481c", SWELL), y=y) for y in (8, 16))
    gloss = masked(fill("M-150,-150H150V-44Q0,-4 -150,-14Z", WHITE, 0.2), swollen(shape, WHITE, SWELL - 7))
    return side + candy(shape, FACE, "#f0661a", SWELL, 9, 0) + gloss + glint(shine, 10)


def echoes() -> str:
    ghost = swollen(X, "#0f62d6", SWELL + 16) + swollen(X, "#d8ffff", SWELL + 8) \
        + swollen(X, "#5cf6ff #00b4ff", SWELL + 1)
    return "".join(faded(place(ghost, x, y, turn, size), opacity)
                   for x, y, turn, size, opacity in TRAIL)


def logo() -> str:
    letters = "".join(place(letter(shape, shine), x, y, turn) for shape, shine, x, y, turn in LETTERS)
    arrow = place(candy(turning_arrow(178, 20, -34, (10, 36), 39), CYAN, "#1a8fdc", 4, 6, 7), *KRON)
    watch = place(kron(), *KRON, 17, 1.27)
    backing = place(fill(oval(-24, -116, 96, 66), INK), *KRON)
    word = backing + letters + arrow + border(watch, 3, 4) + watch
    outline = border(word, 9, 8)
    keyline = border(outline, 6, 0, "#fff6df")
    shadow = faded(blurred(place(border(outline, 6, 0), 2, 13), 5), 0.45)
    sparkles = sparkle(306, 156, 20) + sparkle(1134, 190, 17)
    return place(echoes() + shadow + keyline + outline + word + sparkles, 48, -6, size=0.93)
