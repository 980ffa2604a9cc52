"""What 1,337 years have left of the ancients' town: blue-grey stone, and moss."""

import random
from collections.abc import Callable

from ancient_town import relief, square
from forms import finish, panel, rectangle, solid_box, square_lathe, sunlit, varied
from palette import MOSS, RUIN
from sculpt import Shape, Vec, box, extrude, join, loft, mix

CARVING = "#46587f"


def _block(size: Vec, seed: int) -> Shape:
    """Stands on the origin, a little askew."""
    rng = random.Random(seed)
    block = box(size, min(min(size) * 0.14, 0.08)).at(z=size[2] / 2).paint(mix(*RUIN[:2], 0.6), RUIN[2])
    return varied(block, rng, 0.1).recolour(lambda _p, _n, c: (c[0] * 0.92, c[1], c[2] * 1.04)) \
        .turn(z=rng.uniform(-3, 3))


def _moss(width: float, depth: float, seed: int, drip: float = 0.3) -> Shape:
    """A cushion for a block whose top is at the origin, which hangs unevenly over its edges."""
    rng = random.Random(seed)
    side = ((1, -0.9), (1, -0.35), (1, 0.3), (1, 0.9))
    edge = [p for x, y in side for p in ((x, y), (-y, x), (-x, -y), (y, -x))]
    edge = [(x * (width / 2 + 0.03), y * (depth / 2 + 0.03)) for k in range(4) for x, y in edge[k::4]]
    hem = [(x, y, -0.08 - drip * rng.random() ** 2) for x, y in edge]
    brim = [(x * 0.99, y * 0.99, 0.015) for x, y in edge]
    return loft([hem, brim, [(0, 0, 0.07)]], False, 180).paint(*MOSS)


def _mossy(size: Vec, seed: int) -> Shape:
    return _block(size, seed) + _moss(size[0], size[1], seed, size[2] * 0.55).at(z=size[2])


def _glyph(size: float) -> Shape:
    return panel(square(size / 2)).paint(CARVING) + panel(square(size * 0.34)).at(y=-0.012).paint(RUIN[2]) \
        + panel(square(size * 0.15)).at(y=-0.024).paint(CARVING)


def _finish(body: Shape, collision: Shape) -> None:
    damp = body.recolour(lambda p, _n, c: mix(c, MOSS[0], (1 - p.z / 0.35) * 0.55))
    finish(damp, collision, 0.3, 0.5)


def _base() -> Shape:
    return _mossy((1.3, 1.3, 0.35), 1) + _block((1.05, 1.05, 0.25), 2).at(z=0.35)


def _drum(seed: int) -> Shape:
    flutes = join(panel(rectangle(x - 0.045, 0.16, x + 0.045, 0.74)) for x in (-0.2, 0, 0.2)).at(y=-0.425)
    return _block((0.8, 0.8, 0.9), seed) + flutes.around(4).paint(CARVING, RUIN[0])


def pillar() -> None:
    shaft = join(_drum(k).at(z=0.6 + 0.9 * k) for k in range(3))
    capital = _block((1, 1, 0.22), 4).at(z=3.3) + _mossy((1.3, 1.3, 0.45), 5).at(z=3.52)
    _finish(_base() + shaft + capital, solid_box(1, 1, 4))


def pillar_broken() -> None:
    jagged = [(-0.4, 0), (0.4, 0), (0.4, 0.2), (0.2, 0.34), (0.04, 0.26), (-0.08, 0.58), (-0.22, 0.54),
              (-0.4, 0.76)]
    snapped = extrude(jagged, 0.8, 0.05).paint(*RUIN[1:])
    fallen = _drum(3).at(z=-0.45).turn(y=86).turn(z=30).at(1.25, -0.35, 0.37)
    chips = _block((0.35, 0.3, 0.25), 6).turn(z=30).at(0.35, -0.95)
    chips += _mossy((0.4, 0.4, 0.3), 7).at(-0.9, -0.5)
    _finish(_base() + _drum(0).at(z=0.6) + sunlit(snapped, MOSS[1], 0.9).at(z=1.5) + fallen + chips,
            solid_box(1, 1, 2) + solid_box(0.9, 0.8, 0.77).turn(z=30).at(1.25, -0.35))


def wall_ruined() -> None:
    # Each course is its left end and its blocks' lengths. A negative length has moss on it.
    courses = ((-2, (1.1, 0.9, 1.1, -0.9)), (-2, (0.6, 1.1, 0.8, -0.7)), (-1.95, (1.0, -1.0)),
               (-2, (-1.15,)))
    wall = Shape()
    for row, (x, lengths) in enumerate(courses):
        for k, length in enumerate(lengths):
            make = _mossy if length < 0 else _block
            wall += make((abs(length), 0.7, 0.6), row * 5 + k).at(x + abs(length) / 2, 0, row * 0.6)
            x += abs(length)
    wall += _glyph(0.38).at(-1.45, -0.375, 1.5) + _block((0.6, 0.45, 0.4), 9).turn(z=25).at(0.7, -0.75)
    _finish(wall, join(solid_box(width, 0.7, 0.6).at(width / 2 - 2, 0, row * 0.6)
                       for row, width in enumerate((4, 3.2, 2.05, 1.15))))


def arch_square() -> None:
    def pier(seed: int) -> Shape:
        return _mossy((1.25, 1.25, 0.45), seed) + _block((1.3, 1.15, 0.35), seed).at(z=3.15) \
            + join(_block((0.95, 0.95, 0.9), seed + k).at(z=0.45 + 0.9 * k) for k in range(3))
    lintel = _block((5.4, 1.05, 0.8), 3).turn(z=1.5).at(z=3.5) + _mossy((1.5, 0.95, 0.5), 8).at(-1.5, 0, 4.3)
    keystone = _mossy((1.3, 1.35, 1.4), 4).at(z=3.35) + _glyph(0.65).at(y=-0.71, z=3.85).around(2)
    _finish(pier(10).at(x=-2) + pier(20).at(x=2) + lintel + keystone,
            solid_box(1, 1, 3.5).at(x=2).mirrored() + solid_box(5.4, 1.05, 0.8).at(z=3.5))


def statue_square() -> None:
    """An ancient, smiling, with a tablet held to the chest."""
    plinth = _mossy((1.9, 1.9, 0.35), 3) + _block((1.5, 1.5, 0.7), 12).at(z=0.35)
    plinth += _glyph(0.4).at(y=-0.78, z=0.7)
    robe = square_lathe([(0.55, 1.05), (0.58, 1.15), (0.46, 2.15), (0.36, 2.25)]).scale(1, 0.8, 1)
    arm = box((0.26, 0.3, 0.6), 0.05).turn(y=-8).at(0.6, -0.03, 1.87) \
        + box((0.26, 0.55, 0.26), 0.05).turn(z=-28).at(0.5, -0.33, 1.66)
    tablet = box((0.66, 0.14, 0.66), 0.04).paint(*RUIN[1:]) + _glyph(0.4).at(y=-0.085)
    eye = panel([(0.11, 0.03), (0.17, 0.03), (0.17, 0.09), (0.29, 0.09), (0.29, 0.03), (0.35, 0.03),
                 (0.35, 0.15), (0.11, 0.15)])
    smile = panel([(-0.2, -0.28), (0.2, -0.28), (0.2, -0.16), (0.14, -0.16), (0.14, -0.22), (-0.14, -0.22),
                   (-0.14, -0.16), (-0.2, -0.16)])
    head = box((1.05, 0.9, 0.92), 0.1).paint(*RUIN[1:]) + box((1.25, 0.2, 0.26), 0.04).paint(*RUIN[1:])
    head += (eye.mirrored() + smile).at(y=-0.465).paint(CARVING) \
        + relief(0.15, 0.2, 0.1, 0.03).at(y=-0.45, z=-0.03).paint(RUIN[2])
    head += _moss(1.05, 0.9, 4, 0.25).at(z=0.46) + _block((0.45, 0.45, 0.35), 2).at(z=0.48)
    _finish(plinth + (robe + arm.mirrored()).paint(*RUIN) + tablet.at(y=-0.52, z=1.72) + head.at(z=2.68),
            solid_box(1.6, 1.6, 1.05) + solid_box(1.1, 1, 3.15))


def rubble() -> None:
    heap = _mossy((0.95, 0.7, 0.5), 1).turn(z=15).at(-0.35, 0.15) + _block((0.7, 0.6, 0.42), 2).turn(z=-30) \
        .at(0.55, 0.3)
    carved = _block((0.65, 0.25, 0.65), 3) + _glyph(0.38).at(y=-0.145, z=0.33)
    heap += carved.turn(x=-35).turn(z=12).at(0.15, -0.55, 0.02) + _mossy((0.4, 0.35, 0.28), 4).turn(z=40) \
        .at(-0.7, -0.55)
    heap += _block((0.5, 0.4, 0.32), 5).turn(y=10, z=50).at(0.15, 0.25, 0.45)
    heap += _block((0.26, 0.24, 0.2), 6).turn(z=20).at(0.85, -0.4)
    _finish(heap, square_lathe([(0.85, 0), (0.5, 0.55)], 0.4).scale(1, 0.8, 1))


MODELS: dict[str, Callable[[], None]] = {
    f"props/{make.__name__}": make
    for make in (pillar, pillar_broken, wall_ruined, arch_square, statue_square, rubble)
}
