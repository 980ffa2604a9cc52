"""Sandstone, rough and cut."""

import random
from collections.abc import Callable, Sequence

from forms import finish, shard, solid_box, solid_prism, stone, sunlit, varied
from palette import GRASS, LIMESTONE, SANDSTONE, SLATE
from sculpt import Shape, Vec, box, circle, emit, join, lathe, loft

STRATA = (("#b56a45", "#d8935a"), ("#d29558", "#efc07c"), ("#c27a4c", "#e3a566"), ("#e0ab6c", "#f8dba0"))


def crag_outline(sides: int, rng: random.Random) -> list[tuple[float, float]]:
    return [(x * r, y * r) for x, y in circle(1, sides, rng.uniform(0, 90)) for r in [rng.uniform(0.84, 1.1)]]


def strata(layers: Sequence[tuple[float, float]], sides: int, seed: int,
           colours: Sequence[Sequence[str]] = STRATA) -> tuple[Shape, list[Vec]]:
    """A stack of weathered beds from (radius, top) pairs, and the ring at its summit."""
    rng = random.Random(seed)
    plan = crag_outline(sides, rng)
    stack, bottom = Shape(), 0.0
    rings: list[list[Vec]] = []
    for k, (radius, top) in enumerate(layers):
        lip = min((top - bottom) * 0.2, radius * 0.14)
        shift = rng.uniform(-0.07, 0.07) * radius
        bed = [(x * r, y * r) for x, y in plan for r in [rng.uniform(0.94, 1.06)]]
        steps = ((radius * (0.88 if k else 1.1), bottom - lip * 0.3), (radius * 1.02, bottom + lip),
                 (radius, top - lip), (radius - lip, top))
        rings = [[(x * r + shift, y * r, z) for x, y in bed] for r, z in steps]
        stack += loft(rings, crease=42).paint(*colours[k % len(colours)])
        bottom = top
    return stack, rings[-1]


def turf(ring: Sequence[Vec], thickness: float) -> Shape:
    """A cap of grass that drips over the edge of `ring`."""
    edge = [q for a, b in zip(ring, [*ring[1:], ring[0]])
            for q in (a, [(u + v) / 2 for u, v in zip(a, b)])]
    top = ring[0][2]
    hem = [(x * 1.24, y * 1.24, top - thickness * (2.2, 0.9, 1.5, 0.8)[k % 4])
           for k, (x, y, _) in enumerate(edge)]
    brow = [(x * 1.19, y * 1.19, top + thickness * 0.3) for x, y, _ in edge]
    underside = [(x, y, z - thickness) for x, y, z in edge]
    return loft([underside, hem, brow, [(0, 0, top + thickness)]], False, 80) \
        .paint(GRASS[0], GRASS[0], GRASS[1], "#9ad858")


def _rock(size: Vec, seed: int, corners: int) -> Shape:
    return sunlit(stone(size, seed, corners, min(size) * 0.05), SANDSTONE[2])


def pebbles() -> None:
    stones = join(stone((s, s * 0.8, s * 0.5), k, 11, colours=colours).at(x, y) for k, (x, y, s, colours) in
                  enumerate(((-0.1, 0.05, 0.3, LIMESTONE), (0.2, -0.08, 0.19, SANDSTONE),
                             (-0.02, -0.22, 0.13, ("#9a92a8", "#d8d0d0")))))
    finish(stones, reach=0.08, strength=0.3)


def rock_small() -> None:
    finish(_rock((0.55, 0.46, 0.34), 3, 13) + _rock((0.36, 0.34, 0.2), 8, 11).at(-0.28, -0.12)
           + stone((0.2, 0.18, 0.11), 1).at(0.33, -0.2), reach=0.15)


def rock() -> None:
    stack, _ = strata(((0.8, 0.42), (0.72, 0.72), (0.6, 0.95)), 7, 11, STRATA[2:] + STRATA[1:2])
    finish(stack.scale(1, 0.88, 1).lumpy(0.07, 0.6, 2, 42) + _rock((0.6, 0.55, 0.38), 2, 11).at(0.72, -0.5)
           + stone((0.25, 0.22, 0.15), 4).at(-0.6, -0.72), solid_prism(0.7, 0.95), 0.25)


def boulder() -> None:
    stack, summit = strata(((1.5, 0.75), (1.55, 1.5), (1.3, 2.1)), 8, 6)
    finish(stack + turf(summit, 0.12) + _rock((1.1, 0.9, 0.7), 7, 12).at(1.3, -0.8)
           + stone((0.5, 0.4, 0.3), 2).at(-1.1, -1.35), solid_prism(1.45, 2.2), 0.5)


def rock_spire() -> None:
    stack, summit = strata(((1.4, 1.1), (1.15, 2.6), (0.9, 3.3), (0.72, 4.7), (0.9, 5.3), (1.1, 6.0)), 7, 2)
    finish(stack + turf(summit, 0.14) + _rock((1.1, 1.0, 0.8), 4, 12).at(-1.25, -0.7),
           solid_prism(1.15, 6.1), 0.5)


def blocks() -> None:
    rng = random.Random(8)
    stack = Shape()
    for x, y, z, turn in ((-0.56, -0.37, 0, 2), (0.55, -0.39, 0, -3), (-0.54, 0.38, 0, -1),
                          (0.57, 0.37, 0, 3), (-0.35, 0.34, 0.6, 0), (-0.38, -0.38, 0.6, 0)):
        block = box((1.06, 0.7, 0.6), 0.065, 2).lumpy(0.025, 0.5, rng.randrange(99)).paint(*SANDSTONE[1:])
        stack += varied(block, rng, 0.15).turn(z=turn).at(x, y, z + 0.3)
    chips = stone((0.3, 0.25, 0.16), 1).at(1.25, -0.55) + stone((0.2, 0.17, 0.1), 2).at(0.9, -0.92)
    finish(stack + chips, solid_box(2.2, 1.5, 0.6) + solid_box(1.08, 1.44, 0.6).at(-0.36, 0, 0.6), 0.3)


def crystal() -> None:
    cluster = Shape()
    for radius, height, tilt, turn in ((0.27, 1.5, 5, 0), (0.2, 1.0, 28, 10), (0.21, 1.1, 24, 150),
                                       (0.17, 0.75, 36, 250), (0.12, 0.55, 55, 310), (0.13, 0.6, 52, 195),
                                       (0.15, 0.8, 34, 85)):
        piece = shard(radius, height, 6).paint("#5630b0", "#9a62f0", "#ecd0ff")
        cluster += piece.turn(y=tilt).at(x=tilt * 0.006, z=0.08).turn(z=turn)
    bed = lathe([(0.68, 0), (0.55, 0.16), (0, 0.24)], 7, 30).lumpy(0.08, 0.3, crease=30).paint(*SLATE)
    chips = stone((0.34, 0.3, 0.22), 3, colours=SLATE).at(x=0.6).around(3).turn(z=-70)
    emit("body", (bed + chips).shade(0.3) + cluster)
    emit("collision", solid_prism(0.5, 1.2, 6))


MODELS: dict[str, Callable[[], None]] = {
    f"props/{make.__name__}": make
    for make in (pebbles, rock_small, rock, boulder, rock_spire, blocks, crystal)
}
