"""Xylos's head: face, hair and goggles."""

import math
from collections.abc import Sequence

from mathutils import Vector

from character_face import INK, Canvas, arc, brighten, oval
from character_rig import SIDES, Figure, curve
from sculpt import Rgb, Shape, Vec, ball, circle, join, lathe, loft, ramp

CENTRE = (0.0, 0.0, 0.845)
RADII = (0.262, 0.238, 0.23)
EYE_HEIGHT = 0.828
SKIN = ("#f5b088", "#ffcfa3", "#ffd6ad", "#f2b088")
IRIS = ("#5fe0c8", "#1d8aa0", "#1b3560")
HAIR = ("#7a2f22", "#b04a20", "#e67c30")


def skin(point: Vec) -> Rgb:
    return ramp(SKIN, (point.z - CENTRE[2]) / RADII[2] / 2 + 0.5)


def face_depth(x: float, z: float) -> float:
    return -RADII[1] * math.sqrt(1 - (x / RADII[0]) ** 2 - ((z - CENTRE[2]) / RADII[2]) ** 2)


def outward(point: Vec) -> Vec:
    return (point - Vector(CENTRE)).normalized()


def scalp(bearing: float, elevation: float, lift: float = 0) -> Vec:
    """A point above the skull. Bearing 0 is the nose, and 90 is his left ear."""
    a, e = math.radians(bearing), math.radians(elevation)
    way = Vector((math.sin(a) * math.cos(e), -math.cos(a) * math.cos(e), math.sin(e)))
    return Vector(CENTRE) + way * Vector(RADII) + way * lift


def hairline(bearing: float) -> float:
    return curve(abs((bearing + 180) % 360 - 180), (20, 40), (54, 28), (72, 2), (90, 6), (130, -30))


def lock(path: Sequence[Vec], widths: Sequence[float], flat: Vec | None = None, plump: float = 0.6) -> Shape:
    """A pointed lock of hair, thinnest along `flat`; without that it lies flat to the skull."""
    spine = [Vector(p) for p in path]
    rings = []
    for k, width in enumerate(widths):
        heading = (spine[k + 1] - spine[max(k - 1, 0)]).normalized()
        across = Vector(flat or outward(spine[k])).cross(heading).normalized()
        rings.append([spine[k] + (across * x + heading.cross(across) * y * plump) * width
                      for x, y in circle(1, 4)])
    return loft([*rings, [spine[-1]]], caps=False, crease=180)


def hair_colour(point: Vec, _normal: Vec, _colour: Rgb) -> Rgb:
    """Lightens toward the crown and toward the tips, which parts each lock from the hair under it."""
    return ramp(HAIR, 0.25 + (point.z - CENTRE[2]) + ((point - Vector(CENTRE)).length - 0.26) * 6.5)


def hair() -> Shape:
    bearings = [18 * k for k in range(20)]
    rings = [[scalp(b, hairline(b) + (90 - hairline(b)) * share, lift) for b in bearings]
             for share, lift in ((0, -0.008), (0.04, 0.018), (0.27, 0.025), (0.5, 0.025), (0.75, 0.025))]
    cap = loft([*rings, [scalp(0, 90, 0.025)]], caps=False, crease=180)
    fringe = [lock([scalp(b, 50, 0.005), scalp(b + sweep * 0.35, 38, 0.022),
                    scalp(b + sweep * 0.7, 29, 0.022), scalp(b + sweep, tip, 0.012)], (0.045, 0.052, 0.032))
              for b, sweep, tip in ((8, -14, 19), (-26, -24, 22), (34, 20, 21))]
    sideburns = [lock([scalp(s * 66, 30, 0.005), scalp(s * 70, 12, 0.02), scalp(s * 71, -3, 0.018),
                       scalp(s * 66, -17, 0.008)], (0.04, 0.042, 0.028)) for _, s in SIDES]
    nape = [lock([scalp(b, top, 0), scalp(b, top - 14, 0.022), scalp(b + sweep * 0.4, top - 23, 0.042),
                  scalp(b + sweep, top - 25, 0.09)], (0.05, 0.068, 0.044))
            for b, top, sweep in ((122, 14, -8), (150, 6, -7), (180, 4, 4), (210, 6, 7), (238, 14, 8))]
    crown = [lock([scalp(b - 30, 80, 0.005), scalp(b - 12, tip + 26, 0.03), scalp(b - 3, tip + 9, 0.045),
                   scalp(b + 6, tip, 0.075)], (0.04, 0.075, 0.05))
             for b, tip in ((88, 36), (135, 26), (182, 22), (228, 27), (272, 38))]
    return join([cap, *fringe, *sideburns, *nape, *crown]).recolour(hair_colour)


def tuft() -> Shape:
    curls = (([(0, 0.04, 1.06), (0.012, 0.025, 1.125), (-0.008, 0.0, 1.168), (-0.05, -0.02, 1.183),
               (-0.095, -0.03, 1.168)], (0.04, 0.046, 0.034, 0.018)),
             ([(0.01, 0.05, 1.06), (0.045, 0.055, 1.125), (0.085, 0.06, 1.16), (0.135, 0.06, 1.16)],
              (0.035, 0.036, 0.023)),
             ([(0, 0.05, 1.06), (-0.025, 0.085, 1.12), (-0.055, 0.12, 1.15), (-0.095, 0.16, 1.15)],
              (0.035, 0.036, 0.023)))
    return join(lock(path, widths, (0, 1, 0), 0.9) for path, widths in curls).recolour(hair_colour)


def goggles() -> Shape:
    def course(bearing: float) -> float:
        ahead = math.cos(math.radians(bearing))
        return 23 + 21 * ahead + 6 * ahead ** 2
    strap = loft([[scalp(b, course(b) + rise, lift) for b in range(0, 360, 20)]
                  for rise, lift in ((-6.5, 0.016), (-4, 0.038), (4, 0.038), (6.5, 0.016))], False, 180)
    rim = lathe([(0.072, -0.02), (0.076, 0.032), (0.065, 0.046), (0.053, 0.034)], 12, 180)
    glass = lathe([(0.055, 0.034), (0, 0.046)], 12, 180).paint("#c9fbff", "#58cdf0", "#2c86d6", axis=1)
    glint = loft([[(x - 0.02, y + 0.02, 0.046) for x, y in circle(0.014, 6)], [(-0.02, 0.02, 0.047)]], False)
    lens = rim.paint("#a8651e", "#e0a030", "#ffe08a") + (glass + glint).made_of("lamp")
    return strap.paint("#e6cfa0", "#fff3d4") + join(
        lens.turn(x=47).turn(z=side * 17).at(*scalp(side * 24, 46, 0.03)) for _, side in SIDES)


def add_head(figure: Figure) -> None:
    face = Canvas(face_depth)
    figure.bone("head", "chest", (0, 0, 0.64))
    figure.bone("eyes", "head", (0, face_depth(0.1, EYE_HEIGHT), EYE_HEIGHT))
    figure.bone("brows", "head", CENTRE)  # So that turning it slides them over the forehead.
    figure.bone("mouth", "head", face.point(0, 0.728, 1))
    figure.bone("tuft", "head", (0, 0.04, 1.08))

    def bare(centre: Vec, _normal: Vec) -> bool:
        way = outward(centre)
        return math.degrees(math.asin(way.z)) < hairline(math.degrees(math.atan2(way.x, -way.y))) + 12
    skull = ball(1, 20, 12).scale(*RADII).at(*CENTRE).keep(bare).recolour(lambda p, _n, _c: skin(p))
    ear = ball(0.05, 8, 4).turn(x=90).scale(0.9, 0.55, 1.1).paint("#ffcfa3", axis=1)
    ear = ear.recolour(lambda _p, n, c: "#f08f78" if n.y < -0.9 else c).turn(z=20).at(0.272, 0, 0.805)
    nose = ball(0.022, 8, 4).scale(1.2, 1, 0.85).paint("#f79a7c", "#ffc39c").at(*face.point(0, 0.77, 1))
    figure.add("head", brighten(skull), ear.mirrored(), nose, hair(), goggles())
    figure.add("tuft", tuft())
    figure.add("mouth", face.grin(0.738, 0.066, 0.054))
    widths = (0.004, 0.009, 0.01, 0.009, 0.004)
    for _, side in SIDES:
        figure.add("eyes", face.eye(side * 0.102, EYE_HEIGHT, 0.056, 0.066, IRIS))
        # The open eye hides this line of lashes, and a blink uncovers it.
        shut = face.stroke(arc(side * 0.104, EYE_HEIGHT, 0.055, -0.012), widths, 0.5)
        cheek = face.blush(oval(side * 0.158, 0.745, 0.05, 0.038, 10), "#ff8a80", skin)
        figure.add("head", shut.paint(INK), brighten(cheek))
        brow = face.stroke(arc(side * 0.108, 0.924, 0.04, 0.011, -side * 0.005), widths, 1.5)
        figure.add("brows", brow.paint(HAIR[0]))
