"""The working parts of puzzles."""

import math
import random
from collections.abc import Callable

from forms import (beam, chamfered, cog, decal, facing_front, glowing, hourglass_emblem, rectangle,
                   square_lathe, star, stud, varied)
from palette import BRASS, CREAM, DARK_WOOD, GOLD, IRON, NIGHT, PALE_WOOD, SLATE, STEEL, TEAL, VIOLET, WOOD
from sculpt import (Shape, ball, box, circle, cylinder, emit, extrude, hull, join, lathe, loft, mesh, ramp,
                    torus, tube)


def button() -> None:
    kerb = lathe([(0.95, 0), (0.925, 0.05), (0.83, 0.06)], 24).paint(*SLATE)
    ring = lathe([(0.84, 0.055), (0.82, 0.08), (0.78, 0.08), (0.755, 0.02)], 24).paint(*BRASS)
    well = decal(circle(0.76, 24)).at(z=0.02).paint(IRON[0])
    clasp = loft([[(x * s + 0.885, y * s, z) for x, y in chamfered(0.13, 0.17, 0.025)]
                  for s, z in ((1, 0), (1, 0.06), (0.75, 0.078))]).paint(*BRASS)
    emit("base", kerb + ring + well + clasp.keep(lambda c, _n: bool(c.z > 0)).around(4).turn(z=45))
    profile = [(0.75, 0.01), (0.75, 0.095), (0.73, 0.128), (0.68, 0.14), (0, 0.14)]
    pad = lathe(profile, 24, 50).recolour(lambda p, _n, _c: ramp(("#a8a8a8", "#ffffff"), (p.z / 0.14) ** 4))
    emit("pad", pad.made_of("glow"))


def fieldpost() -> None:
    plinth = square_lathe([(0.35, 0), (0.35, 0.13), (0.31, 0.18), (0.28, 0.19), (0.24, 0.46)], 0.3)
    collar = square_lathe([(0.24, 0.44), (0.275, 0.47), (0.275, 0.54), (0.21, 0.6)], 0.3).paint(*BRASS)
    gems = glowing(facing_front(stud(0.085, 4)).turn(x=-8).at(y=-0.259, z=0.315)).around(4)
    emit("foot", (plinth.paint(*SLATE) + collar).shade(0.2, 0.5) + gems)

    core = square_lathe([(0.17, 0), (0.17, 1)], 0.35, caps=False).paint(SLATE[1])
    strip = loft([[(x, y - 0.165, z) for x, y in chamfered(0.12, 0.03, 0.012)] for z in (0, 1)], caps=False)
    emit("shaft", core + strip.keep(lambda _c, n: bool(n.y < 0.5)).paint("#ffffff").made_of("glow").around(4))

    crown = square_lathe([(0.19, 0), (0.27, 0.06), (0.27, 0.13), (0.22, 0.17), (0.13, 0.19)], 0.3)
    claw = tube([(0.17, 0, 0.15), (0.245, 0, 0.28), (0.22, 0, 0.42)], [0.055, 0.045, 0], 4, caps=False)
    emit("cap", (crown + claw.around(4).turn(z=45)).paint(*BRASS) + glowing(ball(0.21, 12, 7).at(z=0.38)))


def gear() -> None:
    wheel = extrude(cog(0.5, 8), 0.14, 0.022).paint(*BRASS)
    rim = lathe([(0.33, 0.07), (0.305, 0.09), (0.28, 0.072)], 16).paint(BRASS[1], BRASS[2])
    web = decal(circle(0.285, 16)).at(z=0.073).paint("#b5721f", "#d99a35", axis=1)
    hub = lathe([(0.13, 0.07), (0.11, 0.115), (0.06, 0.115)], 8).paint(*BRASS[1:]) \
        + stud(0.062, 8).at(z=0.113).paint(*IRON)
    spokes = decal(rectangle(0.1, -0.04, 0.29, 0.04)).at(z=0.08).around(4).paint(BRASS[1])
    emit("body", wheel + facing_front(rim + web + hub + spokes).mirrored(1))


def lever() -> None:
    plinth = box((0.72, 0.9, 0.17), 0.045).at(z=0.075).paint(*SLATE)
    arc = [(x, z + 0.22) for x, z in circle(0.28, 14)[:8]]
    cheek = extrude([(-0.3, 0.13), (0.3, 0.13), *arc], 0.12, 0.025).turn(z=90).at(x=0.14).paint(*BRASS)
    drum = cylinder(0.2, 0.18, sides=10).at(z=-0.09).turn(y=90).at(z=0.26).paint(*NIGHT)
    axle = lathe([(0.085, 0), (0.07, 0.045), (0, 0.055)], 8).turn(y=90).at(x=0.2, z=0.3).paint(*IRON)
    bolts = stud(0.04).at(0.26, 0.35, 0.16).mirrored().mirrored(1).paint(*BRASS)
    emit("base", (plinth + (cheek + axle).mirrored() + drum + bolts).shade(0.2))
    rod = lathe([(0.055, 0), (0.04, 0.48), (0.075, 0.5), (0.075, 0.55), (0.04, 0.58)], 8).paint(*STEEL)
    emit("handle", rod + glowing(ball(0.135, 12, 7).at(z=0.665)))


def timelesslever() -> None:
    dais = lathe([(0.52, 0), (0.52, 0.06), (0.48, 0.1), (0.43, 0.1)], 16).paint(*GOLD[:2])
    top = lathe([(0.43, 0.1), (0, 0.1)], 16).paint(*CREAM, axis=1)
    rays = decal(star(0.42, 0.26, 8)).at(z=0.108).paint(TEAL[0])
    sun = extrude(star(0.29, 0.2, 8), 0.09, 0.02).paint(*GOLD) \
        + extrude(circle(0.155, 10), 0.02, back=False).at(y=-0.048).paint(*TEAL) \
        + hourglass_emblem(0.21, 0.02).at(y=-0.06).paint("#fff8d8").made_of("lamp")
    axle = cylinder(0.09, 0.26, sides=8).at(z=-0.13).turn(y=90).at(z=0.3).paint(*GOLD)
    emit("base", (dais + top + rays + sun.turn(z=90).at(x=0.14, z=0.3).mirrored() + axle).shade(0.15, 0.4))
    rod = lathe([(0.05, 0), (0.035, 0.45)], 8).paint(*GOLD)
    bulb = lathe([(0.025, 0), (0.1, 0.07), (0.11, 0.14)], 8, 180)
    end = cylinder(0.15, 0.045, 0.015, 8).at(z=0.135).paint(*GOLD[1:])
    emit("handle", rod + (glowing(bulb.mirrored(2)) + end.mirrored(2)).at(z=0.62))


def crate() -> None:
    rng = random.Random(3)
    squares = [[(x, y, z) for x, y in rectangle(-r, -r, r, r)]
               for r, z in ((0.47, 0.47), (0.45, 0.488), (0.36, 0.488), (0.335, 0.42))]
    frame = loft(squares, caps=False, crease=40)
    boards = join(varied(mesh([(x + dx, y, z) for y in (-0.34, 0.34) for dx, z in
                               ((-0.113, 0.425), (-0.095, 0.447), (0.095, 0.447), (0.113, 0.425))],
                              [(k, k + 1, k + 5, k + 4) for k in range(3)], 30)
                         .paint(DARK_WOOD[0], WOOD[1]), rng) for x in (-0.226, 0, 0.226))
    brace = beam((-0.33, -0.33, 0.455), (0.33, 0.33, 0.455), 0.055, 0.13).keep(lambda _c, n: bool(n.z > 0.1))
    side = (frame + brace).paint(PALE_WOOD[1]) + boards
    side += decal(rectangle(-0.47, -0.47, 0.47, 0.47)).at(z=0.415).paint(DARK_WOOD[0])
    wood = facing_front(side).around(4) + side + (frame.paint(PALE_WOOD[1]) + boards).turn(x=180)
    wood = wood.recolour(lambda p, _n, c: ramp(((c[0] * 0.72, c[1] * 0.58, c[2] * 0.5), c), p.z + 0.5))
    corner = box((0.2, 0.2, 0.2), 0.03).at(0.4, 0.4, 0.4).keep(lambda _c, n: bool(max(n) > 0.1))
    corners = corner.around(4).mirrored(2).paint("#5c6a96", "#a9bbdc")
    emit("body", (wood + corners).at(z=0.5).shade(0.12, 0.45))


def spring() -> None:
    dish = lathe([(0.68, 0), (0.66, 0.06), (0.58, 0.08), (0.52, 0.03), (0, 0.03)], 16).paint(*SLATE)
    emit("base", dish + stud(0.05).at(x=0.61, z=0.07).around(8).paint(*BRASS))
    helix = [(0.38 * math.cos(k * math.tau / 10), 0.38 * math.sin(k * math.tau / 10), 0.04 + 0.22 * k / 22)
             for k in range(23)]
    emit("coil", tube(helix, 0.042, 5).paint(*STEEL))
    rim = lathe([(0, 0), (0.65, 0), (0.7, 0.04), (0.7, 0.09), (0.65, 0.13), (0.57, 0.13)], 20).paint(*GOLD)
    cushion = lathe([(0.57, 0.125), (0.52, 0.15), (0, 0.15)], 20).paint(*TEAL)
    emit("top", rim + cushion + decal(star(0.38, 0.19, 5)).at(z=0.158).paint(CREAM[1]))


def spikes() -> None:
    rng = random.Random(5)
    shards = Shape()
    for x, y, height in ((0, 0, 0.5), (-0.29, -0.27, 0.4), (0.28, -0.3, 0.44), (0.3, 0.28, 0.38),
                         (-0.28, 0.29, 0.46)):
        spike = lathe([(0.125, -0.02), (0, height)], 4, 1).turn(z=rng.uniform(0, 72))
        shards += spike.paint("#c4122f", "#ff8a78").turn(x=-y * 25, y=x * 25).at(x, y)
    emit("body", shards)


def anchor() -> None:
    block = hull([(x, y, z) for r, z in ((0.66, 0), (0.5, 0.27)) for x, y in circle(r, 3, 90)], 0.05)
    neck = lathe([(0.19, 0.26), (0.16, 0.33), (0.07, 0.38)], 6).paint(*VIOLET)
    ring = facing_front(torus(0.13, 0.042, 12, 5)).at(z=0.5).paint(*STEEL)
    claws = lathe([(0.09, 0), (0, 0.2)], 3, 1).turn(y=25).at(x=0.31, z=0.22).turn(z=90).around(3)
    emit("base", (block.paint(*NIGHT) + neck + ring + claws.paint(*VIOLET)).shade(0.2, 0.5))
    pad = extrude([(-0.15, -0.085), (0.15, -0.085), (0, 0.105)], 0.09, 0.02, back=False)
    emit("switch", glowing(pad.turn(x=-16).at(y=-0.31, z=0.14).around(3)))


def chainlink() -> None:
    link = torus(0.075, 0.026, 6, 4).turn(z=90)
    long = link.warp(lambda p: (p.x, p.y + math.copysign(0.049, p.y), p.z), 180)
    emit("body", long.paint(IRON[1], STEEL[1]))


def shot() -> None:
    corners = [(x * 0.1443, y * 0.1443, x * y * 0.1443) for x in (-1, 1) for y in (-1, 1)]
    points = join(lathe([(0.13, 0), (0, 0.25)], 3, 1).paint("#ffa060", "#f01830").aim(c) for c in corners)
    core = hull(corners).scale(-0.75).paint("#ff3a30", "#ffb070")
    emit("body", (points + core).made_of("lamp"))


MODELS: dict[str, Callable[[], None]] = {
    f"parts/{make.__name__}": make
    for make in (button, fieldpost, gear, lever, timelesslever, crate, spring, spikes, anchor, chainlink,
                 shot)
}
