"""The symbols and signs that tell a player what drives what."""

import math
from collections.abc import Callable

from forms import decal, facing_front, glowing, rectangle, rounded, star
from palette import BRASS, CREAM, TEAL
from sculpt import Outline, Shape, circle, emit, extrude, join, lathe

PLATE_FRONT = -0.04
RELIEF = 0.035


def _arc(radius: float, start: float, stop: float, steps: int, x: float = 0, y: float = 0) -> Outline:
    angles = (math.radians(start + (stop - start) * k / steps) for k in range(steps + 1))
    return [(x + radius * math.cos(a), y + radius * math.sin(a)) for a in angles]


def _fitted(outline: Outline) -> Outline:
    """Centred, and 1 across its longer side."""
    xs, ys = zip(*outline)
    size = max(max(xs) - min(xs), max(ys) - min(ys))
    return [((x - (min(xs) + max(xs)) / 2) / size, (y - (min(ys) + max(ys)) / 2) / size) for x, y in outline]


def symbols() -> None:
    cross = [p for corners in zip(*(circle(math.hypot(x, y), 4, math.degrees(math.atan2(y, x)))
                                    for x, y in ((0.5, -0.18), (0.5, 0.18), (0.18, 0.18)))) for p in corners]
    crescent = [*_arc(0.5, 52, 308, 14), (0.36, -0.31), *_arc(0.3, 265, 95, 8, 0.17), (0.36, 0.31)]
    lobe = [(0.05, -0.46), *_arc(0.27, -42, 140, 7, 0.24, 0.18)]
    heart = [*lobe, (0, 0.32), *((-x, y) for x, y in reversed(lobe))]
    outlines = (circle(0.5, 24), rounded(circle(0.6, 3, 90), 0.14), rounded(circle(0.7, 4, 45), 0.13),
                rounded(star(0.58, 0.29, 5), 0.09), rounded(star(0.6, 0.6, 2), 0.1), rounded(cross, 0.06, 1),
                crescent, heart)
    for k, outline in enumerate(outlines):
        token = glowing(extrude(_fitted(outline), 0.12, 0.028))
        emit(f"s{k}", token.turn(y=-25) if outline is crescent else token)


def _pictograms() -> dict[str, list[Outline]]:
    bar = [rectangle(x - 0.04, -0.21, x + 0.04, 0.13) for x in (-0.075, 0.075)]
    gate = [(-0.28, -0.24), (-0.18, -0.24), (-0.18, 0.16), (0.18, 0.16), (0.18, -0.24), (0.28, -0.24),
            (0.28, 0.21), (0.12, 0.29), (-0.12, 0.29), (-0.28, 0.21)]
    slab = rounded(rectangle(-0.25, -0.27, 0.25, -0.14), 0.03, 1)
    up = [(-0.075, -0.09), (0.075, -0.09), (0.075, 0.1), (0.21, 0.1), (0, 0.35), (-0.21, 0.1), (-0.075, 0.1)]
    span = [(0.33, -0.19), (0.33, 0.05), (-0.33, 0.05), (-0.33, -0.19), *_arc(0.18, 170, 10, 6, 0, -0.22)]
    railing = [rectangle(x - 0.03, 0.05, x + 0.03, 0.14) for x in (-0.22, 0, 0.22)]
    ramp = [(-0.1, -0.15), (-0.04, -0.25), (0.33, -0.01), (0.27, 0.09)]
    chain = [[(px + x, py + z) for px, py in circle(0.033, 6)]
             for x, z in ((-0.02, 0.17), (0.07, 0.14), (0.16, 0.11))]
    turret = [(-0.28, -0.25), (-0.12, -0.25), (-0.12, 0.1), (-0.08, 0.13), (-0.08, 0.27), (-0.15, 0.27),
              (-0.15, 0.2), (-0.22, 0.2), (-0.22, 0.27), (-0.29, 0.27), (-0.29, 0.13)]
    turning = [*_arc(0.3, 20, -250, 14), (-0.132, 0.365), (0.11, 0.25), (-0.03, 0.075),
               *_arc(0.17, -250, 20, 12)]
    half = [(0.13, 0.035), (0.13, -0.07), (0.35, 0.09), (0.13, 0.25), (0.13, 0.145)]
    return {
        "ff": [gate, *bar],
        "el": [slab, up],
        "br": [span, rectangle(-0.28, 0.14, 0.28, 0.2), *railing],
        "db": [turret, ramp, *chain],
        "tt": [turning],
        "pf": [slab, half + [(-x, z) for x, z in reversed(half)]],
    }


def signs() -> None:
    rim = lathe([(0, -0.05), (0.47, -0.05), (0.5, -0.02), (0.5, 0.02), (0.475, 0.05), (0.45, 0.05),
                 (0.435, -PLATE_FRONT)], 24).paint("#e0b260", "#fbe2a0", axis=1)
    face = decal(circle(0.436, 24)).at(z=-PLATE_FRONT).paint(*CREAM, axis=1)
    emit("plate", facing_front(rim + face))
    for name, outlines in _pictograms().items():
        relief = join(extrude(outline, RELIEF, 0.008, back=False) for outline in outlines)
        emit(name, relief.at(y=PLATE_FRONT - RELIEF / 2).paint("#dddddd", "#ffffff").made_of("tint"))


def entrance() -> None:
    rim = lathe([(1.2, 0), (1.17, 0.03), (1.09, 0.03), (1.07, 0.012)], 36).paint(*BRASS)
    band = lathe([(1.07, 0.012), (0.8, 0.012)], 36).paint(*TEAL, axis=1)
    ring = lathe([(0.8, 0.012), (0.775, 0.026), (0.75, 0.012)], 36).paint(*BRASS[1:])
    dial: Shape = lathe([(0.75, 0.012), (0, 0.012)], 36) \
        .recolour(lambda p, _n, _c: CREAM[0] if p.xy.length > 0.1 else CREAM[1])
    marks = decal([(0, 0.82), (0.085, 0.935), (0, 1.05), (-0.085, 0.935)]).around(4)
    dot = decal(circle(0.045, 8)).at(y=0.935)
    marks += (dot.turn(z=30) + dot.turn(z=60)).around(4)
    hands = join(decal([(0.035, -0.14), (0.035, size - 0.25), (0.11, size - 0.25), (0, size),
                        (-0.11, size - 0.25), (-0.035, size - 0.25), (-0.035, -0.14)]).turn(z=angle)
                 for size, angle in ((0.68, 180), (0.5, 60)))
    hub = lathe([(0.13, 0.012), (0.11, 0.03), (0, 0.03)], 12).paint(*BRASS[:2])
    emit("body", rim + band + ring + dial + marks.at(z=0.024).paint(CREAM[1])
         + hands.at(z=0.024).paint(TEAL[0]) + hub)


MODELS: dict[str, Callable[[], None]] = {
    f"parts/{make.__name__}": make for make in (symbols, signs, entrance)
}
