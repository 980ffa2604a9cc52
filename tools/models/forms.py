"""Small recurring forms that parts and props are assembled from."""

import math
import random
from collections.abc import Callable, Sequence

from mathutils import Vector

from palette import BRASS, CREAM, NEUTRAL, NIGHT, SANDSTONE, WOOD
from sculpt import (Colour, Outline, Rgb, Shape, Vec, box, circle, emit, extrude, hull, join, lathe, loft,
                    mesh, mix, rgb)

Ball = tuple[float, float, float, float]  # Centre, then radius.


def finish(body: Shape, collision: Shape | None = None, reach: float = 0.5, strength: float = 0.7,
           unshaded: Shape = Shape()) -> None:
    """Emits a one-piece model that stands on the ground."""
    emit("body", body.keep(lambda c, n: bool(c.z > 0.01 or n.z > -0.9)).shade(reach, strength) + unshaded)
    if collision is not None:
        emit("collision", collision)


def solid_box(width: float, depth: float, height: float) -> Shape:
    return box((width, depth, height)).at(z=height / 2)


def solid_prism(radius: float, height: float, sides: int = 8) -> Shape:
    return lathe([(radius, 0), (radius, height)], sides, 1, caps=True)


def glowing(shape: Shape) -> Shape:
    return shape.paint(*NEUTRAL).made_of("glow")


def facing_front(shape: Shape) -> Shape:
    """Tips something that was built about Z so that its top looks forward."""
    return shape.turn(x=90)


def varied(shape: Shape, rng: random.Random, amount: float = 0.12) -> Shape:
    """A slightly different batch of the same colour, warmer as it darkens."""
    t = 1 - rng.uniform(0, amount) * 2
    return shape.recolour(lambda _p, _n, c: (c[0] * t ** 0.6, c[1] * t, c[2] * t))


def sunlit(shape: Shape, colour: Colour, amount: float = 0.6) -> Shape:
    """Blends in `colour` where the surface looks at the sky."""
    light: Rgb = rgb(colour)
    return shape.recolour(lambda _p, n, c: mix(c, light, max(n.z, 0) ** 2 * amount))


def rectangle(left: float, bottom: float, right: float, top: float) -> Outline:
    return [(left, bottom), (right, bottom), (right, top), (left, top)]


def arched(width: float, height: float) -> Outline:
    radius = width / 2
    return [(-radius, 0), (radius, 0), *((x, z + height - radius) for x, z in circle(radius, 10)[:6])]


def chamfered(width: float, depth: float, cut: float) -> Outline:
    x, y = width / 2, depth / 2
    return [(x, y - cut), (x - cut, y), (cut - x, y), (-x, y - cut),
            (-x, cut - y), (cut - x, -y), (x - cut, -y), (x, cut - y)]


def rounded(outline: Outline, radius: float, steps: int = 2) -> Outline:
    """Replaces each corner with a short curve."""
    corners = [Vector(p) for p in outline]
    result = []
    for k, p in enumerate(corners):
        a, b = (p.lerp(q, min(radius / (q - p).length, 0.45))
                for q in (corners[k - 1], corners[(k + 1) % len(corners)]))
        curve = (a.lerp(p, i / steps).lerp(p.lerp(b, i / steps), i / steps) for i in range(steps + 1))
        result += [(q.x, q.y) for q in curve]
    return result


def star(outer: float, inner: float, points: int) -> Outline:
    pairs = zip(circle(outer, points, 90), circle(inner, points, 90 + 180 / points))
    return [p for pair in pairs for p in pair]


def decal(outline: Outline) -> Shape:
    """One flat upward face, from an anticlockwise outline."""
    return mesh([(x, y, 0) for x, y in outline], [range(len(outline))])


def panel(outline: Outline) -> Shape:
    """One flat face that looks to the front, from an anticlockwise outline of (x, z) pairs."""
    return facing_front(decal(outline))


def triangle_lathe(profile: Outline, cut: float = 5, caps: bool = True) -> Shape:
    """Like `lathe`, with a triangle for its section: flat side to the front, corners blunt by `cut`°."""
    def section(radius: float) -> Outline:
        return [p for pair in zip(circle(radius, 3, 90 - cut), circle(radius, 3, 90 + cut)) for p in pair]
    return loft([[(x, y, z) for x, y in section(r)] if r else [(0, 0, z)] for r, z in profile], caps, 62)


def square_lathe(profile: Outline, cut: float = 0.22, caps: bool = True) -> Shape:
    """Like `lathe`, from (half width, z) pairs, with a chamfered square for its section."""
    return loft([[(x, y, z) for x, y in chamfered(2 * r, 2 * r, r * cut)] if r else [(0, 0, z)]
                 for r, z in profile], caps, 62)


def beam(start: Vec, end: Vec, width: float, depth: float = 0, colours: tuple[str, ...] = WOOD) -> Shape:
    """A timber with chamfered long edges, in 28 triangles."""
    span = Vector(end) - Vector(start)
    section = chamfered(width, depth or width, min(width, depth or width) * 0.2)
    timber = loft([[(x, y, z) for x, y in section] for z in (0, span.length)]).paint(*colours)
    tilt, heading = math.degrees(span.angle((0, 0, 1))), math.degrees(math.atan2(span.y, span.x))
    return timber.turn(y=tilt).turn(z=heading).at(*start)


def stone(size: Vec, seed: int, corners: int = 10, bevel: float = 0,
          colours: tuple[str, ...] = SANDSTONE) -> Shape:
    """A faceted lump that sits on the origin."""
    rng = random.Random(seed)
    points = []
    for k in range(corners):
        height = (k + 0.5) / corners
        radius = math.sqrt(1 - (1.3 * height - 0.4) ** 2) * rng.uniform(0.48, 0.58)
        points.append((math.cos(k * 2.4 + seed) * radius * size[0],
                       math.sin(k * 2.4 + seed) * radius * size[1],
                       min(max(height * 1.6 - 0.4, 0), 1) * size[2]))
    lump = hull(points, bevel)
    return (lump if bevel else lump.smooth(50)).paint(*colours)


def stud(radius: float, sides: int = 5) -> Shape:
    """A rivet head, with no underside."""
    return lathe([(radius, 0), (0, radius * 0.6)], sides, 180)


def leaf(length: float, width: float) -> Shape:
    """A plump closed leaf that points along +X from the origin."""
    profile = [(0, 0), (0.42, 0.25), (0.5, 0.5), (0.3, 0.8), (0, 1)]
    flat = lathe(profile, 4, 180).scale(width * 0.3, width, length).turn(y=90)
    return flat.warp(lambda p: p + Vector((0, 0, p.x * (1 - p.x / length) * 0.6)), 180)


def shard(radius: float, height: float, sides: int = 5) -> Shape:
    """A pointed crystal with no underside."""
    return lathe([(radius * 0.7, 0), (radius, height * 0.7), (0, height)], sides, 1)


def cog(radius: float, teeth: int) -> Outline:
    pitch = 360 / teeth
    rings = (circle(radius * r, teeth, pitch * t)
             for r, t in ((0.77, -0.3), (1, -0.17), (1, 0.17), (0.77, 0.3)))
    return [p for tooth in zip(*rings) for p in tooth]


def clock_face(sides: int) -> Shape:
    """A dial of radius 1 that faces front, with its back on y = 0."""
    rim = lathe([(1, 0), (0.98, 0.14), (0.87, 0.17), (0.8, 0.06)], sides).paint(*BRASS)
    dial = lathe([(0.81, 0.06), (0, 0.06)], sides).paint(*CREAM, axis=1)
    marks = decal([(0, 0.53), (0.075, 0.64), (0, 0.75), (-0.075, 0.64)]).around(4)
    minor = decal(rectangle(-0.025, 0.62, 0.025, 0.73))
    marks += (minor.turn(z=30) + minor.turn(z=60)).around(4)
    hands = join(facing_front(decal([(0, -0.14), (0.075, size * 0.55), (0, size), (-0.075, size * 0.55)]))
                 .turn(y=angle).at(y=-0.11) for size, angle in ((0.66, 55), (0.48, -55)))
    hub = stud(0.11, 6).at(z=0.115).paint(*BRASS)
    return facing_front(rim + dial + marks.at(z=0.085).paint("#1d7f8f") + hub) + hands.paint(NIGHT[1])


def hourglass_emblem(height: float, depth: float) -> Shape:
    x, z = height * 0.36, height / 2
    return extrude([(-x, -z), (x, -z), (x * 0.22, 0), (x, z), (-x, z), (-x * 0.22, 0)], depth, back=False)


def merged_balls(balls: Sequence[Ball], skin: Callable[[Ball], Shape]) -> Shape:
    """Each ball's skin, less the faces that lie wholly inside another ball."""
    def outside(own: Ball) -> Shape:
        shape = skin(own).at(*own[:3])
        others = [(Vector(b[:3]), b[3] * 0.93) for b in balls if b is not own]
        buried = [any((p - centre).length < radius for centre, radius in others) for p in shape.points]
        return Shape(shape.points, tuple(f for f in shape.faces if not all(buried[i] for i in f.ids)))
    return join(outside(b) for b in balls)


def roof(radius: float, height: float, sides: int, tiers: int, colours: tuple[str, ...]) -> Shape:
    """A flared cone of overlapping courses."""
    def width(t: float) -> float:
        return radius * (1 - t) * (1 - 0.35 * t) if t < 1 else 0
    return join(lathe([(width(k / tiers) * 0.8, (k / tiers + 0.01) * height),
                       (width(k / tiers) * 1.06, (k / tiers - 0.02) * height),
                       (width((k + 1) / tiers) * 0.92, ((k + 1) / tiers + 0.02) * height)], sides, 50)
                .paint(*colours) for k in range(tiers))


def pennant(length: float, height: float) -> Shape:
    """A rippled triangular flag that flies along +X from the origin."""
    edge = [(length * t, math.sin(t * 7) * length * 0.09, height / 2 * (1 - t)) for t in (0, 0.3, 0.6)]
    points = [*edge, (length, length * 0.05, 0), *((x, y, -z) for x, y, z in edge)]
    return mesh(points, [(0, 4, 5, 1), (1, 5, 6, 2), (2, 6, 3)], 180).two_sided()
