"""The icons. Each is drawn about the origin, and reaches about 80 from it before its border is added."""

from collections.abc import Callable

import journal
import options
import portraits
import townsfolk
from vector import (BRASS, CREAM, CYAN, GOLD, GREEN, INK, WHITE, border, box, candy, fill,
                    glint, inked, line, masked, mirrored, oval, place, polar, polygon, sparkle, swollen,
                    toned, turning_arrow)

SIZE = 192
GOLD_SHADE = "#dc7414"
CYAN_SHADE = "#1a7fd0"
GREEN_SHADE = "#23874a"


def sticker(drawing: str) -> str:
    return place(border(drawing, 3.5, 3) + drawing, SIZE / 2, SIZE / 2 - 1.5)


def sprout() -> str:
    leaves = inked("M0,-14C0,-38 24,-44 46,-38C42,-16 22,-6 0,-14Z", GREEN) \
        + inked("M0,-12C-2,-32 -20,-37 -38,-32C-34,-12 -18,-6 0,-12Z", GREEN)
    veins = line("M22,-27Q4,-20 0,-11Q-6,-19 -18,-23", "#3fae48", 4)
    return line("M0,6V-13", INK, 15) + leaves + veins + line("M0,6V-11", "#4fbf4a", 8)


def kron() -> str:
    return place(portraits.kron(squat=True), 0, 11, size=0.71)


def kron_worried() -> str:
    return place(portraits.kron(worried=True, squat=True), 0, 11, size=0.71)


def xylos() -> str:
    return place(portraits.xylos(), size=0.93)


def echo() -> str:
    head = xylos()
    ghost = toned(head, "#16246c #143c98 #0a8ce6 #22d0ff #8cf8ff #ffffff")
    rim = border(head, 2.5, 0, "#e6ffff")
    inside = toned(head, "#d4d4d4 #d4d4d4")
    whole = border(head, 8, 1) + rim + ghost
    return place(masked(whole, fill(box(-99, -99, 99, 99, 0), WHITE) + inside), SIZE / 2, SIZE / 2, size=0.96)


def seed() -> str:
    nut = candy("M-50,0C-54,40 -32,62 -10,72Q-4,75 0,81Q4,75 10,72C32,62 54,40 50,0Z",
                "#fff29a #ffd02e #ff9a12", "#ee7d10")
    cap = candy("M-60,4C-60,-50 60,-50 60,4Q52,18 40,11Q30,22 20,14Q10,24 0,15Q-10,24 -20,14"
                "Q-30,22 -40,11Q-52,18 -60,4Z", "#f6a630 #d06f1c", "#b2561a", depth=5)
    scales = "".join(line(f"M{x - 7},{y}q7,9 14,0", "#ffdf70", 4)
                     for x, y in ((-22, -20), (0, -18), (22, -20), (-35, -6), (-12, -2), (12, -2), (35, -6)))
    return place(nut + glint("M-35,30Q-31,45 -20,53") + place(sprout(), y=-39) + cap + scales, turn=10)


def key() -> str:
    shape = ("M-12,-10A42,42 0 1 1 12,-10V24H36V41H12V55H44V74H12V84Q0,96 -12,84Z" + oval(0, -50, 16))
    collar = candy(box(-20, -10, 20, 3, 6), GOLD, GOLD_SHADE, depth=3)
    return place(candy(shape, GOLD, GOLD_SHADE, 2, 6) + collar + glint("M-30,-52A30,30 0 0 1 -14,-77", 6),
                 -2, 2, -42, 0.98)


def deme() -> str:
    grip = "M38,-12H66Q72,-12 71,-4L68,20Q67,28 58,28H20"
    spade = candy("M-24,38H24L28,56L0,80L-28,56Z", BRASS, GOLD_SHADE, 2, 5) + line("M0,48V66", "#c47f26", 4)
    hopper = candy("M-46,-22H46V-6L22,40H-22L-46,-6Z", "#7fe664 #24984f", "#1b7c48", 2, 5)
    window = inked("M0,-10L19,10L0,30L-19,10Z", "#fbffd8 #b5ff5c", 3) + sparkle(0, 10, 9)
    lip = candy(box(-56, -38, 56, -18, 8), BRASS, GOLD_SHADE, depth=4)
    return place(line(grip, INK, 18) + line(grip, "#f0b63e", 11) + spade + hopper + window
                 + place(sprout(), y=-43, size=0.95) + lip, -2)


def osei() -> str:
    drop = "M0,-22C6,-11 15,-4 15,6A15,15 0 0 1 -15,6C-15,-4 -6,-11 0,-22Z"
    loop = candy("M0,-81L21,-61L0,-41L-21,-61Z M0,-69L8,-61L0,-53L-8,-61Z", BRASS, GOLD_SHADE, 1, 3)
    bell = candy("M-22,-47H22L38,-30L44,12L60,36H-60L-44,12L-38,-30Z", "#6cc8ff #2468dc", "#1c50b8", 2)
    facets = fill("M14,-48H23L40,-30L46,12L61,36H40L29,12L25,-30Z", "#1c3fb0", 0.35)
    lip = candy(box(-69, 32, 69, 50, 8), BRASS, GOLD_SHADE, depth=4)
    return loop + place(inked(drop, CYAN) + fill(oval(-5, 7, 4), WHITE), y=60) + bell + facets \
        + place(inked(drop, "#ffffff #6fe4ff", 2.5), y=-3, size=1.12) + glint("M-29,-25L-33,2", 6) + lip


def acea() -> str:
    loop = candy(box(-22, -82, 22, -46, 12) + box(-13, -73, 13, -52, 5), BRASS, GOLD_SHADE, depth=3)
    frame = inked("M-49,-22H49L37,60H-37Z", CREAM)
    glass = inked("M-37,-22H37L27,60H-27Z", "#ffb0d6 #ff5fa8", 2.5)
    heart = inked("M0,42C-36,20 -26,-4 -11,-2Q-3,-1 0,7Q3,-1 11,-2C26,-4 36,20 0,42Z",
                  "#ffffff #ffeef6", 3, "#e8408f")
    roof = candy("M-14,-55H14L30,-42L60,-29L54,-18H-54L-60,-29L-30,-42Z",
                 "#ffd3e8 #f070ae", "#d44c94", 2, 5)
    foot = candy("M-38,59H38L49,71L45,79H-45L-49,71Z", CREAM, "#dcb680", 2, 4)
    return loop + frame + glass + heart + roof + foot


def _double_arrow(colours: str, shade: str, way: int) -> str:
    return "".join(candy(polygon([(way * x, -46), (way * (x + 60), 0), (way * x, 46)]), colours, shade, 9,
                         edge=4.5) + glint(f"M{way * (x + 7)},-30l{way * 18},14", 6) for x in (9, -68))


def rewind() -> str:
    return _double_arrow(CYAN, CYAN_SHADE, -1)


def forward() -> str:
    return _double_arrow(GOLD, GOLD_SHADE, 1)


def star() -> str:
    points = [polar(36 * k, 39 if k % 2 else 74) for k in range(10)]
    facets = "".join(fill(polygon([(0, 0), polar(a, 80), polar(a + 36, 48)]), "#f07f10", 0.3)
                     for a in range(0, 360, 72))
    shape = polygon(points)
    return place(candy(shape, GOLD, GOLD_SHADE, 10) + masked(facets, swollen(shape, WHITE, 10))
                 + glint("M-58,-20L-30,-25M-17,-36L-8,-55", 6), y=7)


def pointer() -> str:
    return candy("M-68,-22H-4V-58L69,0L-4,58V22H-68Z", GOLD, GOLD_SHADE, 10, 9) + glint("M-60,-14H-22")


def gear() -> str:
    teeth = [polar(a + turn, radius) for a in range(0, 360, 45)
             for turn, radius in ((-22.5, 54), (-13, 55), (-7.5, 75), (7.5, 75), (13, 55))]
    hub = candy(oval(0, 0, 34) + oval(0, 0, 19), BRASS, GOLD_SHADE, depth=4)
    return candy(polygon(teeth) + oval(0, 0, 28), "#eef4ff #b4c4e4 #8796c0", "#6672a4", 5) + hub


def hint() -> str:
    rays = "".join(candy(polygon([polar(a, 67), polar(a, 76)]), "#ffd83a", "#ffb422", 5, 2)
                   for a in (-100, -55, 55, 100))
    bulb = candy("M-22,46C-22,24 -51,12 -51,-24A51,53 0 0 1 51,-24C51,12 22,24 22,46Z",
                 "#fffde0 #ffe652 #ffbe22", "#f8a218")
    wire = line("M-8,44V20L-18,-4Q-9,6 0,-6Q9,6 18,-4L8,20V44", "#e8860f", 5)
    cap = inked(box(-13, 62, 13, 81, 9), "#7884a6 #464d6e") \
        + inked(box(-23, 55, 23, 71, 7), "#ccd8ec #8796c0") \
        + inked(box(-26, 43, 26, 56, 6), "#eef4ff #9aa8cc")
    return place(rays, y=-22) + bulb + wire + cap + glint("M-36,-28Q-34,-52 -14,-61", 8)


def play() -> str:
    return candy("M-44,-63L62,0L-44,63Z", GREEN, GREEN_SHADE, 14, 10) + glint("M-39,-16V-51L-16,-38", 8)


def restart() -> str:
    arrow = turning_arrow(55, 285, 2, (22, 24), 30)
    body = candy(arrow, "#ffd07a #ff9630 #f5701e", "#d4521a", 4)
    return place(body + glint("M14,-57A59,59 0 0 1 44,-39", 6), 0, 6, -14, 0.98)


def door() -> str:
    frame = candy("M-62,76V-18A62,62 0 0 1 62,-18V76Z", "#fbe6b4 #e2a862", "#c17a48", 2, 5)
    joints = mirrored(line("M46,30H62M46,-12H62M35,-48L47,-58M13,-63L17,-78", "#b87444", 3.5))
    opening = inked("M-44,76V-18A44,44 0 0 1 44,-18V76Z", "#58bdff #d8f8ff")
    grass = fill("M-44,76V48Q10,26 44,44V76Z", GREEN)
    leaf = candy("M-44,76V-18C-44,-46 -20,-60 14,-54V82Z", "#dc9c54 #a05f34", "#80492c", depth=4)
    planks = line("M-25,-44V72M-6,-50V74", "#80492c", 3)
    hinges = line("M-42,-12L-22,-13M-42,50L-22,52", "#464d6e", 8)
    return frame + joints + opening + grass + leaf + planks + hinges + inked(oval(0, 20, 7), GOLD, 3)


def puzzle() -> str:
    piece = ("M-72,-40H-28Q-20,-41 -26,-49A18,18 0 1 1 -4,-49Q-10,-41 -2,-40H42V4"
             "Q43,12 51,6A18,18 0 1 1 51,28Q43,22 42,30V74H-72V34"
             "Q-71,26 -63,31A20,20 0 1 0 -63,3Q-71,8 -72,0Z")
    return place(candy(piece, "#dcb0ff #a868f0 #7c44d0", "#5c2eac", 3) + glint("M-62,-10V-29H-40", 7),
                 -3, 2, -8, 0.95)


def _stuck(draw: Callable[[], str]) -> Callable[[], str]:
    return lambda: sticker(draw())


ICONS: dict[str, Callable[[], str]] = {
    draw.__name__: _stuck(draw)
    for draw in (kron, kron_worried, xylos, seed, key, deme, osei, acea, rewind, forward, star, pointer, gear,
                 hint, play, restart, door, puzzle, journal.book, journal.flag, journal.stop, journal.tower,
                 journal.hunger, journal.thirst, journal.sickness, journal.save, journal.folder,
                 journal.trash, journal.clock, journal.warning, townsfolk.ploo, townsfolk.worf,
                 townsfolk.villager, townsfolk.child, townsfolk.ancient, options.picture, options.sound,
                 options.keyboard, options.gamepad)
} | {"echo": echo, "map": _stuck(journal.folded_map)}
