"""The furniture of the quarry workers' camp and paths."""

import math
import random
from collections.abc import Callable

from forms import (beam, decal, facing_front, finish, pennant, rectangle, solid_box, solid_prism, stone, stud,
                   varied)
from palette import BRASS, CREAM, DARK_WOOD, GOLD, IRON, LIMESTONE, NIGHT, PALE_WOOD, ROPE, TEAL, VIOLET, WOOD
from sculpt import Shape, Vec, blob, box, circle, extrude, hull, join, lathe, loft, mesh, ramp, torus, tube

FESTIVE = (TEAL[1], GOLD[1], "#ff9a76", CREAM[1], "#62b0f5")


def _footing() -> Shape:
    return join(stone((s, s, s * 0.6), k, 10, colours=LIMESTONE).at(x=0.17).turn(z=k * 125 - 40)
                for k, s in enumerate((0.34, 0.26, 0.3)))


def lantern() -> None:
    post = beam((0, 0, 0), (0, 0, 2.4), 0.17) + beam((0, 0.2, 2.2), (0, -0.8, 2.24), 0.13)
    post += beam((0, -0.03, 1.75), (0, -0.36, 2.2), 0.08, colours=DARK_WOOD)
    glass = lathe([(0.115, 0), (0.17, 0.32)], 6, 30).paint("#fff2b0", "#ffb63e").made_of("lamp")
    hood = lathe([(0, 0.31), (0.25, 0.3), (0.24, 0.35), (0.09, 0.45), (0, 0.5)], 6, 50).paint(*TEAL)
    foot = lathe([(0, -0.1), (0.14, -0.04), (0.14, 0.01), (0, 0.01)], 6, 50).paint(TEAL[0])
    bars = tube([(0.118, 0, 0), (0.173, 0, 0.32)], 0.015, 3, False).around(6).paint(IRON[0])
    ring = facing_front(torus(0.06, 0.017, 6, 3)).at(z=0.54).paint(*BRASS)
    finish(_footing() + post + (glass + hood + foot + bars + ring).at(y=-0.63, z=1.58),
           solid_prism(0.13, 2.4, 4), 0.15, 0.5)


def fence() -> None:
    """Its posts are 1 apart and inset by half of that, so that lengths laid end to end stay even."""
    rng = random.Random(3)
    post = loft([[(x, y, z) for x, y in circle(r, 7)] for r, z in ((0.09, 0), (0.105, 0.73), (0.065, 0.8))])
    posts = join(varied(post.paint(*WOOD), rng).turn(y=lean).at(x=x) for x, lean in ((-0.5, -2), (0.5, 3)))
    bars = join(varied(beam((-1, -0.1, z), (1, -0.1, z), 0.16, 0.07, PALE_WOOD), rng) for z in (0.27, 0.57))
    nails = join(facing_front(stud(0.028, 4)).at(0.51, -0.135, z) for z in (0.27, 0.57)).mirrored() \
        .paint(*IRON)
    finish((posts + bars + nails).at(y=0.02), solid_box(2, 0.24, 0.8), 0.15, 0.5)


def signpost() -> None:
    def board(colours: tuple[str, ...], ink: str) -> Shape:
        arrow = extrude([(-0.42, -0.15), (0.42, -0.15), (0.62, 0), (0.42, 0.15), (-0.42, 0.15), (-0.36, 0)],
                        0.08, 0.018).paint(*colours)
        words = join(facing_front(decal(rectangle(a, z - 0.018, b, z + 0.018))) for a, b, z in
                     ((-0.24, 0.02, 0.05), (0.08, 0.36, 0.05), (-0.24, -0.1, -0.05), (-0.04, 0.24, -0.05)))
        return arrow + words.at(y=-0.045).paint(ink)
    post = beam((0, 0, 0), (0, 0, 1.7), 0.16) + blob(0.1, 1).at(z=1.76).paint(*BRASS)
    boards = board(PALE_WOOD, DARK_WOOD[0]).turn(y=-6).at(0.08, -0.11, 1.42)
    boards += board(TEAL, CREAM[1]).scale(-0.9, 1, 0.9).turn(y=-4).at(-0.06, -0.11, 1.04)
    finish(_footing() + post + boards, solid_prism(0.13, 1.7, 4), 0.15, 0.4)


def tent() -> None:
    sides = 16

    def ring(radius: float, z: float) -> list[Vec]:
        return [(x, y, z) for x, y in circle(radius, sides)]

    def striped(shape: Shape, colour: tuple[str, ...]) -> Shape:
        def odd(centre: Vec, _normal: Vec) -> bool:
            return int(math.atan2(centre.y, centre.x) % math.tau / math.tau * sides) % 2 == 1
        return shape.keep(odd).paint(*colour) + shape.keep(lambda c, n: not odd(c, n)).paint(*CREAM)
    canvas = ("#2497a0", "#5fd6c6")
    wall = striped(loft([ring(1.75, 0), ring(1.6, 0.6), ring(1.56, 1.55)], False), canvas)
    top = striped(loft([ring(1.85, 1.5), ring(1.15, 1.9), ring(0.5, 2.45), [(0, 0, 3.1)]], False), canvas)
    scallop = extrude([(0.361, 0), (0.33, -0.17), (0.14, -0.28), (-0.14, -0.28), (-0.33, -0.17), (-0.361, 0)],
                      0.01).keep(lambda _c, n: bool(n.y < -0.9)).two_sided()
    valance = scallop.at(y=-1.81, z=1.5).turn(z=180 / sides).around(sides).paint("#f5a623", GOLD[1])
    door = mesh([(0, -1.77, 0), (0.6, -1.68, 0), (0.3, -1.58, 0.6), (0, -1.59, 1.35), (0, -1.62, 0.6)],
                [(0, 1, 2, 4), (4, 2, 3)]).paint("#2a2748", "#3b3a62")
    flap = tube([(0.66, -1.65, 0), (0.48, -1.58, 0.5), (0.25, -1.6, 0.95), (0, -1.6, 1.4)],
                [0.13, 0.06, 0.1, 0.04], 5, False).paint(*CREAM)
    guy = tube([(1.8, 0, 1.5), (2.45, 0, 0.15)], 0.022, 3, False).paint(*ROPE) \
        + tube([(2.42, 0, 0), (2.5, 0, 0.28)], [0.04, 0.06], 4).paint(*WOOD)
    flag = tube([(0, 0, 2.95), (0, 0, 3.65)], 0.035, 4).paint(*WOOD) \
        + pennant(0.7, 0.34).at(z=3.45).paint(FESTIVE[2])
    finish(wall + top + valance + (door + flap).mirrored() + guy.around(4).turn(z=45) + flag,
           lathe([(1.7, 0), (1.7, 1.55), (0, 2.8)], 8, 1, caps=True), 0.4, 0.35)


def bunting() -> None:
    def line(x: float) -> Vec:
        return x, 0, 2.45 + 0.55 * (x / 3) ** 2
    pole = tube([(0, 0, 0), (0, 0, 3.1)], [0.085, 0.06]).paint(*WOOD) + blob(0.12, 1).at(z=3.17).paint(*BRASS)
    cord = tube([line(k / 2 - 3) for k in range(13)], 0.02, 3, False).paint(*ROPE)
    flags = Shape()
    for k in range(11):
        x = (k - 5) * 0.5
        tip = (x * 1.02, 0.1 * math.sin(k * 2.1), line(x)[2] - 0.52)
        flags += mesh([line(x - 0.21), tip, line(x + 0.21)], [(0, 1, 2)]).two_sided().paint(FESTIVE[k % 5])
    finish((pole + _footing()).at(x=3).mirrored() + cord + flags.bend_normals(lambda _p: (0, 0, 1), 0.6),
           solid_prism(0.12, 3.1, 4).at(x=3).mirrored(), strength=0)


def banner() -> None:
    foot = hull([(x, y, z) for r, z in ((0.6, 0), (0.36, 0.42)) for x, y in circle(r, 3, 90)], 0.04)
    frame = tube([(0, 0, 0.4), (0, 0, 4.0)], 0.07) + tube([(-0.8, -0.1, 3.7), (0.8, -0.1, 3.7)], 0.055)
    barb = lathe([(0, -0.1), (0.17, 0.06), (0, 0.55)], 3, 1).turn(z=30).paint(*GOLD)
    barbs = barb.at(z=4.0) + barb.scale(0.6).turn(y=90).at(0.8, -0.1, 3.7).mirrored()

    def drape(shape: Shape, lift: float) -> Shape:
        return shape.warp(lambda p: (p.x, -0.16 - lift + 0.05 * math.sin(p.x * 5), p.z))
    columns = ((-0.68, 1.9), (-0.34, 1.55), (0, 1.2), (0.34, 1.55), (0.68, 1.9))
    cloth = mesh([(x, 0, z) for x, hem in columns for z in (hem, hem + 0.22, 3.72)],
                 [(k, k + 3, k + 4, k + 1) for k in range(11) if k % 3 < 2])
    cloth = drape(cloth, 0).recolour(lambda p, _n, _c: ramp(VIOLET, (p.z - 1.4) / 2.2))
    cloth = cloth.paint_faces(lambda c, _n: bool(c.z < 2), NIGHT[0]).two_sided()
    crest = extrude([(-0.52, 2.3), (0.52, 2.3), (0, 3.35)], 0.12, 0.02).paint(*NIGHT)
    crest += extrude([(-0.2, 2.75), (0, 2.4), (0.2, 2.75)], 0.16, 0.02).paint(*GOLD)
    loops = box((0.2, 0.17, 0.2), 0.03).at(0.5, -0.12, 3.68).mirrored().paint(VIOLET[1])
    finish((foot + frame).paint(NIGHT[1], IRON[0]) + barbs + cloth + crest.at(y=-0.16) + loops,
           solid_prism(0.2, 4, 4), strength=0)


MODELS: dict[str, Callable[[], None]] = {
    f"props/{make.__name__}": make for make in (lantern, fence, signpost, tent, bunting, banner)
}
