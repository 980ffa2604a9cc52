"""The faces of the people whom Xylos meets, in the colours of their models."""

from portraits import AMBER, SKIN, eye, grin
from vector import (CREAM, GOLD, INK, WHITE, blurred, box, candy, fill, glint, inked, line, mirrored, oval,
                    place, polygon)

BLACK = "#6354b0 #2c2350"
VIOLET = "#c08cff #7c44d0"


def _round_face(iris: str, brows: str, nose: float) -> str:
    ears = mirrored(inked(oval(58, 28, 10, 12), SKIN, 3))
    cheeks = mirrored(blurred(fill(oval(38, 44, 11, 8), "#ff948a"), 2.5))
    return ears + inked(oval(0, 22, 58, 55), SKIN, 3) + cheeks + eye(-24, 19, 0.68, iris, 2.5) \
        + eye(24, 19, 0.68, iris, -2.5) + mirrored(line("M16,-5Q25,-10 35,-4", brows, 4)) + grin(51, 0.66) \
        + fill(oval(0, 39, nose * 1.25, nose), "#ffb08c #f08866")


def villager() -> str:
    hair = "#8a5230 #4e2c26"
    kerchief = inked(oval(0, 70, 44, 14), "#ffd340 #f5a623", 3)
    brim = candy(oval(0, -24, 82, 27), "#ffe68c #efc050", "#cf8f32", depth=4)
    fringe = inked("M-58,18C-66,-44 66,-44 58,18Q50,6 46,-12Q34,-10 24,-18Q12,-10 0,-18Q-12,-10 -24,-18"
                   "Q-34,-10 -46,-12Q-50,6 -58,18Z", hair, 2.2)
    peak = candy("M-82,-24C-70,-62 70,-62 82,-24Q0,-38 -82,-24Z", "#ffe68c #efc050", "#cf8f32", depth=4)
    crown = candy("M-46,-44C-46,-94 46,-94 46,-44Q0,-52 -46,-44Z", "#ffe68c #efc050", "#cf8f32")
    band = inked("M-46,-44L-43,-57Q0,-66 43,-57L46,-44Q0,-52 -46,-44Z", "#4fcdc0 #1d8f9f", 2.5)
    return brim + kerchief + inked(oval(0, 14, 67, 46), hair, 3) + _round_face(AMBER, "#4e2c26", 7) + fringe \
        + peak + crown + band


def child() -> str:
    hair = "#f2b04e #c8742e"
    bunches = mirrored(candy(oval(64, 44, 18), hair, "#b8642a", depth=4))
    fringe = inked("M-59,22C-70,-50 70,-50 59,22Q50,8 46,-10Q34,-8 24,-17Q12,-7 0,-17Q-12,-7 -24,-17"
                   "Q-34,-8 -46,-10Q-50,8 -59,22Z", hair, 2.2)
    cap = candy("M-54,-26C-54,-80 54,-80 54,-26Z", "#ff9cc4 #e8609c", "#c84484")
    cuff = candy("M-61,-12Q0,-38 61,-12Q68,-22 59,-31Q0,-56 -59,-31Q-68,-22 -61,-12Z", CREAM, "#dcb680",
                 depth=3)
    return bunches + inked(oval(0, 73, 34, 11), CREAM, 3) \
        + _round_face("#1c4a3c #3a9450 #a8e070", "#b8642a", 4) + fringe + cap + cuff \
        + candy(oval(0, -71, 13), CREAM, "#dcb680", depth=4)


def _square_face(hair: str, shade: str, iris: str) -> str:
    def square_eye(x: float, gaze: float) -> str:
        return place(fill(box(-16, -20, 16, 18, 7), INK) + fill(box(-14, -16, 14, 16, 5), WHITE)
                     + place(fill(box(-10, -14, 10, 14, 4), iris) + fill(box(-6, -10, 6, 7, 3), "#241a3e")
                             + fill(oval(-4, -6, 4), WHITE), gaze), x, 19)
    cheeks = mirrored(blurred(fill(oval(41, 49, 10, 7), "#ff948a"), 2.5))
    return candy(box(-70, -36, 70, 64, 12), hair, shade) + inked(box(-57, -30, 57, 76, 14), SKIN, 3) \
        + cheeks + square_eye(-26, 2) + square_eye(26, -2) \
        + mirrored(line("M17,-9Q27,-13 37,-8", shade, 4)) + fill(box(-6, 36, 6, 46, 3), "#f29272") \
        + grin(53, 0.64) + candy(box(-66, -46, 66, -18, 9), hair, shade, depth=4, edge=3)


def ancient() -> str:
    cap = candy(box(-44, -81, 44, -48, 8), "#5fe0c8 #1d9aa8", "#1d7f8f")
    return cap + _square_face("#666cb0 #41447a", "#27264a", AMBER) \
        + candy(box(-47, -56, 47, -43, 4), GOLD, "#dc7414", depth=3, edge=3)


def ploo() -> str:
    silver = "#f6f4ff #c4c4e0"
    pencil = place(inked("M-48,-4H42L56,0L42,4H-48Z", GOLD, 3) + fill("M44,-4L56,0L44,4Z", "#67402e"),
                   y=-65, turn=-13)
    rims = mirrored(line(box(5, -3, 48, 40, 9), "#17808f", 5) + line("M0,14H5M48,12H59", "#17808f", 5))
    return pencil + candy(box(-27, -81, 27, -40, 10), silver, "#9c9cc4") \
        + _square_face(silver, "#8f8fb8", "#1b3560 #3a78c8 #8fd0ff") + rims


def worf() -> str:
    collar = mirrored(inked("M0,74L50,62L80,-6L0,10Z", VIOLET, 3))
    face = candy("M-66,-44H66L14,64H-14Z", "#efe8ff #c4b0ea", "#a48cd4", 4, 5)
    hair = inked("M-70,-53Q0,-62 70,-53L64,-38L36,-43L0,-34L-36,-43L-64,-38Z", BLACK, 2.5)
    eyes = mirrored(inked("M7,-19H43L30,7H20Z", WHITE, 2.5) + fill(oval(22, -6, 6, 7.5), INK)
                    + inked("M7,-19H43L40,-13H10Z", "#b890f4", 1.5))
    eyes += fill(oval(20, -8, 2.2) + oval(-24, -8, 2.2), WHITE)
    brows = inked("M8,-25L43,-31L28,-35Z", BLACK, 1.5) + inked("M-9,-30L-45,-28L-30,-38Z", BLACK, 1.5)
    mouth = inked("M-17,32H17L0,56Z", "#7c2335 #4d1829", 2) + fill("M-16,33H16L11,40H-11Z", WHITE)
    whiskers = mirrored(inked("M0,17L32,20L62,6L34,29L1,25Z", BLACK, 1.5))
    nose = inked(polygon([(0, -4), (10, 18), (0, 23), (-10, 18)]), "#ffb0e0 #f068b8", 2.5)
    crown = place(candy("M-15,0L-21,-24L-8,-14L0,-28L8,-14L21,-24L15,0Z", GOLD, "#dc7414", 1, 3), 7, -55, 9)
    return collar + inked("M-10,62H10L0,82Z", BLACK, 2.5) + face + hair + eyes + brows + mouth + whiskers \
        + nose + crown + glint("M-56,-50L-34,-52", 3)
