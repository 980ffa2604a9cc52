"""Icons for the map, the village's needs and the saved games, drawn to the same measure as `icons`."""

from vector import (BRASS, CREAM, CYAN, GOLD, GREEN, INK, WHITE, box, candy, fill, glint, inked, line,
                    mirrored, oval, place, polar, polygon, sparkle)

GOLD_SHADE = "#dc7414"
STONE = "#fbe6b4 #e2b878"
STONE_SHADE = "#c48c54"
TEAL = "#6fe4d0 #1d9aa8"
TEAL_SHADE = "#17707f"


def _dial(y: float, size: float) -> str:
    marks = "".join(line(polygon([polar(a, 45), polar(a, 52)]), "#1590ac", 7) for a in range(0, 360, 90))
    marks += "".join(fill(oval(*polar(a, 49), 3), "#d49a4e") for a in range(0, 360, 30) if a % 90)
    return place(candy(oval(0, 0, 77), GOLD, GOLD_SHADE, edge=3.5 / size)
                 + inked(oval(0, 0, 60), "#fffdf4 #fff1d0", 3, "#a8551a") + marks
                 + line("M-23,-17L0,0L32,-25", INK, 7 / size ** 0.5) + inked(oval(0, 0, 7), GOLD, 3),
                 y=y, size=size)


def clock() -> str:
    return _dial(0, 1) + glint("M-62,-30A69,69 0 0 1 -34,-60", 6)


def book() -> str:
    pages = inked(box(-58, 20, 58, 74, 14), "#2a86d0 #1c5cb0") + inked(box(-46, 46, 56, 65, 8), CREAM, 2.5)
    ribbon = inked("M10,56H30V84L20,76L10,84Z", "#ff9cc4 #e8609c", 2.5)
    cover = candy(box(-58, -74, 58, 48, 12), "#58ccf0 #2480d4", "#1c5cb0")
    spine = line("M-36,-72V46", "#1c5cb0", 4) + line("M-54,-46H-39M-54,20H-39", "#ffd040", 8)
    corners = inked("M32,-74H48Q58,-74 58,-64V-48Z M32,48H48Q58,48 58,38V22Z", GOLD, 2.5)
    gem = inked("M10,-46L41,-13L10,20L-21,-13Z", GOLD, 3) + sparkle(10, -13, 16)
    return place(pages + ribbon + cover + spine + corners + gem, y=-2, turn=-7, size=0.96)


def folded_map() -> str:
    sheet = candy("M-74,-50L-25,-66L25,-50L74,-66V50L25,66L-25,50L-74,66Z", CREAM, "#dcb680", 3, 5)
    land = fill("M-62,-34Q-40,-56 -14,-42Q14,-30 40,-44Q66,-54 64,-10Q66,40 36,44Q10,48 -14,34"
                "Q-40,30 -54,46Q-70,30 -62,-34Z", "#b6ec6a #62c454")
    lake = fill(oval(-38, -20, 16, 12), CYAN)
    trail = "".join(fill(oval(x, y, 5), "#8a4c1e") for x, y in ((-46, 24), (-30, 15), (-13, 15), (4, 19),
                                                                (19, 12), (27, -2)))
    cross = "M29,-33L51,-13M51,-33L29,-13"
    return sheet + land + lake + fill("M-25,-68L25,-52V68L-25,52Z", "#7a4a3a", 0.18) + trail \
        + line(cross, INK, 14) + line(cross, "#ff6a50", 8)


def flag() -> str:
    mound = candy("M-74,78C-70,46 -6,46 -2,78Z", GREEN, "#23874a", 1, 4)
    cloth = candy("M-36,-58C0,-76 22,-38 72,-54L54,-22L72,12C22,28 0,-10 -36,8Z", "#ff9a5c #f0503c",
                  "#c8343c", 2)
    return cloth + sparkle(8, -25, 18) + candy(box(-45, -64, -31, 64, 5), CREAM, "#dcb680", depth=3) + mound \
        + candy(oval(-38, -69, 12), GOLD, GOLD_SHADE, depth=4)


def stop() -> str:
    shaft = candy("M-26,0H26L38,64H-38Z", STONE, STONE_SHADE, 2)
    emblem = inked("M-12,28H12L3,41L12,54H-12L-3,41Z", CYAN, 2.5)
    return shaft + emblem + candy(box(-56, 62, 56, 80, 8), "#e2a862 #c17a48", "#a05f34", depth=4) \
        + candy(oval(0, -30, 51), CYAN, "#1a7fd0") + _dial(-30, 0.5)


def tower() -> str:
    shaft = candy("M-30,14H30L37,80H-37Z", STONE, STONE_SHADE, 1)
    door = inked("M-13,80V58A13,13 0 0 1 13,58V80Z", "#b87444 #80492c", 3)
    return shaft + door + candy(box(-41, -34, 41, 32, 9), CREAM, "#dcb680") \
        + candy("M0,-80Q20,-46 54,-31H-54Q-20,-46 0,-80Z", TEAL, TEAL_SHADE, 3, 5) + _dial(3, 0.33)


def hunger() -> str:
    apple = candy("M0,-36C34,-62 76,-40 70,10C66,52 38,84 14,76Q0,71 -14,76C-38,84 -66,52 -70,10"
                  "C-76,-40 -34,-62 0,-36Z", "#ff9470 #f4483c #d82c44", "#a81c44", depth=9)
    stalk = "M0,-32Q0,-56 -12,-72"
    return apple + line(stalk, INK, 16) + line(stalk, "#a86f42", 9) \
        + inked("M4,-54C8,-78 34,-84 54,-76C48,-54 26,-46 4,-54Z", GREEN) + glint("M-53,2Q-54,-22 -36,-28", 8)


def thirst() -> str:
    return candy("M0,-78C20,-42 58,-14 58,22A58,57 0 0 1 -58,22C-58,-14 -20,-42 0,-78Z", CYAN, "#1a7fd0", 2,
                 9) + glint("M-36,8Q-44,32 -26,48", 9)


def sickness() -> str:
    return candy("M0,72C-50,38 -76,10 -76,-22C-76,-70 -18,-78 0,-36C18,-78 76,-70 76,-22C76,10 50,38 0,72Z",
                 "#ffb8da #ff68ac #ec4490", "#c42c7c", 2, 9) + glint("M-59,-18Q-60,-42 -40,-46", 9)


def save() -> str:
    strap = "M-50,-24C-50,-88 50,-88 50,-24"
    bag = candy(box(-70, -34, 70, 74, 24), "#c8844a #9c5e35", "#7a452c")
    flap = candy("M-73,-24Q-73,-40 -56,-40H56Q73,-40 73,-24V0Q72,30 40,30H-40Q-72,30 -73,0Z",
                 "#f6c47c #d8964e", "#b06c38", depth=5)
    buckles = mirrored(inked(box(26, -40, 44, 52, 5), TEAL, 2.5)
                       + inked(box(20, 14, 50, 38, 6) + box(29, 22, 41, 30, 2), BRASS, 2.5))
    return line(strap, INK, 19) + line(strap, "#b87444", 12) + bag + flap + buckles


def folder() -> str:
    back = candy("M-72,-58H-24L-10,-42H64V58H-72Z", "#f6b03c #dc8420", GOLD_SHADE, 5)
    paper = place(inked(box(-52, -32, 52, 40, 5), WHITE, 3) + line("M-36,-18H20", "#8fc8f0", 5), turn=-5)
    return back + paper + candy("M-60,-6H76L64,60H-72Z", GOLD, GOLD_SHADE, 5) + glint("M-51,4H-18", 6)


def trash() -> str:
    steel, shade = "#eef4ff #b4c4e4 #8796c0", "#6672a4"
    pail = candy("M-50,-30H50L40,74H-40Z", steel, shade, 5) + line("M-24,-10L-20,54M0,-10V54M24,-10L20,54",
                                                                   shade, 8)
    handle = candy(box(-24, -76, 24, -42, 12) + box(-13, -66, 13, -50, 4), BRASS, GOLD_SHADE, depth=3)
    return pail + place(handle + candy(box(-66, -54, 66, -32, 10), steel, shade, depth=4), y=-2, turn=-5)


def warning() -> str:
    return candy("M0,-62L68,58H-68Z", GOLD, GOLD_SHADE, 12) + glint("M-32,6L-10,-36", 6) \
        + line("M-3,-22H3L0,18Z", INK, 15) + fill(oval(0, 43, 9.5), INK)
