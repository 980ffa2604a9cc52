"""Larger plants and dead wood, for shores, woods, fields and the quarry."""

import random
from collections.abc import Callable

from forms import decal, facing_front, finish, leaf, solid_prism, star, stud
from palette import CREAM, DARK_WOOD, FOLIAGE, GOLD, GRASS, MOSS, PALE_WOOD
from plants import blade
from sculpt import Shape, circle, emit, join, lathe, loft, mesh, mix, ramp, tube
from trees import BARK

PINK = ("#f07ab0", "#ffe6f2")


def reeds() -> None:
    rng = random.Random(5)
    blades = join(blade(rng.uniform(0.7, 1.25), 0.11, rng.uniform(0.15, 0.45)).paint("#2f8a55", *GRASS[1:])
                  .at(x=0.05 + 0.02 * k).turn(z=k * 137.5) for k in range(13))
    head = lathe([(0, 0), (0.05, 0.03), (0.05, 0.26), (0.01, 0.3), (0, 0.42)], 5, 180).paint(*DARK_WOOD)
    stems = join((tube([(0, 0, -0.05), (0, 0, height)], 0.016, 3, False).paint(*GRASS)
                  + head.at(z=height - 0.03)).turn(y=4 + 2 * k).at(x=0.1).turn(z=k * 100)
                 for k, height in enumerate((1.3, 1.1, 1.2, 0.9)))
    emit("body", (blades.bend_normals(lambda _p: (0, 0, 1), 0.78) + stems).made_of("leaf"))


def lilypad() -> None:
    """Floats with the water line at the origin."""
    def pad(radius: float) -> Shape:
        edge = [(0.15, 0.0), *circle(1, 14, 13)]
        rings = [[(x * r, y * r, z) for x, y in edge] for r, z in ((0.97, -0.03), (1, 0.06), (0.88, 0.05))]
        disc = loft([*rings, [(0, 0, 0.05)]], False, 180)
        return disc.recolour(lambda p, _n, _c: ramp(FOLIAGE, 0.95 - 0.55 * p.xy.length)).scale(radius)
    petals = leaf(0.22, 0.13).turn(y=-22).around(6) + leaf(0.18, 0.11).turn(y=-55).around(3).turn(z=30)
    bloom = petals.paint(*PINK) + stud(0.05).at(z=0.06).paint(GOLD[1])
    emit("body", pad(0.5).turn(z=-50) + pad(0.3).turn(z=140).at(0.7, 0.4) + bloom.at(-0.1, 0.08, 0.03))


def _grain(radius: float) -> Shape:
    """A sawn end that looks up."""
    return join(decal(circle(radius * r, 10, 90)).at(z=0.004 * k).paint(colour) for k, (r, colour) in
                enumerate(((1, "#f6d595"), (0.74, PALE_WOOD[0]), (0.64, PALE_WOOD[1]), (0.38, PALE_WOOD[0]),
                           (0.28, "#f6d595"))))


def _toadstool(size: float) -> Shape:
    return (lathe([(0, 0.6), (0.5, 0.58), (0.36, 0.88), (0, 1)], 7, 80).paint("#e8803a", "#ffc46a")
            + lathe([(0.2, 0), (0.13, 0.65)], 4, 180).paint(*CREAM)).scale(size)


def _bark(shape: Shape) -> Shape:
    """Streaks a ten-sided trunk along its length."""
    dark = {tuple(p) for k, p in enumerate(shape.points) if k % 10 in (0, 3, 5, 8)}
    return shape.recolour(lambda p, _n, _c: mix(BARK[0], BARK[1], 0.15 if tuple(p) in dark else 1))


def _sprig() -> Shape:
    return tube([(0, 0, 0), (0.02, 0, 0.25)], 0.018, 3, False).paint(*GRASS[:2]) \
        + leaf(0.22, 0.14).turn(y=-25).around(2).at(0.02, 0, 0.24).paint(*GRASS)


def stump() -> None:
    rings = [[(x, y, z) for x, y in outline] for outline, z in (
        (star(0.6, 0.54, 5), -0.03), (star(0.52, 0.47, 5), 0.16), (circle(0.46, 10, 90), 0.34),
        (circle(0.45, 10, 90), 0.55), (circle(0.4, 10, 90), 0.6))]
    root = tube([(0, 0.3, 0.28), (0, 0.58, 0.08), (0.04, 0.82, 0.01), (0.06, 0.92, -0.03)],
                (0.17, 0.16, 0.1, 0), 6, False).paint(*BARK[:2])
    wood = _bark(loft(rings, False, 180)) + root.around(5)
    wood = wood.recolour(lambda p, _n, c: mix(c, MOSS[0], 0.5 - p.z * 5))
    finish(wood + _toadstool(0.28).at(0.12, -0.62) + _toadstool(0.18).at(-0.1, -0.66)
           + _sprig().turn(y=25).at(0.42, 0.1, 0.45), solid_prism(0.5, 0.6), 0.2, 0.4, _grain(0.4).at(z=0.6))


def log() -> None:
    profile = ((0.31, -1.2), (0.37, -1.15), (0.35, -0.5), (0.37, 0.1), (0.34, 0.6), (0.35, 1.15), (0.3, 1.2))
    trunk = _bark(lathe(profile, 10, 180).turn(z=90))
    ends = _grain(0.3).at(z=1.2) + _grain(0.31).at(z=1.2).turn(y=180)
    lying = (trunk + ends).turn(y=90).at(z=0.32)
    moss = lathe([(1, -0.2), (0.8, -0.03), (0.4, 0.04), (0, 0.05)], 9, 180) \
        .warp(lambda p: (p.x * 0.6, p.y * 0.34, p.z * 0.3 - p.y ** 2 * 0.17 + 0.03), 180).paint(*MOSS)
    snag = tube([(0.5, 0, 0.5), (0.68, -0.1, 0.82), (0.72, -0.12, 0.9)], (0.13, 0.09, 0.07), 6).paint(*BARK) \
        .paint_faces(lambda _c, n: bool(n.z > 0.8), PALE_WOOD[1])
    finish(lying + moss.at(-0.35, 0, 0.69) + snag + _toadstool(0.25).at(-0.7, -0.42)
           + _sprig().at(-0.4, 0, 0.7), solid_prism(0.37, 2.4).turn(z=22.5).at(z=-1.2).turn(y=90).at(z=0.32),
           0.2, 0.4)


def cactus() -> None:
    def ribbed(shape: Shape) -> Shape:
        grooves = {tuple(p) for p in shape.points[::2]}
        return shape.recolour(lambda p, _n, _c: ramp(("#1f7560", "#44ac6c", "#a4e07c"),
                                                     p.z / 4.5 + (0 if tuple(p) in grooves else 0.45)))
    levels = ((0.24, 0), (0.31, 0.6), (0.32, 1.6), (0.26, 1.92), (0.13, 2.08))
    trunk = loft([*([(x, y, z) for x, y in star(r, r * 0.84, 7)] for r, z in levels), [(0, 0, 2.11)]],
                 False, 180)
    elbow = [(0.15, 0, 0), (0.48, 0, 0.02), (0.66, 0, 0.2), (0.68, 0, 0.58), (0.68, 0, 0.72), (0.68, 0, 0.77)]
    arm = tube(elbow, (0.13, 0.16, 0.18, 0.18, 0.12, 0), 8, False)
    arms = ribbed(arm.at(z=0.95)) + ribbed(arm.scale(0.9).turn(z=170).at(z=0.65))
    spines = join(lathe([(0.018, 0), (0, 0.12)], 3).turn(y=75).at(x=0.29, z=0.4 + k * 0.075)
                  .turn(z=90 + k * 3 * 360 / 7) for k in range(19)).paint(CREAM[1])
    bloom = leaf(0.19, 0.13).turn(y=-30).around(5).paint(*PINK) + stud(0.05).at(z=0.04).paint(GOLD[1])
    finish(ribbed(trunk) + arms + spines + bloom.turn(x=20).at(y=-0.05, z=2.1), solid_prism(0.33, 2.1, 6),
           0.2, 0.3)


def sunflower() -> None:
    stem = tube([(0, 0, -0.03), (0.03, 0.04, 0.7), (0, 0.04, 1.25), (0, -0.06, 1.45)], 0.03, 4, False)
    leaves = join(leaf(0.42 - 0.04 * k, 0.27).turn(y=-15).at(z=0.35 + 0.22 * k).turn(z=k * 165 - 20)
                  for k in range(4)).at(y=0.03)
    petal = mesh([(0.1, 0, 0), (0.23, -0.065, 0.02), (0.37, 0, 0), (0.23, 0.065, 0.02)], [range(4)], 180)
    petal = petal.two_sided().paint("#ff9f1a", "#ffd52e", "#ffee70", axis=0)
    heart = lathe([(0.17, 0), (0.13, 0.055), (0, 0.07)], 10, 180).paint(DARK_WOOD[0], "#b8742e")
    calyx = lathe([(0, -0.09), (0.18, -0.01)], 8, 180).paint(*GRASS[:2])
    head = facing_front(petal.around(9) + petal.turn(z=20).around(9).at(z=-0.015) + heart + calyx)
    plant = (stem + leaves).paint(*FOLIAGE[:2], GRASS[1]) + head.turn(x=-20).at(y=-0.12, z=1.47)
    emit("body", plant.bend_normals(lambda _p: (0, 0, 1), 0.4).made_of("leaf"))


MODELS: dict[str, Callable[[], None]] = {
    f"props/{make.__name__}": make for make in (reeds, lilypad, stump, log, cactus, sunflower)
}
