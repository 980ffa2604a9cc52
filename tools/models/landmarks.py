"""The large buildings that a player steers by."""

import random
from collections.abc import Callable

from forms import (arched, clock_face, cog, decal, facing_front, finish, hourglass_emblem, pennant,
                   rectangle, roof, shard, solid_box, solid_prism, stud, varied)
from palette import BRASS, CREAM, DARK_WOOD, GOLD, LIMESTONE, NIGHT, SANDSTONE, TEAL, VIOLET, WOOD
from rocks import strata
from sculpt import Shape, blob, box, circle, emit, extrude, hull, join, lathe, tube

WINDOW_LIGHT = ("#ffb640", "#fff0a8")


def arch() -> None:
    rng = random.Random(6)
    pillar = box((1.4, 1.5, 0.55), 0.09).at(z=0.26).paint(*SANDSTONE[:2])
    for k in range(3):
        block = box((1.12 + 0.08 * (k % 2), 1.2 + 0.08 * (k % 2), 0.8), 0.09).paint(*LIMESTONE)
        pillar += varied(block, rng).turn(z=rng.uniform(-3, 3)).at(z=0.93 + 0.8 * k)
    pillar += box((1.4, 1.45, 0.32), 0.08).at(z=3.08).paint(*TEAL)
    pillar += (hourglass_emblem(0.5, 0.08).at(y=-0.66, z=1.73).paint(*BRASS)).mirrored(1)
    span = Shape()
    for k in range(4):
        ends = [circle(1, 1, angle)[0] for angle in (k * 20.5, (k + 1) * 20.5)]
        outer = 0.12 * (k % 2)
        wedge = hull([(x * rx, y, 3.22 + z * rz) for x, z in ends for y in (-0.58, 0.58)
                      for rx, rz in ((2.1, 1.25), (3.2 + outer, 2.3 + outer))], 0.08)
        span += varied(wedge.paint(*LIMESTONE), rng)
    keystone = hull([(x * w, y, z) for x in (-1, 1) for y in (-0.68, 0.68)
                     for w, z in ((0.4, 4.25), (0.7, 6.0))], 0.1).paint(*SANDSTONE)
    clocks = clock_face(16).scale(0.82).at(y=-0.68, z=5.1).around(2)
    finish((pillar.at(x=2.7) + span).mirrored() + keystone,
           solid_box(1.3, 1.35, 4).at(x=2.65).mirrored(), 0.4, 0.55, clocks)


def tower() -> None:
    rng = random.Random(7)
    sides = 16
    steps = lathe([(3.7, 0), (3.7, 0.22), (3.6, 0.3), (3.05, 0.3), (2.9, 1.3), (2.7, 1.45)], sides, 40)
    shaft = lathe([(2.72, 1.4), (2.58, 3), (2.42, 5.2), (2.35, 7.4)], sides).paint(*LIMESTONE)
    belt = lathe([(2.45, 4.3), (2.62, 4.4), (2.62, 4.65), (2.42, 4.75)], sides, 40).paint(*TEAL)
    corbel = lathe([(2.33, 7.0), (3.0, 7.7), (3.05, 8.0), (2.75, 8.1)], sides, 40).paint(*SANDSTONE)
    drum = lathe([(2.75, 8.0), (2.75, 10), (2.75, 12)], sides).paint(*CREAM)
    brick = extrude(rectangle(-0.36, -0.18, 0.36, 0.18), 0.2, 0.06, back=False).paint(*SANDSTONE[1:])
    bricks = join(varied(brick, rng).at(y=-radius, z=z).turn(z=k * 137.5 + 50) for k in range(16)
                  for z in [1.9 + k * 0.27 + (0.75 if k > 7 else 0)] for radius in [2.76 - z * 0.066]
                  if z > 3.9 or 35 < (k * 137.5 + 50) % 360 < 325)
    door = extrude(arched(2.3, 3.2), 0.9, 0.1, back=False).paint(*SANDSTONE)
    door += extrude(arched(1.6, 2.8), 0.1, back=False).at(y=-0.46).paint(DARK_WOOD[0], WOOD[1])
    door += join(facing_front(decal(rectangle(x - 0.02, 0, x + 0.02, 2.65))) for x in (-0.4, 0, 0.4)) \
        .at(y=-0.52).paint(DARK_WOOD[0])
    door += hourglass_emblem(0.8, 0.08).at(y=-0.56, z=1.6).paint(*GOLD)
    window = extrude(arched(0.95, 1.45), 0.3, 0.07, back=False).paint(*SANDSTONE) \
        + facing_front(decal(arched(0.55, 1.05))).at(y=-0.17, z=0.18).paint(*WINDOW_LIGHT).made_of("lamp")
    housing = facing_front(lathe([(2.05, -1), (2.05, 0.05), (1.85, 0.15)], 20)).paint(*TEAL)
    clock = (housing + clock_face(20).scale(1.9).at(y=-0.1)).at(y=-2.85, z=9.7)
    wheel = extrude(cog(1.15, 8), 0.3, back=False).paint(*BRASS) \
        + facing_front(stud(0.42, 8)).at(y=-0.15).paint(*TEAL)
    finial = blob(0.3, 1).at(z=15.5).paint(*GOLD) + tube([(0, 0, 15.5), (0, 0, 16.6)], 0.06, 4).paint(*BRASS)
    body = steps.paint(*SANDSTONE) + shaft + belt + corbel + drum + bricks + door.at(y=-2.7, z=0.3)
    body += window.at(y=-2.35, z=5.2).around(4)
    body += wheel.at(y=-2.8, z=9.8).turn(z=90).around(2) + roof(3.5, 3.7, sides, 3, TEAL).at(z=11.9)
    finish(body + finial + pennant(1.5, 0.65).at(z=16.2).paint(GOLD[1]),
           solid_prism(3.1, 12, 10), 0.8, 0.5, clock.around(2))


def _spire(radius: float, height: float) -> Shape:
    """A three-sided tower with a flat side to the front."""
    wall = lathe([(radius * 1.2, 0), (radius * 0.9, height * 0.8), (radius * 1.25, height * 0.88),
                  (radius * 1.25, height)], 3, 1).paint("#2c2448", "#55468a", "#7563b0")
    hat = lathe([(0, 0), (radius * 1.65, 0), (radius * 0.75, radius * 1.0), (0, radius * 3.0)], 3, 1)
    pane = facing_front(decal(circle(radius * 0.26, 3, 90))).scale(1, 1, 1.5).paint("#ff9ae8", "#ffe2a0")
    panes = join(pane.at(y=-radius * (0.63 - 0.1875 * t), z=height * t) for t in (0.42, 0.66)).made_of("lamp")
    horns = shard(radius * 0.16, radius * 0.9, 3).turn(y=20).at(x=radius * 1.4, z=height).around(3)
    return (wall + hat.at(z=height).paint(*VIOLET) + horns.paint(*NIGHT)).turn(z=90) + panes.around(3)


def castle() -> None:
    beds = (("#5a5080", "#8272a4"), ("#6d6094", "#a08dba"), ("#62558a", "#9280b0"))
    crag, _ = strata(((16, 3.5), (13.5, 7), (12.8, 9.5), (15, 12)), 11, 3, beds)
    fangs = join(lathe([(4.2, -0.5), (2.6, 4), (0, 9 + 2 * (k % 3))], 3, 1)
                 .turn(y=7).at(x=14).turn(z=k * 51 - 60)
                 for k in range(7)).paint(*beds[1])
    rampart = lathe([(12.5, 0), (11.5, 4), (12.3, 4.4), (12.3, 5), (0, 5)], 3, 1).turn(z=90).paint(*NIGHT)
    merlons = join(extrude([(x - 0.9, 5), (x + 0.9, 5), (x, 6.6)], 0.7) for x in (-6, -4, -2, 0, 2, 4, 6))
    gate = extrude([(-3.2, 0), (3.2, 0), (0, 5.4)], 1.4, 0.2, back=False).paint(*VIOLET)
    gate += facing_front(decal([(-1.9, 0), (1.9, 0), (0, 3.5)])).at(y=-0.75).paint("#ffb0e0", "#c050e0") \
        .made_of("lamp")
    keep = _spire(4.4, 15.5) + (_spire(2.2, 13).at(4.6, -1.5) + _spire(1.9, 11).at(-4.6, -1.8))
    keep += _spire(2.5, 8).at(y=10).around(3)
    flag = tube([(0, 0, 27.5), (0, 0, 30.5)], 0.14, 3).paint(NIGHT[0]) \
        + pennant(4, 1.8).at(z=29.5).paint(VIOLET[1])
    fort = rampart + merlons.at(y=-5.8).around(3).paint(*VIOLET) + gate.at(y=-6.2) + keep + flag
    emit("body", (crag + fangs).shade(3, 0.5, ground=False) + fort.at(z=11.9))


MODELS: dict[str, Callable[[], None]] = {f"props/{make.__name__}": make for make in (arch, tower, castle)}
