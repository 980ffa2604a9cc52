"""The places where the story turns: what the ancients left, and what Worf built."""

import random
from collections.abc import Callable

from ancient_town import TILE, WALL
from castle_pieces import STONE, TRIM, WINDOW, crest
from forms import (beam, clock_face, cog, facing_front, finish, hourglass_emblem, panel, rectangle, solid_box,
                   solid_prism, square_lathe, stone, stud, sunlit, triangle_lathe, varied)
from mellut_life import FRUITS, WATER, flowing
from palette import BRASS, GOLD, GRASS, MOSS, NIGHT, RUIN, SANDSTONE, TEAL, VIOLET, WOOD
from sculpt import Rgb, Shape, Vec, ball, blob, box, extrude, join, lathe, loft, mix, ramp, torus, tube

SLUDGE = ("#9038e0", "#c870ff")


def rockfall() -> None:
    rng = random.Random(4)
    lumps = ((-1.3, -0.2, 0, 2.6), (0.5, -0.7, 0, 1.6), (1.75, -0.1, 0, 2), (-1.55, 0.2, 1.7, 1.6),
             (0.3, 0.1, 1, 2.4), (1.65, 0.2, 1.5, 1.5), (-1.3, 0.35, 2.7, 1.7), (1.25, 0.35, 2.4, 2),
             (-0.2, 0.2, 2.5, 2.2), (-0.7, -1.35, 0, 0.9), (1.4, -1.2, 0, 0.7))
    heap = join(varied(sunlit(stone((s, s * 0.95, s * 0.85), k, 13, 0.07), SANDSTONE[2]), rng).at(x, y, z)
                for k, (x, y, z, s) in enumerate(lumps))
    heap += join(stone((0.4, 0.35, 0.25), k).at(x, y) for k, (x, y) in enumerate(((0.2, -1.7), (-1.9, -1.4))))
    core = solid_box(3.2, 0.4, 3.4).at(y=0.25).paint("#6e4438")
    finish(heap + core, solid_box(4.4, 2, 4), 0.5, 0.45)


def cave() -> None:
    """Its mouth is 3.5 wide and 3.4 high, at y = -2.5, and the room within reaches back to y = 2.5."""
    half = ((1, -0.03), (1.03, 0.3), (1, 0.6), (0.8, 0.86), (0.42, 0.98))
    section = [*half, (0, 1), *((-x, z) for x, z in reversed(half))]

    def vault(*hoops: tuple[float, float, float]) -> Shape:
        rings = [[(x * width, y, z * height) for x, z in section] for width, height, y in hoops]
        return loft(rings, False, 35).keep(lambda c, _n: bool(c.z > 0))
    outside = vault((0.05, 0.05, 4), (2.8, 3.4, 3.7), (3.8, 4.9, 2), (4, 5.3, 0), (3.7, 5, -1.8),
                    (3, 4.5, -2.6), (1.75, 3.4, -2.5))
    inside = vault((1.75, 3.4, -2.5), (2.2, 3.7, -1.2), (2.4, 3.7, 0.6), (1.9, 3.1, 2.2), (0.05, 0.05, 2.6))
    rough = outside.lumpy(0.35, 1.3, 2, 25).paint(*SANDSTONE) \
        .paint_faces(lambda c, n: bool(n.z > 0.75 and c.z > 4.2), GRASS[1])
    gloom = inside.lumpy(0.35, 1.3, 2, 25) \
        .recolour(lambda p, _n, _c: ramp((SANDSTONE[0], "#94687c", "#584880"), (p.y + 2.5) / 4))
    rng = random.Random(1)
    rocks = join(varied(sunlit(stone((s, s, s * tall), k, 12, 0.07), SANDSTONE[2]), rng).at(x, y, z)
                 for k, (x, y, z, s, tall) in enumerate((
                     (-2.85, -2.4, 0, 2, 1.1), (2.9, -2.4, 0, 2.1, 0.9), (-2.65, -2.2, 1.9, 1.7, 1),
                     (2.65, -2.2, 1.6, 1.7, 1.1), (-1.6, -2.3, 3.3, 1.8, 0.75), (1.7, -2.3, 3.25, 1.8, 0.8),
                     (0, -2.4, 3.5, 2, 0.8), (-4.1, 0.2, 0, 2.4, 1.1), (4.1, 0.8, 0, 2.4, 1.3),
                     (-1, 4.3, 0, 2.2, 1))))
    finish(rough + rocks, outside + inside, 0.5, 0.35, gloom)


def pipe() -> None:
    """Comes out of the ground at the back, and spills at the front on to (0, -2)."""
    def length(profile: list[tuple[float, float]]) -> Shape:
        return facing_front(triangle_lathe(profile, 7, False)).at(z=1.5)
    barrel = length([(0, -2), (0.85, -2), (0.85, 1)]).paint(*STONE)
    barrel += length([(0.85, 0.8), (1.2, 1.05), (1.2, 1.3), (0.85, 1.3)]).paint(*TRIM)
    barrel += length([(0.85, 1.3), (0.7, 1.05), (0, 1.05)]).paint(NIGHT[0])
    barrel += join(length([(0.85, z), (1, z + 0.05), (1, z + 0.25), (0.85, z + 0.3)]) for z in (-1, 0)) \
        .paint(*GOLD)
    riser = triangle_lathe([(1.5, 0), (1.3, 0.35), (1.15, 0.35), (1.15, 2.4), (0, 3.1)]).paint(*STONE)
    trestle = extrude([(-0.9, 0), (0.9, 0), (0.4, 1.1), (-0.4, 1.1)], 0.3, 0.05).at(y=-0.15).paint(*NIGHT)
    flow = tube([(0, -1, 1.15), (0, -1.45, 1.12), (0, -1.8, 0.8), (0, -1.97, 0.3), (0, -2, 0)],
                (0.17, 0.16, 0.12, 0.1, 0.2), 6, False).scale(2.2, 1, 1)
    flow += lathe([(0.95, 0), (0.85, 0.06), (0, 0.08)], 12, 180).lumpy(0.3, 0.5, 1).scale(1, 1, 0.3) \
        .at(0, -2.1, 0.05)
    flow += join(ball(r, 6, 4).at(x, y, z) for x, y, z, r in
                 ((0.5, -2.3, 0.1, 0.16), (-0.45, -2.45, 0.08, 0.12), (-0.5, -1.4, 0.7, 0.08)))
    finish(barrel + riser.at(y=1.9) + trestle, solid_box(1.7, 4, 2.3).at(y=0.7), 0.3, 0.3,
           flowing(flow, SLUDGE))


def spring_head() -> None:
    """An ancient's face, whose mouth pours into a basin that is open to the front."""
    wall = box((3.6, 1, 2.4), 0.1).at(0, 0.9, 1.2).paint(*RUIN)
    wall += box((4, 1.3, 0.3), 0.08).at(0, 0.9, 2.5).paint(*MOSS)
    wall += box((2.3, 1.2, 2.4), 0.14).at(0, 0.65, 2.1).paint(*RUIN[1:])
    wall += box((2.6, 1.45, 0.45), 0.1).at(0, 0.65, 3.35).paint(*TEAL)
    wall += square_lathe([(0.4, 3.55), (0.4, 3.85), (0.3, 3.95)]).at(y=0.65).paint(*RUIN[1:])
    eye = panel([(0.25, 0), (0.37, 0), (0.37, 0.14), (0.65, 0.14), (0.65, 0), (0.77, 0), (0.77, 0.26),
                 (0.25, 0.26)]).at(y=0.03, z=2.45)
    face = (eye.mirrored() + panel(rectangle(-0.36, 1.4, 0.36, 1.88)).at(y=0.03)).paint("#364468")
    face += box((0.26, 0.25, 0.36), 0.05).at(z=2.2).paint(*RUIN[1:]) \
        + box((1, 0.7, 0.18), 0.05).at(0, -0.2, 1.33).paint(*TEAL)
    kerb = box((0.45, 2.3, 0.55), 0.08).at(1.55, -0.7, 0.25).paint(*RUIN)
    kerb += box((0.65, 0.65, 0.8), 0.08).at(1.55, -1.8, 0.4).paint(*RUIN)
    kerb += box((0.72, 0.72, 0.16), 0.06).at(1.55, -1.8, 0.84).paint(*MOSS)
    fall = tube([(0, 0.1, 1.5), (0, -0.55, 1.48), (0, -0.9, 1.1), (0, -1.05, 0.5), (0, -1.08, -0.6)], 0.1, 6,
                False).scale(3.2, 1, 1)
    finish(wall + kerb.mirrored(), solid_box(3.6, 1.3, 3.4).at(y=0.75)
           + solid_box(0.5, 2.4, 0.6).at(1.55, -0.9).mirrored(), 0.4, 0.4,
           face + flowing(fall, WATER[::-1]))


def shrine() -> None:
    """A gadget shows well 1.4 above the origin. Its floor slopes at the edge, so it is walked on to."""
    floor = square_lathe([(2.3, 0), (2, 0.15), (0, 0.15)], 0.08, False).paint(*SANDSTONE[1:])
    floor += square_lathe([(0.95, 0.15), (0.9, 0.18), (0, 0.18)], 0.08, False).paint(*TILE)
    pedestal = square_lathe([(0.55, 0.15), (0.55, 0.3), (0.38, 0.38), (0.38, 0.8)]).paint(*WALL)
    pedestal += square_lathe([(0.38, 0.78), (0.54, 0.86), (0.54, 0.95), (0.46, 1)]).paint(*GOLD)
    pedestal += hourglass_emblem(0.3, 0.05).at(y=-0.4, z=0.58).around(4).paint(*TEAL)
    column = square_lathe([(0.28, 0.15), (0.28, 0.5), (0.18, 0.6), (0.17, 3.2), (0.3, 3.4)], caps=False)
    band = square_lathe([(0.17, 1), (0.22, 1.05), (0.22, 1.2), (0.17, 1.25)], caps=False)
    column = column.paint(*WALL) + band.paint(*TILE)
    canopy = square_lathe([(2, 3.4), (2, 3.7)], 0.06).paint(*WALL[1:])
    canopy += join(square_lathe([(r - 0.1, z), (r, z + 0.05), (r, z + 0.15), (r - 0.5, z + 0.45)], 0.06)
                   .paint(*TILE) for r, z in ((2.35, 3.68), (1.65, 4.12), (0.95, 4.56)))
    canopy += box((0.45, 0.45, 0.45), 0.07).at(z=5.22).paint(*GOLD)
    canopy += join(panel(rectangle(x * 0.5 - 0.09, 3.46, x * 0.5 + 0.09, 3.64)) for x in range(-3, 4)) \
        .at(y=-2.015).around(4).paint(GOLD[0])
    finish(floor + pedestal + column.at(1.6, 1.6).around(4) + canopy,
           square_lathe([(2.3, 0), (2, 0.15)], 0.08) + solid_box(1, 1, 1)
           + solid_box(0.4, 0.4, 3.4).at(1.6, 1.6).around(4), 0.3, 0.3)


def telescope() -> None:
    legs = beam((0, 0.6, 0), (0, 0.06, 1), 0.09, colours=WOOD).around(3) + ball(0.15, 7, 4).at(z=1.05) \
        .paint(*TEAL)
    barrel = lathe([(0, -0.75), (0.07, -0.75), (0.06, -0.5), (0.11, -0.48), (0.12, -0.15)], 10).paint(*BRASS)
    barrel += lathe([(0.12, -0.15), (0.16, -0.13), (0.2, 0.62)], 10).paint(*TILE)
    barrel += lathe([(0.2, 0.6), (0.25, 0.63), (0.26, 0.85), (0.2, 0.85)], 10).paint(*BRASS)
    barrel += torus(0.17, 0.03, 10, 4).at(z=0.05).paint(*BRASS)
    barrel += lathe([(0.21, 0.82), (0, 0.88)], 10, 180).paint(*WATER)
    finish(legs + barrel.turn(x=62).at(z=1.28), solid_prism(0.35, 1.3, 6), 0.15, 0.3)


def clock_stone() -> None:
    def weathered(_point: Vec, _normal: Vec, colour: Rgb) -> Rgb:
        return mix(ramp(("#364468", *RUIN), (sum(colour) / 3) ** 0.6 * 1.1), colour, 0.18)
    slab = facing_front(lathe([(1.5, -0.45), (1.62, -0.35), (1.62, -0.05), (1.5, 0.04)], 16, caps=True))
    dial = slab.paint(*RUIN) + clock_face(16).scale(1.45).at(y=-0.04).recolour(weathered)
    fallen = dial.turn(y=24).turn(x=-38).at(z=0.85) \
        .recolour(lambda p, _n, c: mix(c, MOSS[0], (1 - p.z / 0.5) * 0.7))
    props = join(stone((s, s * 0.9, s * 0.7), k, 11, 0.05, colours).at(x, y) for k, (x, y, s, colours) in
                 enumerate(((0.2, 1, 1.6, RUIN), (-1.5, -0.5, 0.8, MOSS), (1.45, -0.7, 0.6, RUIN),
                            (0.9, -1.1, 0.35, MOSS))))
    wedge = extrude([(-0.8, 0), (1.4, 0), (1.2, 1.9), (0.9, 2)], 2.6).turn(z=90)
    finish(props, wedge, 0.3, 0.3, fallen)


def machine() -> None:
    """A funnel feeds it from above, and the hoard shows through a barred window on each side."""
    body = triangle_lathe([(3.5, 0), (3.3, 0.5), (3, 0.6)]).paint(*NIGHT)
    body += triangle_lathe([(3, 0.6), (2.7, 3.3)], caps=False).paint(*STONE)
    body += triangle_lathe([(2.7, 3.2), (3.05, 3.4), (3.05, 3.65), (2.8, 3.7)]).paint(*GOLD)
    body += triangle_lathe([(2.7, 3.7), (0.7, 4.6)], caps=False).paint(*STONE)
    body += triangle_lathe([(0.7, 4.5), (0.8, 4.8), (2.1, 5.75)], caps=False).paint(*VIOLET)
    body += triangle_lathe([(2.1, 5.7), (2.25, 5.8), (2.2, 6), (1.95, 6), (0, 5.5)], caps=False).paint(*TRIM)
    loot = join(blob(0.36, 1).paint(*FRUITS[k % len(FRUITS)]).at(x, y, 6) for k, (x, y) in
                enumerate(((0, 0), (0.7, -0.4), (-0.7, -0.4), (0, 0.75), (0, -0.6))))
    hoard = ((-0.45, 0.42), (0, 0.42), (0.45, 0.42), (-0.22, 0.78), (0.22, 0.78))
    window = extrude([(-1.25, 0), (1.25, 0), (0, 2.2)], 0.5, 0.08, back=False).paint(*GOLD)
    window += panel([(-0.92, 0.2), (0.92, 0.2), (0, 1.8)]).at(y=-0.26).paint(*WINDOW).made_of("lamp")
    window += join(blob(0.22, 1).scale(1, 0.4, 1).paint(*FRUITS[k % len(FRUITS)]).at(x, -0.27, z)
                   for k, (x, z) in enumerate(hoard))
    window += join(tube([(x, -0.38, 0.15), (x, -0.38, 1.9 - abs(x) * 1.75)], 0.04, 3, False)
                   for x in (-0.4, 0, 0.4)).paint(*NIGHT)
    wheel = extrude(cog(0.6, 6), 0.25, back=False).paint(*BRASS) \
        + facing_front(stud(0.26, 3)).at(y=-0.125).paint(*VIOLET)
    side = window.at(y=-1.65, z=0.75) + wheel.at(1.4, -1.68, 2.45).mirrored()
    side += crest(0.85).at(y=-1.8, z=3.95) + tube([(0, 2.7, 2.3), (0, 3.6, 2), (0, 3.8, 0)], 0.4, 3, False) \
        .paint(*VIOLET)
    side += triangle_lathe([(0.3, 3.7), (0.24, 4.6), (0.45, 4.9), (0, 4.75)]).at(y=2.3).paint(*STONE)
    finish(body + side.around(3), triangle_lathe([(3.9, 0), (3, 3.7), (1, 4.6)]), 0.4, 0.3, loot)


MODELS: dict[str, Callable[[], None]] = {
    f"props/{make.__name__}": make
    for make in (rockfall, cave, pipe, spring_head, shrine, telescope, clock_stone, machine)
}
