"""Clouds and far land. None of it is solid."""

import random
from collections.abc import Callable, Sequence

from forms import Ball, merged_balls
from palette import FOLIAGE, GRASS, WOOD
from rocks import strata, turf
from sculpt import Shape, Vec, ball, blob, emit, join, lathe, ramp

CLOUD = ("#cdd2f5", "#f6f2fb", "#ffffff", "#fffdf4")


def _cloud(balls: Sequence[Ball]) -> None:
    def puff(b: Ball) -> Shape:
        return ball(b[3], 12, 7).turn(x=90) if b[3] > 2.1 else blob(b[3]).bend_normals(lambda p: p, 1)
    mass = merged_balls(balls, puff)
    # Squashed from below, as a fair-weather cloud is.
    flat = Shape(tuple(p.lerp((p.x, p.y, 0), 0.65) if p.z < 0 else p for p in mass.points), mass.faces)
    flat = flat.at(z=-min(p.z for p in flat.points))
    emit("body", flat.paint(*CLOUD).bend_normals(lambda _p: (0, 0, 1), 0.35))


def _far_trees(spots: Sequence[Vec], seed: int) -> Shape:
    rng = random.Random(seed)
    trunk = lathe([(0.28, -0.6), (0.2, 1.2)], 4, 180).paint(*WOOD)
    broadleaf = ball(1.2, 7, 4).at(z=1.9).paint(*FOLIAGE)
    conifer = join(lathe([(0, z + 0.1), (r, z), (0, z + 1.9)], 6).paint("#1f7555", "#5fbf68")
                   for r, z in ((1.2, 0.7), (0.85, 1.8)))
    return join((trunk + (conifer if k % 2 else broadleaf)).scale(rng.uniform(0.8, 1.25)).at(*spot)
                for k, spot in enumerate(spots))


def _butte(layers: Sequence[tuple[float, float]], sides: int, seed: int) -> Shape:
    stack, summit = strata(layers, sides, seed)
    return stack + turf(summit, 0.8)


def mesa_a() -> None:
    land = _butte(((10, 5), (9, 11), (8.2, 14), (7.6, 21), (8.1, 24), (8.6, 29)), 11, 1)
    land += _butte(((4.4, 6), (3.8, 10), (4.1, 13)), 7, 2).at(8, -4)
    trees = _far_trees([(-3.5, -2, 29.4), (-1, 2, 29.5), (3.5, 1, 29.4), (1.5, -3.5, 29.4),
                        (8.8, -4.8, 13.5)], 1)
    emit("body", land.shade(2.5, 0.55, ground=False) + trees)


def mesa_b() -> None:
    land = _butte(((7, 7), (5.8, 12), (5, 19), (4.4, 22), (5, 26), (5.7, 30)), 9, 4).at(x=-4)
    land += _butte(((6.2, 4), (5.4, 11), (4.7, 15), (5.3, 19)), 9, 5).at(5, -1.5)
    trees = _far_trees([(-5.5, 0, 30.5), (-2.5, 1, 30.5), (6.5, -2.5, 19.4), (4.5, 0, 19.5)], 2)
    emit("body", land.shade(2.5, 0.55, ground=False) + trees)


def hill() -> None:
    def dome(radius: float, height: float) -> Shape:
        profile = ((1, 0), (0.86, 0.2), (0.72, 0.5), (0.56, 0.75), (0.38, 0.9), (0.2, 0.975), (0, 1))
        return lathe([(r * radius, z * height) for r, z in profile], 16, 180)
    land = dome(16, 12).at(-4, 2) + dome(12, 7.5).at(8, -2) + dome(9, 4).at(-5, -9)
    land = land.recolour(lambda p, n, _c: ramp((*GRASS[:2], "#a8dd60"), p.z / 20 + n.z * 0.4))
    trees = _far_trees([(-5, 2, 11.8), (-2, 3, 11.6), (-8, 0, 11.2), (9, -2, 7.3), (11.5, -3, 6.8),
                        (-5, -10, 3.9), (-7.5, -9.5, 3.7)], 3)
    emit("body", land + trees)


MODELS: dict[str, Callable[[], None]] = {
    "props/cloud_a": lambda: _cloud([(0, 0, 1.2, 2.5), (-2.5, 0.1, 0.5, 1.8), (2.4, -0.2, 0.6, 1.9),
                                     (-4.1, 0, 0.2, 1.05), (4.1, 0.1, 0.2, 1.1)]),
    "props/cloud_b": lambda: _cloud([(-1.4, 0, 1.0, 2.3), (1.4, 0.4, 0.7, 1.9), (3.6, 0, 0.25, 1.3),
                                     (-3.7, -0.2, 0.3, 1.35), (0.2, -0.9, 0.25, 1.3)]),
    "props/cloud_c": lambda: _cloud([(0.7, 0.2, 2.2, 2.2), (-1.5, -0.4, 0.7, 2.0), (2.9, 0, 0.6, 1.9),
                                     (-3.7, 0, 0.3, 1.3), (0.7, -0.9, 0.4, 1.8)]),
    **{f"props/{make.__name__}": make for make in (mesa_a, mesa_b, hill)},
}
