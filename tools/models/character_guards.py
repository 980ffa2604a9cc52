"""Worf's guards: wind-up toys made of triangles, more pompous than fierce."""

from collections.abc import Callable, Iterable

import character_guards_clips as clips
from character_face import Canvas, arc, oval
from character_rig import SIDES, Figure, along
from sculpt import Shape, Vec, circle, extrude, hull, join, loft, mesh, tube

VIOLET = ("#4a2a96", "#7c4ad8", "#b088f8")
LILAC = ("#a98be6", "#e2d2ff")
BLACK = ("#241c40", "#4d4172")
BRASS = ("#d98a22", "#ffc53a", "#ffe690")
PINK = ("#e0489a", "#ff8cc2")
MAW = "#5a1a52"
IVORY = "#fff6e6"


def solid(points: Iterable[Vec], bevel: float, segments: int = 2) -> Shape:
    """Smooth across even its sharpest edges, or the outline would split along them."""
    return hull(points, bevel, segments).smooth(180)


def both(*points: Vec) -> list[Vec]:
    """The points with their mirror images. Those on the centre line come once."""
    return [(side * x, y, z) for x, y, z in points for side in ((1, -1) if x else (1,))]


def spike(radius: float, height: float) -> Shape:
    return loft([[(x, y, 0) for x, y in circle(radius, 3, -90)], [(0, 0, height)]], False, 180)


def hoop(radius: float, thickness: float) -> Shape:
    """A flat-lying triangular ring with blunt corners, one of them toward +X."""
    corners = [pair for both_ends in zip(circle(1, 3, -9), circle(1, 3, 9)) for pair in both_ends]
    points = [(x * (radius + r * 1.5), y * (radius + r * 1.5), z)
              for r, z in circle(thickness, 4) for x, y in corners]
    return mesh(points, [[(j + a) % 4 * 6 + (k + b) % 6 for a, b in ((0, 0), (0, 1), (1, 1), (1, 0))]
                         for j in range(4) for k in range(6)], 180)


def slope(low: Vec, high: Vec) -> Canvas:
    """The front of a pyramid, through a point on its base edge and its apex."""
    return Canvas(lambda _x, z: float(low[1] + (high[1] - low[1]) * (z - low[2]) / (high[2] - low[2])))


def add_eyes(figure: Figure, parent: str, face: Canvas, height: float, size: float) -> None:
    """A cross-eyed stare. Clips narrow it through `lids`, since `eyes` is the engine's to blink."""
    def blunt_triangle(radius: float) -> list[tuple[float, float]]:
        spokes = ((0.95, -17), (1.02, 0), (0.95, 17), (0.72, 60))
        corners = zip(*(circle(radius * reach, 3, 90 + angle) for reach, angle in spokes))
        return [(size * 1.08 + x, height + z - size * 0.15) for corner in corners for x, z in corner]
    figure.bone("lids", parent, face.point(0, height, 1))
    figure.bone("eyes", "lids", face.point(0, height, 1))
    rim = face.patch(blunt_triangle(size * 1.32), 4).paint(BLACK[0])
    light = face.patch(blunt_triangle(size * 1.12), 7).paint("#f2f2f2", "#d0d0d0").made_of("glow")
    x, z = size * 0.94, height - size * 0.17
    pupil = face.patch(oval(x, z, size * 0.42, size * 0.48), 10).paint(BLACK[0])
    glint = face.patch(oval(x - size * 0.1, z + size * 0.18, size * 0.15, size * 0.15, 6), 13).made_of("lamp")
    figure.add("eyes", (rim + light + pupil).mirrored(), glint, glint.at(x=-2 * x))
    shut = face.stroke(arc(size * 1.08, height, size * 0.62, -size * 0.2), [size * 0.13] * 5, 2)
    figure.add(parent, shut.paint(BLACK[0]).mirrored())
    brow = extrude([(-0.75, -0.22), (1.05, 0.05), (-0.55, 0.36)], 0.5, 0.06).smooth(180).paint(*BLACK)
    for suffix, side in SIDES:
        place = face.point(side * size * 1.05, height + size * 0.92, 12)
        figure.bone(f"brow_{suffix}", parent, place)
        # One brow is cocked, which turns a scowl into suspicion.
        cocked = brow.turn(y=-12) if side < 0 else brow.turn(y=10).at(z=0.25)
        figure.add(f"brow_{suffix}", cocked.scale(side * size, size, size).at(*place))


def monogram(width: float) -> Shape:
    """Worf's W, in relief."""
    half = [(0.2, -0.36), (0.3, -0.36), (0.56, 0.36), (0.32, 0.36), (0.22, 0.0)]
    outline = [(0.0, -0.06), *half, (0.0, 0.32), *((-x, z) for x, z in reversed(half))]
    return extrude(outline, 0.1, 0.025, back=False).smooth(180).scale(width).paint(*BRASS)


def boot(width: float, length: float, height: float) -> Shape:
    """A wedge whose ankle is above the origin."""
    return solid(both((width / 2, -length * 0.65, 0), (width * 0.35, length * 0.35, 0), (0, 0, height)), 0.03)


def add_hound_head(figure: Figure) -> None:
    figure.bone("head", "torso", (0, 0.1, 0.58))
    figure.bone("jaw", "torso", (0, 0.1, 0.58))
    figure.bone("tongue", "jaw", (0, -0.3, 0.56))
    low, apex = (0.46, -0.22, 0.62), (0, 0.0, 1.36)
    skull = solid(both(low, (0.3, 0.3, 0.62), apex), 0.06).paint(*VIOLET)
    snout = solid(both((0.3, -0.15, 0.61), (0.21, -0.47, 0.61), (0.08, -0.45, 0.78), (0.1, -0.15, 0.8)), 0.03)
    nose = solid(both((0.1, -0.5, 0.82), (0, -0.5, 0.68), (0.08, -0.38, 0.82), (0, -0.4, 0.7)), 0.02)
    fangs = spike(0.06, 0.075).turn(x=180).at(0.2, -0.28, 0.62)
    figure.add("head", skull, snout.paint(*LILAC), nose.paint(*BLACK), fangs.paint(IVORY).mirrored())
    add_eyes(figure, "head", slope(low, apex), 0.91, 0.105)

    jaw = solid(both((0.3, 0.14, 0.57), (0.23, -0.46, 0.55), (0.13, -0.38, 0.44), (0.2, 0.1, 0.46)), 0.025)
    jaw = jaw.paint(*LILAC).paint_faces(lambda _c, n: bool(n.z > 0.98), MAW)
    figure.add("jaw", jaw, spike(0.058, 0.11).paint(IVORY).turn(x=12).at(0.165, -0.425, 0.54).mirrored())
    tongue = extrude([(-0.08, 0), (-0.085, -0.17), (0, -0.26), (0.085, -0.17), (0.08, 0)], 0.03, 0.01)
    figure.add("tongue", tongue.smooth(180).paint(*PINK[::-1]).turn(x=-88).at(0, -0.24, 0.575))
    ear = solid([(-0.13, -0.04, 0), (0.13, -0.04, 0), (0, 0.11, 0), (0, -0.04, 0.42)], 0.02).paint(*BLACK)
    ear += Canvas(lambda _x, _z: -0.04).patch([(-0.055, 0.1), (0.055, 0.1), (0, 0.29)], 2).paint(*PINK)
    for suffix, side in SIDES:
        figure.bone(f"ear_{suffix}", "head", (side * 0.15, 0.03, 0.98))
        figure.add(f"ear_{suffix}", ear.turn(y=side * 33).at(side * 0.15, 0.03, 0.98))


def guard_chained() -> None:
    figure = Figure()
    figure.bone("root", None, (0, 0, 0))
    figure.bone("torso", "root", (0, 0.08, 0.3))
    figure.bone("tail", "torso", (0, 0.33, 0.24))
    figure.bone("chain", "torso", (0, 0.42, 0.48))
    trunk = solid(both((0.27, -0.2, 0.13), (0.25, 0.42, 0.13), (0, 0.04, 0.9)), 0.05).paint(*VIOLET)
    collar = loft([[(x, y + 0.05, z) for x, y in circle(r, 6, 30)]
                   for r, z in ((0.2, 0.35), (0.3, 0.37), (0.29, 0.46), (0.15, 0.48))], False, 180)
    studs = join(spike(0.05, 0.11).turn(y=90).at(0.25, 0, 0.415).turn(z=a)
                 for a in (0, 55, 125, 180, 235, 305))
    tag = extrude([(-0.08, 0), (0, -0.14), (0.08, 0)], 0.03, 0.01).smooth(180).at(0, -0.245, 0.37)
    eyelet = hoop(0.075, 0.016).turn(z=90).turn(x=20).at(0, 0.37, 0.45)
    throat = solid(both((0.2, -0.13, 0.53), (0.17, 0.08, 0.53), (0, -0.03, 0.95)), 0.01, 1).paint(MAW)
    brasses = (piece.paint(*BRASS) for piece in (studs.at(y=0.05), tag, eyelet))
    figure.add("torso", trunk, throat, collar.paint(*PINK), *brasses)
    tail = tube([(0, 0.32, 0.2), (0, 0.45, 0.25), (0, 0.47, 0.27), (0, 0.55, 0.4)], (0.04, 0.03, 0.085, 0), 3)
    figure.add("tail", tail.smooth(180).paint(*BLACK))
    add_hound_head(figure)
    for suffix, side in SIDES:
        for end, y in (("front", -0.16), ("hind", 0.29)):
            figure.bone(f"{end}_{suffix}", "root", (side * 0.25, y, 0.18))
            figure.add(f"{end}_{suffix}", boot(0.24, 0.28, 0.3).paint(*BLACK).at(side * 0.25, y))
            hip, ankle = (side * 0.14, y * 0.6, 0.28), (side * 0.25, y, 0.13)
            figure.add(along(("torso", hip), (f"{end}_{suffix}", ankle)),
                       tube([hip, ankle], 0.05, 5, False).paint(BLACK[1]))
    figure.finish(clips.CHAINED, 1500)


def trumpet() -> Shape:
    """Points to the front from the origin, flaring from round to a blunt triangle."""
    def ring(radius: float, z: float, corners: float) -> list[Vec]:
        return [(x * reach, y * reach, z) for k, (x, y) in enumerate(circle(radius, 9, -90))
                for reach in [1 + corners * (k % 3 == 0)]]
    horn = loft([ring(0.075, -0.05, 0), ring(0.05, 0.08, 0), ring(0.062, 0.19, 0.15), ring(0.112, 0.27, 0.36),
                 ring(0.13, 0.3, 0.38), ring(0.104, 0.312, 0.38)], False, 180)
    throat = loft([ring(0.104, 0.312, 0.38), ring(0.05, 0.25, 0.2), [(0, 0, 0.2)]], False, 180)
    return (horn.paint(*BRASS) + throat.paint(BLACK[0], "#5a2a3a", BRASS[0])).turn(x=90)


def guard_turret() -> None:
    figure = Figure()
    figure.bone("root", None, (0, 0, 0))
    figure.bone("frame", "root", (0, 0, 0.5))
    figure.bone("torso", "frame", (0, 0, 0.52))
    figure.bone("nozzle", "torso", (0, -0.19, 0.7))
    figure.bone("muzzle", "nozzle", (0, -0.5, 0.7))
    figure.bone("flag", "torso", (0, 0.0, 1.17))
    low, apex = (0.5, -0.24, 0.55), (0, 0, 1.34)
    shell = solid(both(low, (0, 0.48, 0.55), apex), 0.07).paint(*VIOLET)
    skirt = solid(both((0.52, -0.26, 0.57), (0, 0.5, 0.57), (0.46, -0.23, 0.48), (0, 0.44, 0.48),
                       (0, 0, 0.3)), 0.025)
    badge = monogram(0.24).turn(x=-17).turn(z=125).at(0.18, 0.126, 0.74)
    figure.add("torso", shell, skirt.paint(*BLACK), badge.mirrored())
    face = slope(low, apex)
    add_eyes(figure, "torso", face, 0.92, 0.095)
    figure.add("nozzle", trumpet().at(0, -0.19, 0.7))
    pennant = extrude([(0, 0), (0.26, 0.05), (0, 0.13)], 0.025, 0.008).smooth(180).paint(*PINK)
    pole = tube([(0, 0, 1.12), (0, 0, 1.36), (0, 0, 1.4)], (0.018, 0.018, 0), 4, False).smooth(180)
    figure.add("flag", pennant.turn(z=50).at(z=1.23), pole.paint(*BRASS))
    cheek = solid([(0, 0, 0.12), (-0.12, 0, -0.08), (0.12, 0, -0.08), (0, -0.11, -0.01)], 0.025).paint(*LILAC)
    for suffix, side in SIDES:
        place = face.point(side * 0.2, 0.69, -4)
        figure.bone(f"cheek_{suffix}", "torso", place)
        figure.add(f"cheek_{suffix}", cheek.turn(x=-17).at(*place))
    leg = tube([(0, 0.1, 0.46), (0, 0.3, 0.33), (0, 0.37, 0.08)], (0.05, 0.055, 0.035), 4, False).smooth(180)
    leg = leg.paint(*BLACK) + boot(0.22, 0.22, 0.2).paint(*VIOLET[1:]).turn(z=180).at(y=0.36)
    leg += spike(0.06, 0.12).paint(*BRASS).turn(x=-65).at(0, 0.31, 0.33)
    for k, (x, y) in enumerate(circle(0.1, 3, 90)):
        figure.bone(f"leg_{k + 1}", "frame", (x, y, 0.46))
        figure.add(f"leg_{k + 1}", leg.turn(z=120 * k))
    figure.finish(clips.TURRET, 1500)


def shield() -> Shape:
    """Point down, so that its bearer's eyes show over it and his feet show beside it."""
    def plate(size: float, depth: float, bevel: float) -> Shape:
        corners = ((-0.65, 0.22), (-0.04, -0.53), (0.04, -0.53), (0.65, 0.22), (0.61, 0.29), (-0.61, 0.29))
        return extrude([(x * size, z * size) for x, z in corners], depth, bevel).smooth(180)
    rivets = join(spike(0.04, 0.045).turn(x=90).at(x, -0.035, z)
                  for x, z in ((-0.565, 0.235), (0.565, 0.235), (0, -0.465)))
    return join([plate(1, 0.08, 0.025).paint(*LILAC), plate(0.8, 0.11, 0.012).paint(BLACK[0], VIOLET[0]),
                 monogram(0.42).at(0, -0.06, 0.02), rivets.paint(*BRASS)])


def wind_up_key() -> Shape:
    """Sticks out backward from the origin."""
    shaft = tube([(0, -0.1, 0), (0, 0.27, 0), (0, 0.33, 0)], (0.04, 0.04, 0), 6, False).smooth(180)
    wings = hoop(0.16, 0.04).turn(z=180).turn(x=90).at(0.19, 0.27).mirrored()
    return shaft.paint(*BRASS[:2]) + wings.paint(*BRASS[1:])


def add_bearer_head(figure: Figure) -> None:
    """A big nose and a cocked hat, peering over the shield."""
    low, high = (0.33, -0.22, 0.8), (0.24, -0.17, 1.16)
    skull = solid(both(low, high, (0.1, 0.22, 0.8), (0.07, 0.17, 1.16)), 0.04).paint(VIOLET[1], VIOLET[2])
    nose = solid(both((0.08, -0.2, 0.87), (0, -0.18, 1.0), (0, -0.4, 0.9)), 0.015).paint(*PINK)
    hat = solid(both((0.5, -0.08, 1.07), (0.5, 0.08, 1.07), (0.2, -0.2, 1.13), (0.2, 0.19, 1.11),
                     (0, -0.15, 1.39), (0, 0.06, 1.39)), 0.02).paint(*BLACK)
    braid = tube([(-0.48, -0.085, 1.08), (0, -0.15, 1.37), (0.48, -0.085, 1.08)], 0.028, 5).smooth(180)
    cockade = spike(0.075, 0.04).turn(z=180).turn(x=80).at(0, -0.178, 1.235).paint(*PINK)
    figure.add("head", skull, nose, hat, braid.paint(*BRASS), cockade)
    add_eyes(figure, "head", slope(low, high), 0.99, 0.098)
    feather = solid(both((0, 0, 0), (0.055, 0, 0.14), (0, -0.03, 0.25), (0, 0.05, 0.16)), 0.008, 1)
    figure.add("plume", *(feather.paint(*PINK).turn(y=a).turn(x=-55).at(0, 0.03, 1.3)
                          for a in (-42, 0, 42)))


def guard_shield() -> None:
    figure = Figure()
    figure.bone("root", None, (0, 0, 0))
    figure.bone("frame", "root", (0, 0, 0.5))
    figure.bone("torso", "frame", (0, 0, 0.2))
    figure.bone("head", "torso", (0, 0, 0.82))
    figure.bone("plume", "head", (0, 0.03, 1.3))
    figure.bone("shield", "torso", (0, -0.36, 0.58))
    figure.bone("key", "torso", (0, 0.2, 0.52))
    trunk = solid(both((0.36, -0.22, 0.17), (0.36, 0.32, 0.17), (0, 0, 1.3)), 0.06).paint(*VIOLET)
    hem = solid(both((0.38, -0.24, 0.14), (0.38, 0.34, 0.14), (0.35, -0.22, 0.26), (0.35, 0.31, 0.26)), 0.03)
    socket = extrude([(-0.15, -0.1), (0.15, -0.1), (0, 0.19)], 0.05, 0.015).smooth(180).turn(x=16)
    figure.add("torso", trunk, hem.paint(*BLACK), socket.paint(*PINK).at(0, 0.225, 0.52))
    add_bearer_head(figure)
    figure.add("shield", shield().at(0, -0.36, 0.58))
    figure.add("key", wind_up_key().at(0, 0.2, 0.52))
    arm = tube([(0.12, 0, 0.66), (0.38, -0.06, 0.56), (0.36, -0.28, 0.74)], 0.045, 4, False).smooth(180)
    fist = solid([(-0.1, -0.09, 0.05), (0.1, -0.09, 0.05), (0, -0.09, -0.11), (0.08, 0.09, 0.05),
                  (-0.08, 0.09, 0.05), (0, 0.12, -0.14)], 0.025).paint(*VIOLET[1:])
    figure.add(along(("torso", (0, -0.06, 0)), ("shield", (0, -0.28, 0))), arm.paint(*BLACK).mirrored())
    figure.add("shield", fist.at(0.37, -0.345, 0.86).mirrored())
    for suffix, side in SIDES:
        figure.bone(f"foot_{suffix}", "frame", (side * 0.24, -0.05, 0.15))
        shoe = boot(0.26, 0.38, 0.26).paint(*VIOLET[1:]).turn(z=side * 18)
        figure.add(f"foot_{suffix}", shoe.at(side * 0.24, -0.05))
    figure.finish(clips.SHIELD, 1500)


MODELS: dict[str, Callable[[], None]] = {
    "characters/guard_chained": guard_chained,
    "characters/guard_turret": guard_turret,
    "characters/guard_shield": guard_shield,
}
