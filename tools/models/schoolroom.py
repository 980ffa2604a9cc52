"""What Marcella Ploo teaches with."""

import random
from collections.abc import Callable

from forms import beam, facing_front, finish, panel, rectangle, rounded, solid_box, solid_prism
from mellut_buildings import BLUE, CLAY
from palette import BRASS, CREAM, DARK_WOOD, GOLD, GRASS, NIGHT, PALE_WOOD, TEAL, VIOLET, WOOD
from sculpt import Outline, Shape, ball, box, circle, cylinder, extrude, join, lathe, tube

COVERS = (BLUE[:2], CLAY[:2], TEAL, GOLD[:2], VIOLET, GRASS[:2], ("#d85c98", "#ff9cc4"))


def _book(colours: tuple[str, ...]) -> Shape:
    """Lies on the origin, 0.13 thick."""
    cover = [(0.22, 0), (0.22, 0.025), (-0.18, 0.025), (-0.18, 0.105), (0.22, 0.105), (0.22, 0.13),
             (-0.2, 0.13), (-0.23, 0.065), (-0.2, 0)]
    return extrude(cover, 0.56).paint(*colours) + box((0.38, 0.52, 0.08)).at(0.01, 0, 0.065).paint(*CREAM) \
        + box((0.2, 0.2, 0.012)).at(z=0.132).paint(GOLD[2])


def _open_book() -> Shape:
    leaf = extrude([(0, 0.02), (0.24, 0.02), (0.23, 0.05), (0.07, 0.075), (0, 0.045)], 0.32).paint(*CREAM)
    return leaf.mirrored() + box((0.53, 0.36, 0.025)).at(z=0.012).paint(*BLUE[:2])


def bookshelf() -> None:
    rng = random.Random(3)
    case = box((0.12, 0.55, 2.1), 0.03).at(0.9, 0, 1.05).mirrored().paint(*WOOD)
    case += box((1.8, 0.06, 2.1)).at(0, 0.23, 1.05).paint(*DARK_WOOD)
    case += join(box((1.7, 0.5, 0.08)).at(z=z) for z in (0.12, 0.76, 1.4)).paint(*PALE_WOOD)
    case += box((2.1, 0.66, 0.16), 0.05).at(z=2.12).paint(*TEAL)
    books = Shape()
    for z, count in ((0.16, 9), (0.8, 6), (1.44, 8)):
        for k in range(count):
            tall = rng.uniform(0.38, 0.52)
            book = box((0.16, 0.36, tall)).at(z=tall / 2).paint(*COVERS[(k * 3 + count) % len(COVERS)])
            book += panel(rectangle(-0.08, tall * 0.66, 0.08, tall * 0.78)).at(y=-0.19).paint(CREAM[1])
            leaning = k == count - 1
            books += book.turn(y=-18 * leaning).at(-0.74 + k * 0.172 + 0.13 * leaning, -0.03, z)
    globe = ball(0.17, 8, 5).at(z=0.27).paint(*BLUE) + lathe([(0.12, 0), (0.03, 0.12)], 6).paint(*BRASS)
    finish(case, solid_box(1.95, 0.6, 2.2), 0.3, 0.3, books + globe.at(0.6, -0.05, 0.8))


def book_pile() -> None:
    rng = random.Random(5)
    piles = join(_book(COVERS[(k + count) % len(COVERS)]).turn(z=rng.uniform(-115, -60) + k % 2 * 150)
                 .at(x, y, k * 0.13)
                 for x, y, count in ((-0.25, 0.1, 6), (0.42, 0.2, 3)) for k in range(count))
    finish(piles + _open_book().turn(z=20).at(0.2, -0.45), reach=0.1, strength=0.3)


def desk() -> None:
    """The pupil sits at the back, on a stool 0.25 high, and looks to the front."""
    top = cylinder(0.5, 0.07, 0.025, 14).scale(1.15, 0.68, 1).at(z=0.45).paint(*PALE_WOOD)
    legs = tube([(0.42, 0.19, 0), (0.34, 0.13, 0.46)], 0.045, 5, False).mirrored().mirrored(1).paint(*TEAL)
    stool = lathe([(0.17, 0), (0.12, 0.17)], 8).paint(*WOOD) + cylinder(0.23, 0.08, 0.03, 10).at(z=0.17) \
        .paint(*CLAY)
    ink = lathe([(0.06, 0), (0.06, 0.06), (0.03, 0.1), (0, 0.1)], 6).paint(*NIGHT)
    ink += tube([(0, 0, 0.08), (0.04, 0, 0.2), (0.1, 0, 0.33)], (0.008, 0.035, 0), 4).paint(*CREAM)
    finish(top + legs + stool.at(y=0.6) + _open_book().at(-0.08, 0, 0.52) + ink.at(0.36, -0.08, 0.52),
           solid_prism(0.5, 0.52).scale(1.15, 0.68, 1), 0.15, 0.4)


def blackboard() -> None:
    def chalk(outline: Outline, x: float, colour: str) -> Shape:
        return tube([(x + a, -0.055, 1.45 + b) for a, b in [*outline, outline[0]]], 0.022, 3, False) \
            .paint(colour)
    frame = extrude(rounded(rectangle(-1.15, 0.65, 1.15, 1.95), 0.2), 0.08, 0.02).paint(*PALE_WOOD)
    slate = panel(rounded(rectangle(-1.04, 0.76, 1.04, 1.84), 0.14)).at(y=-0.05).paint("#1c5450", "#2c7468")
    lesson = chalk(circle(0.22, 10), -0.64, "#fff6df") + chalk(circle(0.27, 4, 45), 0, "#ffe27a") \
        + chalk([(-0.23, -0.19), (0.23, -0.19), (0, 0.22)], 0.64, "#ffb0e0")
    lesson += join(tube([(x + 0.06 * k, -0.055, 0.98 + 0.04 * (-1) ** k) for k in range(7)], 0.014, 3, False)
                   for x in (-0.82, -0.18, 0.46)).paint(CREAM[1])
    stand = beam((0.9, 0.09, 0), (0.9, 0.09, 2), 0.11) + beam((0.9, -0.35, 0.06), (0.9, 0.5, 0.06), 0.12)
    stand += facing_front(ball(0.09, 6, 4)).at(0.9, 0.09, 2.06).paint(*TEAL)
    ledge = box((1.8, 0.18, 0.05), 0.015).at(0, -0.1, 0.68).paint(*WOOD)
    finish(frame + stand.mirrored() + ledge, solid_box(2.3, 0.3, 1.95), 0.2, 0.3, slate + lesson)


MODELS: dict[str, Callable[[], None]] = {
    f"props/{make.__name__}": make for make in (bookshelf, book_pile, desk, blackboard)
}
