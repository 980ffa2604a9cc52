"""The buildings of Mellut, which are round like the people who made them."""

import math
from collections.abc import Callable

from forms import arched, beam, facing_front, finish, panel, rectangle, solid_prism, stud
from palette import BRASS, CREAM, DARK_WOOD, GOLD, GRASS, LIMESTONE, PALE_WOOD, PANE, STRAW, TEAL, WOOD
from sculpt import Outline, Shape, ball, blob, circle, extrude, join, lathe, loft, mix, ramp, tube

PLASTER = ("#e6bd8a", "#fbe9c4", "#fff6df")
PEACH = ("#e8a27c", "#ffd6b0", "#ffeed6")
COBBLE = ("#9a8a90", "#d2c4b8")
BLUE = ("#2f68b8", "#4f9be0", "#92d2f8")
CLAY = ("#c86a3c", "#ee9a54", "#ffc888")
SIDES = 16


def dome(radius: float, height: float, tiers: int, colours: tuple[str, ...], sides: int = SIDES) -> Shape:
    """A plump roof of overlapping courses, each with a rolled and gently waving hem."""
    def course(k: int) -> Shape:
        low, high = k / tiers, (k + 1) / tiers
        wide, narrow = (radius * (1 - t ** 1.5) ** 0.85 for t in (low, high))
        lip = radius * 0.06
        rings = [[(x, y, z + ripple * (i % 2)) for i, (x, y) in enumerate(circle(r, sides if r else 1))]
                 for r, z, ripple in ((wide * 0.66, low * height + lip, 0),
                                      (wide, low * height - lip, lip * 0.45),
                                      (wide * 1.01, low * height + lip * 0.7, 0),
                                      (narrow * 0.9, high * height, 0) if narrow else
                                      (wide * 0.6, (high - 0.25 / tiers) * height, 0))]
        shape = loft(rings if narrow else [*rings, [(0, 0, height)]], False, 70)

        def streak(x: float, y: float) -> float:
            return 0.12 * math.sin(math.atan2(y, x) * 7 + k * 2)
        return shape.recolour(lambda p, n, _c: ramp(colours, 0.2 + 0.25 * low + 0.55 * n.z + streak(*p.xy)))
    return join(course(k) for k in range(tiers))


def _walls(profile: Outline, colours: tuple[str, ...]) -> Shape:
    foot = profile[0][0]
    plinth = lathe([(foot + 0.16, 0), (foot + 0.16, 0.34), (foot, 0.48)], SIDES).paint(*COBBLE)
    return plinth + lathe(profile, SIDES).paint(*colours)


def _set(shape: Shape, radius: float, z: float, *bearings: float) -> Shape:
    """Copies on a round wall. Bearing 0 is the front."""
    return join(shape.at(y=-radius, z=z).turn(z=bearing) for bearing in bearings)


def _door(width: float, height: float, colours: tuple[str, ...]) -> Shape:
    frame = extrude(arched(width + 0.4, height + 0.2), 0.8, 0.07, back=False).paint(*WOOD).at(y=0.15)
    leaf = panel(arched(width, height)).paint(*colours).at(y=-0.265)
    seams = join(panel(rectangle(x - 0.015, 0, x + 0.015, height - 0.08)) for x in (-width / 6, width / 6))
    light = panel(circle(width * 0.2, 10)).paint(*CREAM) + panel(circle(width * 0.15, 10)).at(y=-0.015) \
        .paint(*PANE)
    knob = facing_front(stud(0.08, 6)).paint(*BRASS).at(width * 0.33, -0.27, height * 0.45)
    step = lathe([(1, 0), (1, 0.09), (0.9, 0.14), (0, 0.14)], 10).scale(width * 0.75, 0.5, 1)
    return frame + leaf + seams.at(y=-0.28).paint(mix(colours[0], "#202040", 0.4)) + knob \
        + light.at(y=-0.295, z=height * 0.73) + step.at(y=-0.25).paint(*LIMESTONE)


def _porthole(radius: float, colours: tuple[str, ...] = WOOD) -> Shape:
    rim = facing_front(lathe([(1.3, -0.5), (1.22, 0.26), (0.95, 0.16)], 10, 100)).paint(*colours)
    bars = panel(rectangle(-1, -0.07, 1, 0.07)) + panel(rectangle(-0.07, -1, 0.07, 1))
    return (rim + panel(circle(1, 10)).at(y=-0.15).paint(*PANE) + bars.at(y=-0.19).paint(CREAM[1])) \
        .scale(radius)


def _shrub() -> Shape:
    mound = lathe([(0.42, 0), (0.5, 0.3), (0.33, 0.62), (0, 0.72)], 7, 180).paint("#25794f", *GRASS[:2])
    spots = ((0.39, 0.46, 60, -130), (0.39, 0.45, 60, -25), (0.2, 0.66, 20, -80))
    blooms = join(stud(0.09).turn(y=tilt).at(x=r, z=z).turn(z=turn) for r, z, tilt, turn in spots)
    return mound + blooms.paint("#ffd0e0")


def _chimney() -> Shape:
    return lathe([(0.36, 0), (0.27, 1.2), (0.38, 1.26), (0.36, 1.48), (0.2, 1.48), (0, 1.1)], 8).paint(*CLAY)


def house_round() -> None:
    body = _walls(((2.05, 0.4), (2.2, 1.1), (2.17, 1.8), (1.95, 2.8)), PLASTER)
    body += dome(2.8, 2.3, 3, STRAW).at(z=2.6) + _chimney().turn(y=6).at(1.2, 0.4, 3.6)
    body += _set(_door(1.1, 1.85, TEAL), 2.15, 0, 0) + _set(_porthole(0.36), 2.19, 1.5, 45, -45, 135, -135)
    body += _set(_shrub(), 2.35, 0, 38, -56) + ball(0.22, 6, 4).at(z=5).paint(*STRAW[:2])
    finish(body, lathe([(2.3, 0), (2.3, 3.6), (1.2, 4.6)], 10, 1, caps=True), 0.5, 0.3)


def house_round_tall() -> None:
    body = _walls(((1.75, 0.4), (1.86, 1.3), (1.7, 2.6)), PEACH)
    body += lathe([(1.68, 2.4), (2.1, 2.65), (2.1, 2.85), (1.9, 2.92)], SIDES).paint(*WOOD)
    body += lathe([(1.92, 2.88), (2.02, 3.7), (1.8, 4.9)], SIDES).paint(*PLASTER)
    body += dome(2.5, 2.4, 3, BLUE).at(z=4.7) + _chimney().turn(y=-7).at(-1.1, 0.3, 5.6)
    body += _set(_door(1.05, 1.85, GOLD[:2]), 1.85, 0, 0) + _set(_porthole(0.3, TEAL), 1.86, 1.45, 67.5)
    body += _set(_porthole(0.38, TEAL), 2.01, 3.7, 0, 90, 180, 270) + _set(_shrub(), 2.05, 0, -45)
    finish(body + blob(0.22, 1).at(z=7.22).paint(*GOLD), solid_prism(2, 6, 10), 0.5, 0.3)


def school() -> None:
    body = _walls(((3.3, 0.4), (3.45, 1.6), (3.2, 3.4)), PLASTER) + dome(4.1, 2.3, 2, CLAY).at(z=3.2)
    posts = tube([(0.8, 0, 5.1), (0.8, 0, 7.2)], 0.11, 4, False).turn(z=45).around(4).paint(*CREAM)
    bell = lathe([(0, 5.8), (0.42, 5.72), (0.28, 5.98), (0.22, 6.3), (0, 6.45)], 8, 80).paint(*GOLD)
    body += posts + bell.at(z=-5.72).scale(1.35, 1.35, 1.6).at(z=5.95) + dome(1.25, 1, 1, TEAL, 12).at(z=7)
    page = extrude([(0, -0.3), (0.25, -0.21), (0.52, -0.25), (0.52, 0.29), (0.25, 0.34), (0, 0.24)], 0.08,
                   back=False).paint(CREAM[0], "#ffffff", "#ffffff", axis=0)
    lines = join(panel(rectangle(0.12, z, 0.42, z + 0.04)) for z in (-0.1, 0.02, 0.14)).paint(TEAL[0])
    plaque = facing_front(lathe([(0.9, -1.5), (0.9, 0.06), (0.76, 0.1)], 12)).paint(*CREAM)
    plaque = plaque.paint_faces(lambda c, _n: bool(c.y > 0), CLAY[0])
    plaque += panel(circle(0.77, 12)).at(y=-0.1).paint(*TEAL)
    plaque += (page + lines.at(y=-0.055)).at(y=-0.14).mirrored()
    body += _set(plaque, 4.1, 3.65, 0) + _set(_door(1.7, 2.3, TEAL), 3.45, 0, 0)
    body += _set(_porthole(0.55, BLUE), 3.42, 1.75, 45, -45, 112.5, -112.5)
    finish(body + _set(_shrub(), 3.65, 0, 26, -26),
           lathe([(3.55, 0), (3.55, 4), (1.4, 5.3)], 12, 1, caps=True), 0.5, 0.3)


def windmill() -> None:
    body = _walls(((2.1, 0.4), (2.12, 1.5), (1.85, 3.8), (1.45, 6.5)), PLASTER)
    body += lathe([(1.95, 2.7), (2.1, 2.82), (2.06, 3.02), (1.9, 3.12)], SIDES).paint(*TEAL)
    body += dome(1.95, 1.9, 2, CLAY).at(z=6.3) + _set(_door(1.1, 1.85, BLUE[:2]), 2.15, 0, 0)
    body += _set(_porthole(0.3), 1.84, 4, 0, 90, 180, 270)
    petal = [(0.62 + x * 0.75 * (1 + 0.3 * z), 2.3 + z * 1.45) for x, z in circle(1, 12)]
    cloth = extrude(petal, 0.05).paint(*BLUE[1:]).at(x=-0.12)
    ribs = join(panel(rectangle(0, z - 0.04, reach, z + 0.04))
                for z, reach in ((1.6, 1.03), (2.3, 1.22), (3.0, 1.22))).paint(CREAM[1])
    sail = cloth + ribs.at(y=-0.04) + beam((0, -0.05, 0), (0, -0.05, 3.6), 0.16, colours=PALE_WOOD)
    hub = facing_front(lathe([(0.24, -1), (0.4, -0.1), (0.38, 0.2), (0, 0.4)], 8)).paint(*DARK_WOOD)
    sails = join(sail.turn(y=35 + 90 * k) for k in range(4)) + hub
    finish(body, lathe([(2.25, 0), (1.6, 7.4)], 10, 1, caps=True), 0.5, 0.3, sails.at(y=-2.35, z=6.7))


MODELS: dict[str, Callable[[], None]] = {
    f"props/{make.__name__}": make for make in (house_round, house_round_tall, school, windmill)
}
