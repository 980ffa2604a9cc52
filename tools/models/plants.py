"""Small plants, cheap enough to scatter by the hundred."""

import math
import random
from collections.abc import Callable

from forms import leaf, stone, stud, varied
from palette import CREAM, GRASS, SOIL
from sculpt import Shape, circle, emit, join, lathe, mesh, ramp, tube


def _emit_plant(shape: Shape) -> None:
    # Normals that look up take the same light as the lawn, so that thin blades do not flicker.
    emit("body", shape.bend_normals(lambda _p: (0, 0, 1), 0.78).made_of("leaf"))


def blade(height: float, width: float, lean: float) -> Shape:
    """A round-shouldered blade that arches towards +X, in 8 triangles."""
    w = width / 2
    points = [(0, 0, -0.02), (lean * 0.35, w, height * 0.58), (lean * 0.35, -w, height * 0.58),
              (lean * 0.75, w * 0.7, height * 0.89), (lean * 0.75, -w * 0.7, height * 0.89),
              (lean, 0, height)]
    return mesh(points, [(0, 1, 2), (2, 1, 3, 4), (4, 3, 5)], 180).two_sided()


def _tuft(height: float, width: float, seed: int) -> None:
    rng = random.Random(seed)
    blades = Shape()
    for k in range(7):
        out = k / 6
        grass = blade(height * (1 - 0.45 * out), width, height * (0.2 + 0.35 * out)).paint(*GRASS)
        blades += varied(grass, rng, 0.05).at(x=0.02 + 0.07 * out).turn(z=k * 137.5)
    _emit_plant(blades)


def _flower(height: float, petals: int, cup: float, inner: str, outer: str, heart: str) -> None:
    reach = 0.15
    tips = circle(reach, petals, -150 / petals), circle(reach, petals, 150 / petals)
    head = join(mesh([(0, 0, 0), (*a, cup), (*b, cup)], [(0, 1, 2)]) for a, b in zip(*tips))
    rounded_tips = join(mesh([(*a, cup), (*c, cup * 0.9), (*b, cup)], [(0, 1, 2)])
                        for a, b, c in zip(*tips, circle(reach * 1.25, petals)))
    head = (head + rounded_tips).two_sided() \
        .recolour(lambda p, _n, _c: ramp((inner, outer), p.xy.length / reach))
    head += lathe([(0.052, cup * 0.3), (0, cup * 0.3 + 0.04)], 6, 180).paint(heart)
    stem = tube([(0, 0, -0.02), (0.02, 0.01, height * 0.6), (0, -0.02, height)], [0.02, 0.018, 0], 3, False)
    leaves = blade(height * 0.55, 0.11, 0.2).turn(z=20) + blade(height * 0.42, 0.1, 0.17).turn(z=190)
    _emit_plant((stem + leaves).paint(*GRASS[:2]) + head.turn(x=22).at(y=-0.02, z=height - 0.01))


def fern() -> None:
    def frond(length: float, rise: float) -> Shape:
        def spine(t: float, side: float = 0) -> tuple[float, float, float]:
            return length * t, side * length, rise * math.sin(t * 1.75) - abs(side) * 0.15
        steps = ((0, 0.4, 0.26), (0.16, 0.6, 0.3), (0.36, 0.77, 0.26), (0.56, 0.91, 0.19))
        points = [p for tip, base, w in steps for p in (spine(tip), spine(base, -w), spine(base, w))]
        points += [spine(0.84, -0.12), spine(1.12), spine(0.84, 0.12)]
        sheet = mesh(points, [(k, k + 1, k + 2) for k in range(0, 15, 3)], 180)
        return sheet.paint("#23804f", "#45b055", "#9ade62", axis=0).two_sided()
    _emit_plant(frond(0.62, 0.4).around(3) + frond(0.52, 0.62).around(3).turn(z=60))


def mushrooms() -> None:
    def toadstool(size: float, sides: int) -> Shape:
        cap = lathe([(0.5, 0.6), (0.36, 0.88), (0, 1)], sides, 180).paint("#e8803a", "#ffc46a")
        stalk = lathe([(0.2, 0), (0.12, 0.72)], 3, 180).paint(*CREAM)
        return (cap + stalk).scale(size)
    spots = join(stud(0.03, 3).scale(1, 1, 0.4).turn(y=tilt).at(x=r, z=z).turn(z=turn)
                 for r, z, tilt, turn in ((0.143, 0.258, 60, -67), (0.075, 0.32, 20, -157),
                                          (0.075, 0.32, 20, 22)))
    emit("body", (toadstool(0.34, 8) + spots.paint(CREAM[1])).turn(y=-7).at(x=-0.07)
         + toadstool(0.2, 5).turn(y=16).at(0.14, -0.06))


def plantspot() -> None:
    rng = random.Random(2)
    bed = lathe([(0.9, 0), (0.8, 0.06), (0.66, 0.065), (0.55, 0.025), (0.42, 0.05), (0.28, 0.055),
                 (0.12, 0.012), (0, 0.012)], 14).paint(SOIL[0], SOIL[0], SOIL[1])
    kerb = join(varied(stone((0.2, 0.3, 0.1), k, 11, colours=CREAM), rng).at(x=0.79).turn(z=k * 30)
                for k in range(12))
    shoots = (leaf(0.16, 0.09).turn(y=-35).around(2)).at(0.4, 0.42, 0.06).around(3).paint(*GRASS)
    emit("body", bed + kerb + shoots)


MODELS: dict[str, Callable[[], None]] = {
    "props/tuft": lambda: _tuft(0.34, 0.13, 1),
    "props/tuft_tall": lambda: _tuft(0.7, 0.17, 2),
    "props/flower_white": lambda: _flower(0.42, 7, 0.035, "#f2e6d8", "#ffffff", "#ffc21f"),
    "props/flower_yellow": lambda: _flower(0.34, 5, 0.06, "#ffa81f", "#ffe74a", "#d9701c"),
    "props/flower_violet": lambda: _flower(0.5, 6, 0.09, "#7a45d8", "#c9a0ff", "#fff0a0"),
    "props/fern": fern,
    "props/mushrooms": mushrooms,
    "parts/plantspot": plantspot,
}
