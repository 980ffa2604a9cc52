"""What stands in Mellut's lanes and fields."""

import random
from collections.abc import Callable

from forms import beam, facing_front, finish, panel, rectangle, rounded, solid_box, solid_prism, varied
from mellut_buildings import BLUE, COBBLE, dome
from palette import CREAM, DARK_WOOD, GOLD, GRASS, IRON, PALE_WOOD, ROPE, STRAW, TEAL, WOOD
from sculpt import Shape, blob, circle, cylinder, extrude, join, lathe, loft, torus, tube


def _plank(length: float, width: float, thickness: float) -> Shape:
    """Faces front, with round ends."""
    outline = rounded(rectangle(-length / 2, -width / 2, length / 2, width / 2), width * 0.45)
    return extrude(outline, thickness, thickness * 0.25)


def well() -> None:
    rng = random.Random(1)
    wall = lathe([(0.98, 0), (1.02, 0.15), (0.95, 0.3), (1, 0.45), (0.92, 0.62)], 12, 100).paint(*COBBLE)
    shaft = lathe([(0.68, 0.65), (0.68, 0.42)], 12).paint("#4a4a78")
    water = lathe([(0.69, 0.45), (0, 0.45)], 12).paint("#56c4ee", "#2a78c0", axis=1)
    coping = join(varied(tube([(*circle(0.84, 1, k * 45 + a)[0], 0.68) for a in (0, 7, 38, 45)],
                              (0.11, 0.19, 0.19, 0.11), 5, False).paint(*CREAM), rng) for k in range(8))
    posts = tube([(0.86, 0, 0.7), (0.86, 0, 2.25)], 0.08, 6, False).mirrored().paint(*WOOD)
    crank = tube([(-0.95, 0, 1.65), (1.1, 0, 1.65), (1.13, -0.1, 1.42), (1.35, -0.1, 1.4)], 0.045, 5)
    rope = cylinder(0.12, 0.4, 0.03, 7).at(z=-0.2).turn(y=90).at(z=1.65) \
        + tube([(0, -0.1, 1.65), (0, -0.1, 1.2)], 0.02, 3, False)
    pail = lathe([(0, 0), (0.13, 0), (0.18, 0.26), (0.15, 0.26), (0, 0.12)], 8).paint(*TEAL).at(0, -0.1, 1.05)
    finish(wall + shaft + water + coping + posts + crank.paint(*DARK_WOOD) + rope.paint(*ROPE) + pail
           + dome(1.25, 0.8, 2, BLUE, 12).at(z=2.15), solid_prism(1.02, 0.86), 0.3, 0.5)


def fence_round() -> None:
    """2 long, with its posts inset so that lengths laid end to end stay even."""
    post = lathe([(0.085, 0), (0.085, 0.66), (0.05, 0.7), (0.11, 0.78), (0.09, 0.88), (0, 0.92)], 7, 180)
    hoop = tube([(x * 0.5, 0, 0.3 + z * 0.4) for x, z in circle(1, 12)[:7]], 0.045, 5, False)
    ends = tube([(1 + x * 0.5, 0, 0.3 + z * 0.4) for x, z in circle(1, 12)[3:7]], 0.045, 5, False)
    rail = tube([(-1, 0, 0.28), (1, 0, 0.28)], 0.05, 6)
    ring = facing_front(torus(0.15, 0.035, 10, 4)).at(z=0.49).paint(*TEAL)
    finish(post.at(x=0.5).mirrored().paint(*WOOD) + (hoop + ends.mirrored() + rail).paint(*PALE_WOOD) + ring,
           solid_box(2, 0.24, 0.8), 0.15, 0.4)


def haystack() -> None:
    foot = lathe([(1.05, 0), (1.16, 0.35), (1.0, 0.9)], 14).paint(*STRAW[:2])
    pole = tube([(0, 0, 1.8), (0.05, 0, 2.4)], (0.06, 0.045), 5).paint(*WOOD)
    wisps = join(tube([(r - 0.1, 0, z + 0.12), (r + 0.1, 0.03, z), (r + 0.24, 0.1 * (k % 3 - 1), z - 0.2)],
                      (0.05, 0.035, 0), 3, False).turn(z=k * 137.5)
                 for k in range(21) for r, z in [((1.13, 0.8), (0.94, 1.2), (0.6, 1.62))[k % 3]])
    fork = tube([(0, 0, 0.3), (0, 0, 1.7)], 0.035, 5).paint(*WOOD)
    fork += (tube([(-0.14, 0, 0), (-0.13, 0, 0.28), (0, 0, 0.36), (0.13, 0, 0.28), (0.14, 0, 0)], 0.025, 4)
             + tube([(0, 0, 0), (0, 0, 0.36)], 0.025, 4)).paint(*IRON)
    wisps = wisps.paint(*STRAW[1:]) + fork.turn(x=-14).at(y=-1.48).turn(z=50)
    band = torus(0.16, 0.05, 8, 3).at(z=2).paint(*TEAL)
    finish((foot + dome(1.2, 1.25, 3, STRAW, 14).at(z=0.75)).lumpy(0.09, 0.5, 1, 70) + pole + wisps + band,
           lathe([(1.15, 0), (1.1, 1.1), (0.45, 1.85)], 8, 1, caps=True), 0.3, 0.5)


def bench() -> None:
    seat = _plank(1.7, 0.5, 0.09).turn(x=90).at(z=0.34).paint(*PALE_WOOD)
    back = _plank(1.6, 0.3, 0.07).turn(x=-10).at(y=0.24, z=0.68).paint(*TEAL)
    log = cylinder(0.16, 0.44, 0.03, 8).at(z=-0.22).turn(x=90).at(0.55, 0, 0.15).paint(*WOOD)
    stay = tube([(0.55, 0.2, 0.15), (0.55, 0.31, 0.76)], 0.045, 5).paint(*WOOD)
    finish(seat + back + (log + stay).mirrored(), solid_box(1.7, 0.5, 0.385), 0.2, 0.5)


def stall() -> None:
    counter = lathe([(0.9, 0), (1, 0.35), (0.95, 0.68)], 12).paint(*WOOD)
    counter += lathe([(0.95, 0.64), (1.08, 0.68), (1.06, 0.76), (0, 0.76)], 12).paint(*PALE_WOOD)
    counter += lathe([(0.96, 0.2), (1.02, 0.28), (1, 0.37)], 12).paint(*IRON)

    def basket(colours: tuple[str, ...]) -> Shape:
        bowl = lathe([(0.2, 0), (0.32, 0.16), (0.28, 0.18), (0, 0.1)], 8).paint(*DARK_WOOD)
        fruit = blob(0.135, 1).paint(*colours)
        return bowl + fruit.at(x=0.14, z=0.21).around(3) + fruit.at(z=0.36)
    wares = basket(GOLD).at(-0.85, -0.1) + basket(GRASS).at(0, -0.32)
    wares += basket(("#6a4fd0", "#b9a4ff")).at(0.85, -0.1)

    def gore(k: int) -> Shape:
        ribs = ((1.6, 2.05), (1.3, 2.42), (0.7, 2.7))
        rows = [[(x, y, z) for x, y in circle(r, 12)[:2]] for r, z in ribs]
        top = loft([*rows, [(0, 0, 2.8)]], False).keep(lambda _c, n: bool(n.z > 0))
        scallop = [(-0.414, 0), (-0.36, -0.16), (-0.14, -0.27), (0.14, -0.27), (0.36, -0.16), (0.414, 0)]
        flap = panel(scallop).at(y=-1.545, z=2.05).turn(z=105)
        return (top + flap).two_sided().paint(*(CREAM if k % 2 else ("#f08a48", "#ffb874"))).turn(z=k * 30)
    awning = join(gore(k) for k in range(12)).bend_normals(lambda p: (p.x, p.y, 1.5), 0.4)
    poles = beam((1.1, 0.1, 0.7), (1.1, 0.1, 2.35), 0.1).mirrored()
    finish(counter.scale(1.3, 0.72, 1) + wares.at(z=0.76) + poles, solid_prism(1, 0.76).scale(1.38, 0.76, 1),
           0.25, 0.5, awning.scale(1.05, 0.8, 1) + blob(0.12, 1).at(z=2.88).paint(*TEAL))


MODELS: dict[str, Callable[[], None]] = {
    f"props/{make.__name__}": make for make in (well, fence_round, haystack, bench, stall)
}
