"""What marks the way through the world, and what waits at the end of it."""

from collections.abc import Callable

from forms import (clock_face, facing_front, finish, glowing, hourglass_emblem, rectangle, rounded,
                   square_lathe, stud, triangle_lathe)
from forms import star as star_outline
from palette import BRASS, CREAM, GOLD, LIMESTONE, NEUTRAL, NIGHT, SANDSTONE, TEAL, VIOLET, WOOD
from sculpt import ball, box, circle, emit, extrude, join, lathe, loft, torus, tube


def book() -> None:
    leather = ("#1c6fc0", "#48c0e8")
    cover = extrude(rounded(rectangle(-0.24, -0.31, 0.25, 0.31), 0.04, 1), 0.05, 0.015).paint(*leather)
    corner = extrude([(0.26, 0.32), (0.13, 0.32), (0.26, 0.19)], 0.07).paint(*GOLD[1:]).mirrored(2)
    frame = facing_front(torus(0.15, 0.024, 4, 4)).at(x=0.01, y=-0.025).paint(*GOLD)
    gem = facing_front(stud(0.105, 4)).at(x=0.01, y=-0.025).paint("#ffc222", "#fff6b0").made_of("lamp")
    spine = tube([(0, 0, -0.31), (0, 0, 0.31)], 0.12, 8).paint(*leather) \
        + tube([(0, 0, 0.16), (0, 0, 0.22)], 0.134, 8).mirrored(2).paint(*GOLD[1:])
    pages = box((0.44, 0.16, 0.56)).paint(*CREAM).made_of("lamp")
    clasp = box((0.11, 0.27, 0.1), 0.02).at(x=0.215).paint(*GOLD)
    ribbon = extrude([(0, -0.27), (0, -0.42), (0.04, -0.38), (0.08, -0.42), (0.08, -0.27)], 0.02)
    whole = (cover + corner + frame + gem).at(y=-0.095).mirrored(1) + spine.scale(0.6, 1, 1).at(x=-0.22)
    emit("body", (whole + pages + clasp + ribbon.paint("#f070ae")).shade(0.08, 0.3, ground=False))


def gate() -> None:
    """The board is 3.6 by 0.8, centred 4.8 up, and its faces are 0.2 from the middle."""
    post = square_lathe([(0.3, 0), (0.3, 0.6), (0.24, 0.7)]).paint(*SANDSTONE)
    post += square_lathe([(0.23, 0.7), (0.21, 4.2)], caps=False).paint(*LIMESTONE)
    post += join(square_lathe([(0.22, z), (0.28, z + 0.05), (0.28, z + 0.23), (0.22, z + 0.28)], caps=False)
                 for z in (1.1, 3.9)).paint(*TEAL)
    post += hourglass_emblem(0.4, 0.06).at(y=-0.24, z=2.5).paint(*BRASS).mirrored(1)
    post += square_lathe([(0.27, 4.5), (0.27, 4.66), (0.1, 4.8)]).paint(*LIMESTONE)
    post += ball(0.2, 8, 5).at(z=4.95).paint(*GOLD)
    half = [(2.55, 4.2), (2.9, 4.32), (3.05, 4.68), (2.55, 4.55)]
    lintel = extrude([*half, *((-x, z) for x, z in reversed(half))], 0.32, 0.05).paint(*WOOD)
    frame = extrude(rounded(rectangle(-1.96, 4.25, 1.96, 5.35), 0.3), 0.36, 0.06).paint(*BRASS)
    crest = extrude([(x, 5.25 + z * 0.8) for x, z in circle(0.55, 12)[:7]], 0.26, 0.05).paint(*TEAL)
    crest += facing_front(stud(0.12, 6)).at(y=-0.13, z=5.48).mirrored(1).paint(*GOLD)
    board = extrude(rounded(rectangle(-1.8, 4.4, 1.8, 5.2), 0.2), 0.4).paint(*NEUTRAL).made_of("tint")
    finish(post.at(x=2.3).mirrored() + lintel + frame + crest, None, 0.25, 0.3, board)


def star() -> None:
    outline = rounded(star_outline(0.58, 0.27, 5), 0.11)
    rings = [[(x * share, y * share, z) for x, y in outline]
             for share, z in ((0.55, -0.14), (0.9, -0.065), (1, 0), (0.9, 0.065), (0.55, 0.14))]
    emit("body", glowing(facing_front(loft([[(0, 0, -0.18)], *rings, [(0, 0, 0.18)]], False, 180))))


def stop() -> None:
    foot = lathe([(0.72, 0), (0.7, 0.14), (0.62, 0.2), (0.5, 0.2), (0.46, 0.34), (0, 0.34)], 10, 40)
    shaft = extrude([(-0.38, 0.3), (0.38, 0.3), (0.26, 1.3), (-0.26, 1.3)], 0.46, 0.07).paint(*LIMESTONE)
    head = facing_front(lathe([(0.42, -0.25), (0.5, -0.18), (0.5, 0.18), (0.42, 0.25)], 14, caps=True))
    light = hourglass_emblem(0.46, 0.06).at(y=-0.25, z=0.68).mirrored(1)
    light += facing_front(torus(0.5, 0.075, 14, 5)).at(z=1.5)
    crown = lathe([(0, 1.98), (0.12, 2.08), (0, 2.22)], 6, 1)
    finish(foot.paint(*SANDSTONE) + shaft + head.at(z=1.5).paint(*TEAL), None, 0.25, 0.45,
           clock_face(14).scale(0.4).at(y=-0.25, z=1.5).around(2) + glowing(light) + glowing(crown))


def pointer() -> None:
    profile = [(0, 0), (0.07, 0.035), (0.37, 0.42), (0.38, 0.5), (0.31, 0.55), (0.16, 0.55), (0.175, 0.92),
               (0.12, 0.99), (0, 1)]
    emit("body", glowing(lathe(profile, 12, 70)))


def throne() -> None:
    deck = triangle_lathe([(1.3, -0.26), (1.48, -0.16), (1.48, -0.06), (1.38, 0)], caps=False).paint(*GOLD)
    deck += triangle_lathe([(1.38, 0), (1.18, 0)], caps=False).paint(NIGHT[1])
    deck += triangle_lathe([(1.18, 0), (0, 0)], caps=False).paint(*VIOLET, axis=1)
    keel = triangle_lathe([(0, -0.5), (0.6, -0.48), (1.3, -0.26)], caps=False).paint(*NIGHT)
    horn = triangle_lathe([(0.14, 0), (0, 0.42)], 8).turn(x=-14).at(y=1.27).paint(*GOLD)
    back = extrude([(-0.62, 0), (0.62, 0), (0, 1.5)], 0.14, 0.04).paint(*GOLD) \
        + extrude([(-0.42, 0.12), (0.42, 0.12), (0, 1.15)], 0.18).paint(*VIOLET)
    setting = extrude([(-0.34, -0.02), (0, -0.52), (0.34, -0.02)], 0.12, 0.03).paint(*NIGHT).at(y=-0.85)
    gem = loft([[(x, -0.91, z) for x, z in ((-0.24, -0.07), (0, -0.42), (0.24, -0.07))], [(0, -1.03, -0.19)]],
               False, 1)
    jet = triangle_lathe([(0, -0.66), (0.5, -0.48)], caps=False)
    lights = glowing(gem.around(3)) + glowing(jet)
    emit("body", deck + keel + horn.turn(z=120).mirrored() + back.turn(x=-10).at(y=0.98) + setting.around(3)
         + lights)


MODELS: dict[str, Callable[[], None]] = {
    f"parts/{make.__name__}": make for make in (book, gate, star, stop, pointer, throne)
}
