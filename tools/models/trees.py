"""Trees and bushes."""

import math
import random
from collections.abc import Callable, Sequence

from mathutils import Vector

from forms import Ball, finish, leaf, merged_balls, solid_prism, star
from palette import FOLIAGE, GOLD
from sculpt import Shape, Vec, blob, circle, join, lathe, loft, mesh, mix, ramp, tube

BARK = ("#6e4530", "#a86f42", "#8a5a38")


def _surface(balls: Sequence[Ball], count: int, seed: int, lowest: float = -0.35) -> list[tuple[Vec, Vec]]:
    """Well-spaced points on the outside of a cluster of balls, each with its normal."""
    rng = random.Random(seed)
    spots = []
    for _ in range(count * 14):
        own = rng.choice(balls)
        normal = Vector([rng.gauss(0, 1) for _ in range(3)]).normalized()
        point = Vector(own[:3]) + normal * own[3] * 0.95
        if normal.z > lowest and point.z > 0.2 and all(
                (point - Vector(b[:3])).length > b[3] for b in balls if b is not own):
            spots.append((point, normal))
    chosen = spots[:1]
    while len(chosen) < count:
        chosen.append(max(spots, key=lambda s: float(min((s[0] - c[0]).length for c in chosen))))
    return chosen


def _canopy(balls: Sequence[Ball], colours: Sequence[str], sprigs: int, size: float, seed: int) -> Shape:
    low, high = max(min(b[2] - b[3] for b in balls), 0), max(b[2] + b[3] for b in balls)
    mass = merged_balls(balls, lambda b: blob(b[3]).turn(z=b[0] * 200).bend_normals(lambda p: p, 1))
    mass = mass.keep(lambda c, _n: bool(c.z > -0.05))

    def tone(point: Vec, normal: Vec, lift: float = 0) -> tuple[float, float, float]:
        return ramp(colours, 0.6 * (point.z - low) / (high - low) + 0.2 * (normal.z + 1) + lift)

    def sprig(point: Vec, normal: Vec) -> Shape:
        down = (Vector((0.05, 0, -1)) + normal * normal.z).normalized()
        along, across = (down + normal * 0.36).normalized() * size, normal.cross(down).normalized() * size
        root = point - along * 0.3 + normal * size * 0.08
        outline = ((0, 0), (0.5, -0.45), (1.0, -0.25), (1.12, 0.1), (0.62, 0.45))
        card = mesh([root + along * u + across * v for u, v in outline], [range(5)]).two_sided()
        return card.bend_normals(lambda _p: normal, 1).recolour(
            lambda p, _n, _c: tone(point, normal, 0.2 * (p - root).length / size))
    centre = Vector((0, 0, low + (high - low) * 0.3))
    crown = mass.recolour(lambda p, n, _c: tone(p, n)).shade((high - low) * 0.25, 0.6)
    crown += join(sprig(*spot) for spot in _surface(balls, sprigs, seed))
    return crown.bend_normals(lambda p: p - centre, 0.35).made_of("leaf")


def _trunk(radius: float, height: float, bend: float) -> Shape:
    roots = [(x, y, -0.05) for x, y in star(radius * 2.1, radius * 1.25, 5)]
    rings = [[(x + bend * sway, y, z) for x, y in circle(radius * r, 10, 90)]
             for r, z, sway in ((1.15, radius, 0), (0.9, height * 0.45, 1), (0.85, height, -0.3))]
    return loft([roots, *rings], False, 180).paint(*BARK)


def _finish(wood: Shape, crown: Shape, radius: float, height: float) -> None:
    finish(wood + crown, solid_prism(radius, height, 6), strength=0)


def tree_round() -> None:
    balls = [(0, 0, 3.85, 1.3), (-1.2, -0.3, 3.05, 1.05), (1.25, -0.1, 3.2, 1.05), (0.15, -1.1, 2.95, 0.95),
             (0.55, 1.1, 3.05, 1.0), (-0.75, 0.95, 3.3, 0.95), (0.5, -0.3, 4.55, 0.75)]
    boughs = join(tube([(0.05, 0, 1.3), (x * 0.55, y * 0.55, 1.85), (x, y, 2.6)], [0.2, 0.15, 0.11], 5, False)
                  for x, y in ((-1.1, -0.3), (1.1, 0.3)))
    _finish(_trunk(0.33, 2.9, 0.1) + boughs.paint(*BARK[1:]), _canopy(balls, FOLIAGE, 60, 0.6, 1), 0.38, 2.6)


def tree_tall() -> None:
    balls = [(0, 0, 4.2, 1.15), (-0.6, -0.35, 3.1, 0.95), (0.65, -0.2, 3.35, 0.9), (0, 0.65, 3.2, 0.9),
             (0.2, 0, 5.35, 0.92), (-0.55, 0.1, 4.85, 0.72), (0, 0, 6.25, 0.62)]
    crown = _canopy(balls, ("#3c8a48", "#8fc63f", "#ecec6a"), 66, 0.52, 2)
    _finish(_trunk(0.25, 3.0, -0.12), crown, 0.3, 2.8)


def pine() -> None:
    rng = random.Random(4)
    crown = Shape()
    for k in range(5):
        radius, z, boughs = 1.85 - 0.3 * k, 1.2 + 0.92 * k, 10 - k
        hem = [(x, y, rng.uniform(-0.07, 0.07) + (0.2 if i % 2 else 0))
               for i, (x, y) in enumerate(star(radius, radius * 0.8, boughs))]
        waist = [(x, y, 0.62 if i % 2 else 0.66) for i, (x, y) in
                 enumerate(star(radius * 0.62, radius * 0.56, boughs))]
        light = mix("#4fb765", "#9adb6c", k / 4)
        tier = loft([[(0, 0, 0.5)], hem, waist, [(0, 0, 1.7)]], False, 85)
        tier = tier.recolour(lambda p, n, _c: "#17564e" if n.z < -0.2 else
                             ramp((light, "#2b8f5c", "#17564e" if k < 4 else light), p.z / 1.5))
        crown += tier.turn(rng.uniform(-4, 4), rng.uniform(-4, 4), k * 50).at(z=z)
    _finish(_trunk(0.27, 1.9, 0.03), crown.made_of("leaf"), 0.33, 3.0)


def _bush(balls: Sequence[Ball], colours: Sequence[str], fruit: Shape, count: int) -> Shape:
    crop = join(fruit.aim(normal).at(*point) for point, normal in _surface(balls, count, 9, 0.2)[:count])
    return _canopy(balls, colours, 28, 0.25, count) + crop.made_of("leaf")


def bush() -> None:
    balls = [(0, 0.05, 0.42, 0.56), (-0.52, -0.1, 0.24, 0.4), (0.52, -0.05, 0.27, 0.42),
             (0.05, -0.42, 0.17, 0.33)]
    finish(_bush(balls, FOLIAGE, Shape(), 0), strength=0)


def bush_berry() -> None:
    balls = [(-0.12, 0, 0.45, 0.55), (0.42, 0.1, 0.28, 0.43), (-0.45, -0.3, 0.18, 0.33)]
    berry = lathe([(0.05, -0.02), (0.072, 0.04), (0.045, 0.095), (0, 0.11)], 5, 180) \
        .paint("#4a3fc0", "#a59aff")
    finish(_bush(balls, ("#1d6b55", "#3aa05a", "#8fd66a"), berry, 12), strength=0)


def seedbush() -> None:
    """A nest of leaves: the game puts the seed above its middle."""
    balls = [(x, y, 0.2, 0.34) for x, y in circle(0.33, 4, 45)]
    blossom = loft([[(0, 0, -0.05)], [(x, y, 0.085) for x, y in star(0.11, 0.065, 5)], [(0, 0, 0.065)]]) \
        .recolour(lambda p, _n, _c: mix(GOLD[1], "#fffbe8", p.xy.length / 0.065))
    petals = join(leaf(0.42, 0.24).turn(y=-25 - 8 * math.cos(k * math.pi)).at(x=0.06, z=0.47).turn(z=60 * k)
                  for k in range(6)).paint(*GOLD).made_of("leaf")
    finish(_bush(balls, ("#1c7a62", "#3fbf7a", "#b4f08a"), blossom, 6) + petals, strength=0)


MODELS: dict[str, Callable[[], None]] = {
    "parts/seedbush": seedbush,
    **{f"props/{make.__name__}": make for make in (tree_round, tree_tall, pine, bush, bush_berry)},
}
