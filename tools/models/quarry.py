"""The quarry's tools and machines."""

import random
from collections.abc import Callable

from forms import (beam, chamfered, cog, facing_front, finish, shard, solid_box, solid_prism, stone, stud,
                   varied)
from palette import BRASS, CREAM, DARK_WOOD, IRON, LIMESTONE, PALE_WOOD, ROPE, SANDSTONE, STEEL, TEAL, WOOD
from sculpt import Shape, box, circle, extrude, join, lathe, loft, tube

GAUGE = 0.42  # From the middle of the track to each rail.


def _wheel(radius: float, sides: int, tyre: tuple[str, ...], face: tuple[str, ...]) -> Shape:
    """Its axle runs along X, and its hub is on the +X side."""
    rim = lathe([(0, -0.2), (1, -0.2), (1, 0.15), (0.75, 0.22)], sides).paint(*tyre)
    disc = lathe([(0.75, 0.22), (0, 0.08)], sides).paint(*face)
    return (rim + disc + stud(0.33, 5).at(z=0.12).paint(*BRASS)).scale(radius).turn(y=90)


def _tub(width: float, length: float, profile: tuple[tuple[float, float], ...]) -> Shape:
    return loft([[(x, y, z) for x, y in chamfered(width + 2 * grow, length + 2 * grow, 0.1)]
                 for grow, z in profile], caps=False)


def _rubble(spots: tuple[tuple[float, float, float, float], ...], seed: int) -> Shape:
    rng = random.Random(seed)
    return join(varied(stone((s, s * 0.9, s * 0.7), seed + k, 11), rng).at(x, y, z)
                for k, (x, y, z, s) in enumerate(spots))


def minecart() -> None:
    tub = _tub(0.8, 1.2, ((-0.1, 0.3), (0, 0.35), (0.1, 0.88))).paint(*TEAL)
    lip = _tub(1, 1.4, ((0, 0.85), (0.05, 0.88), (0.05, 0.97), (-0.04, 1.0), (-0.07, 0.86))).paint(*STEEL)
    load = lathe([(0.68, 0.88), (0, 1.05)], 8).scale(0.72, 1.02, 1).paint(SANDSTONE[0])
    load += _rubble(((-0.15, -0.35, 0.9, 0.46), (0.17, 0.02, 0.95, 0.5), (-0.14, 0.36, 0.9, 0.44)), 3)
    load += shard(0.09, 0.42).paint("#7040d0", "#dab4ff").turn(x=20, y=20).at(0.18, -0.33, 0.9)
    straps = beam((0.4, 0.33, 0.36), (0.5, 0.36, 0.87), 0.05, 0.12, IRON).mirrored().mirrored(1)
    wheels = _wheel(0.22, 9, IRON, STEEL).at(GAUGE + 0.03, 0.36, 0.22).mirrored().mirrored(1)
    frame = beam((0, -0.8, 0.27), (0, 0.8, 0.27), 0.14, 0.6, DARK_WOOD)
    finish(tub + lip + load + straps + wheels + frame, solid_box(1.1, 1.5, 1.05), 0.25, 0.5)


def rails() -> None:
    rng = random.Random(1)
    sleepers = join(varied(beam((-0.68, 0, 0.02), (0.68, 0, 0.02), 0.1, 0.26), rng, 0.18)
                    .turn(z=rng.uniform(-4, 4)).at(rng.uniform(-0.04, 0.04), (k - 2.5) * 4 / 6)
                    for k in range(6))
    rail = extrude(chamfered(0.1, 0.09, 0.025), 4).at(x=GAUGE, z=0.105).paint(IRON[0], STEEL[1])
    nails = join(stud(0.04, 4).at(GAUGE + 0.11, (k - 2.5) * 4 / 6, 0.07) for k in range(6)).paint(*IRON)
    finish(sleepers + (rail + nails).mirrored(), strength=0)


def barrel() -> None:
    rng = random.Random(2)
    profile = ((0.34, 0), (0.42, 0.28), (0.42, 0.66), (0.35, 0.95), (0.3, 0.95))
    stave = loft([[(x, y, z) for depth, angle in ((0.94, -18), (1, -14), (1, 14), (0.94, 18))
                   for x, y in circle(r * depth, 1, angle)] for r, z in profile], caps=False)
    stave = stave.keep(lambda c, n: bool(n.x > -0.5 and (c.z < 0.94 or n.z > 0))).smooth(80).paint(*WOOD)
    staves = join(varied(stave, rng, 0.16).turn(z=36 * k) for k in range(10))
    lid = lathe([(0.34, 0.93), (0.32, 0.965), (0.28, 0.965), (0.26, 0.92), (0, 0.92)], 10).turn(z=18) \
        .paint(WOOD[0], PALE_WOOD[1])
    hoop = lathe([(0.37, 0.14), (0.41, 0.15), (0.44, 0.25), (0.4, 0.27)], 10).turn(z=18)
    hoops = hoop.at(z=-0.47).mirrored(2).at(z=0.47).scale(1.02, 1.02, 1).paint(IRON[1], STEEL[0])
    finish(staves + lid + hoops + stud(0.06).at(0.1, -0.06, 0.92).paint(*DARK_WOOD),
           solid_prism(0.43, 0.95), 0.15)


def sacks() -> None:
    def sack(colours: tuple[str, ...], seed: int) -> Shape:
        bag = lathe([(0, 0), (0.27, 0), (0.37, 0.17), (0.34, 0.42), (0.21, 0.6), (0.075, 0.68)], 9, 180)
        frill = lathe([(0.07, 0.69), (0.17, 0.83), (0, 0.77)], 7).lumpy(0.05, 0.08, seed)
        cord = lathe([(0.075, 0.65), (0.115, 0.69), (0.075, 0.73)], 7, 180).paint(DARK_WOOD[1])
        return (bag.lumpy(0.06, 0.4, seed, 180) + frill).paint(*colours) + cord
    pile = sack(ROPE, 1).at(-0.3, 0.15) + sack(CREAM, 2).scale(0.85).turn(y=10).at(0.35, 0.2, 0.02)
    pile += sack(("#b98a56", "#e6c48c"), 3).scale(0.62, 0.85, 0.9).turn(y=80).turn(z=-15) \
        .at(-0.25, -0.35, 0.17)
    finish(pile, solid_prism(0.58, 0.62), 0.3)


def _pick() -> Shape:
    head = tube([(-0.5, 0, -0.17), (-0.28, 0, -0.04), (0, 0, 0), (0.28, 0, -0.04), (0.5, 0, -0.17)],
                [0, 0.055, 0.08, 0.055, 0], 4).paint(*STEEL) + box((0.16, 0.15, 0.19), 0.03).paint(*IRON)
    haft = tube([(0, 0, -1), (0, 0, -0.93), (0, 0, 0.15)], [0.055, 0.04, 0.045]).paint(*PALE_WOOD)
    grip = tube([(0, 0, -0.9), (0, 0, -0.62)], 0.054).paint(*TEAL)
    return head + haft + grip


def pick() -> None:
    """For Xylos's hand, which is at the origin."""
    finish(_pick().at(z=0.76).scale(0.62), reach=0.05, strength=0.2)


def pickaxe() -> None:
    heap = _rubble(((0, 0, 0, 0.7), (0.45, -0.15, 0, 0.4), (-0.42, -0.1, 0, 0.36), (0.05, -0.42, 0, 0.26),
                    (0.2, 0.4, 0, 0.34)), 6)
    finish(heap + _pick().turn(y=-115).at(-0.14, 0, 0.62), reach=0.2, strength=0.5)


def wheelbarrow() -> None:
    tray = _tub(0.5, 0.65, ((-0.14, 0.36), (0, 0.36), (0.12, 0.645))).paint(*TEAL)
    tray += _tub(0.74, 0.89, ((0, 0.64), (0.03, 0.67), (0.02, 0.72), (-0.04, 0.72), (-0.07, 0.6))) \
        .paint(*PALE_WOOD)
    sand = lathe([(0.5, 0.62), (0.22, 0.76), (0, 0.8)], 8, 180).scale(0.74, 0.9, 1).paint(*LIMESTONE)
    shaft = beam((0.1, -0.7, 0.24), (0.33, 0.9, 0.52), 0.07, colours=DARK_WOOD)
    shaft += beam((0.26, 0.4, 0), (0.24, 0.27, 0.42), 0.07, colours=DARK_WOOD)
    shaft += tube([(0.32, 0.82, 0.505), (0.352, 1.05, 0.545)], 0.055).paint(*TEAL)
    wheel = _wheel(0.25, 10, IRON, PALE_WOOD).at(0.015, -0.64, 0.25)
    sand += _rubble(((0.1, -0.1, 0.72, 0.28), (-0.12, 0.14, 0.72, 0.22)), 1)
    finish(tray + sand + (shaft + wheel).mirrored(), solid_box(0.75, 1.3, 0.75).at(y=-0.15), 0.2, 0.5)


def scaffold() -> None:
    rng = random.Random(5)
    posts = beam((1.3, 0.7, 0), (1.3, 0.7, 3.4), 0.19) + beam((1.3, -0.7, 0), (1.3, -0.7, 2.6), 0.19)
    side = posts + beam((1.3, -0.7, 0.4), (1.3, 0.7, 2.0), 0.12, colours=DARK_WOOD) \
        + beam((1.3, -0.9, 2.0), (1.3, 0.9, 2.0), 0.12, colours=DARK_WOOD)
    frame = side.mirrored() + beam((-1.55, 0.7, 2.22), (1.55, 0.7, 2.22), 0.17).mirrored(1)
    frame += beam((-1.5, 0.6, 3.15), (1.5, 0.6, 3.2), 0.13, 0.08, PALE_WOOD)
    deck = join(varied(beam((0, -0.9, 2.35), (0, 0.9, 2.35), 0.1, 0.46, PALE_WOOD), rng)
                .turn(z=rng.uniform(-2, 2)).at((k - 2) * 0.48, rng.uniform(-0.06, 0.06)) for k in range(5))
    ladder = beam((0.25, -1.45, 0), (0.25, -0.92, 2.75), 0.08, colours=PALE_WOOD).mirrored()
    ladder += join(tube([(-0.3, -1.45 + 0.193 * z, z), (0.3, -1.45 + 0.193 * z, z)], 0.04, 4, False)
                   for z in (0.4, 0.85, 1.3, 1.75, 2.2)).paint(*WOOD)
    lashings = lathe([(0.11, 2.0), (0.15, 2.06), (0.11, 2.12)], 5, 180).at(1.3, -0.7).mirrored().paint(*ROPE)
    finish(frame + deck + ladder.at(x=0.55) + lashings,
           solid_box(0.2, 1.6, 2.15).at(x=1.3).mirrored() + solid_box(2.8, 1.8, 0.25).at(z=2.15), 0.3, 0.4)


def crane() -> None:
    footing = box((2.4, 2.4, 0.6), 0.12).at(z=0.28).paint(*LIMESTONE)
    mast = beam((0, 0, 0.5), (0, 0, 7.6), 0.5)
    mast += beam((0.95, 0, 0.5), (0.15, 0, 2.7), 0.26, colours=DARK_WOOD).around(4)
    jib = beam((0, 2.1, 5.55), (0, -4.6, 7.1), 0.42, 0.36, PALE_WOOD)
    jib += beam((0, -0.15, 4.2), (0, -2.2, 6.45), 0.26, colours=DARK_WOOD)
    cap = lathe([(0, 7.5), (0.62, 7.5), (0.62, 7.6), (0, 8.2)], 4, 30).turn(z=45).paint(*TEAL)
    bands = join(lathe([(0.3, z - 0.03), (0.39, z), (0.39, z + 0.22), (0.3, z + 0.25)], 4, 30).turn(z=45)
                 for z in (2.7, 4.0)).paint(*IRON)
    lines = [((0, 1.9, 5.7), (0, 0, 7.45)), ((0, 0, 7.45), (0, -4.3, 7.2)), ((0, -4.5, 6.9), (0, -4.5, 4.5)),
             ((0, 1.8, 5.6), (0, 1.8, 4.9)), ((0.4, 0, 3.5), (0.2, -4.2, 6.8))]
    lines += [((0, -4.5, 4.5), (x, -4.5 + y, 3.65)) for x in (-0.55, 0.55) for y in (-0.42, 0.42)]
    ropes = join(tube(line, 0.05, 4, False) for line in lines).paint(*ROPE)
    pulley = _wheel(0.38, 8, BRASS, IRON).at(0.14, -4.25, 6.98).mirrored()
    winch = extrude(cog(0.62, 6), 0.16).paint(*BRASS) + facing_front(stud(0.2, 6)).at(y=-0.08).paint(*IRON)
    winch = winch.turn(z=90).at(0.35, 0, 3.45)
    load = box((1.4, 1.1, 0.9), 0.1).at(0, -4.5, 3.25).paint(*SANDSTONE)
    weight = box((0.9, 0.9, 0.9), 0.12).at(0, 1.8, 4.5).paint(*IRON)
    finish(footing + mast + jib + cap + bands + ropes + pulley + winch + load + weight,
           solid_box(2.4, 2.4, 0.58) + solid_prism(0.55, 7, 6).at(z=0.58), 0.5, 0.4)


MODELS: dict[str, Callable[[], None]] = {
    f"props/{make.__name__}": make
    for make in (minecart, rails, barrel, sacks, pickaxe, wheelbarrow, scaffold, crane)
} | {"parts/pick": pick}
