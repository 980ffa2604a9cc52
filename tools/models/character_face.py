"""Eyes, brows and mouths, drawn as thin layers that lie on a surface.

A layer has no back, so the engine's outline leaves it alone, and it takes the normals of the surface
beneath, so that it is lit as if painted on.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from mathutils import Vector

from sculpt import Colour, Outline, Shape, Vec, circle, loft

LAYER = 0.0022  # Enough to clear the layer below where both are cut into flat facets.
INK = "#33192b"


def oval(x: float, z: float, width: float, height: float, sides: int = 12) -> Outline:
    """`width` and `height` are radii."""
    return [(x + a * width, z + b * height) for a, b in circle(1, sides, 90)]


def arc(x: float, z: float, width: float, rise: float, tilt: float = 0, steps: int = 4) -> Outline:
    """Runs from x - `width` to x + `width`, bowed up by `rise`, with its far end raised by `tilt`."""
    return [(x + u * width, z + rise * (1 - u * u) + tilt * u)
            for u in (2 * k / steps - 1 for k in range(steps + 1))]


def brighten(shape: Shape) -> Shape:
    """Tips normals skyward, or a high sun would leave half of a face in shade."""
    return shape.bend_normals(lambda _p: (0, -0.4, 1), 0.3)


@dataclass(frozen=True)
class Canvas:
    """A surface as seen from the front."""

    depth: Callable[[float, float], float]  # Its y at (x, z).

    def normal(self, point: Vec) -> Vec:
        x, z, step = point[0], point[2], 0.001
        return Vector((self.depth(x + step, z) - self.depth(x - step, z), -2 * step,
                       self.depth(x, z + step) - self.depth(x, z - step))).normalized()

    def point(self, x: float, z: float, layer: float = 0) -> Vec:
        return Vector((x, self.depth(x, z), z)) + self.normal((x, 0, z)) * layer * LAYER

    def patch(self, outline: Outline, layer: float) -> Shape:
        """Fills an anticlockwise outline from its middle, which is the shape's last point."""
        middle = [sum(axis) / len(outline) for axis in zip(*outline)]
        rings = [[self.point(x, z, layer) for x, z in outline], [self.point(middle[0], middle[1], layer)]]
        return loft(rings, caps=False).bend_normals(self.normal, 1)

    def stroke(self, path: Outline, widths: Sequence[float], layer: float) -> Shape:
        """A brush line, with a half-width for each point of `path`."""
        line = [Vector(p) for p in path]
        rows = []
        for k, (p, width) in enumerate(zip(line, widths)):
            across = (line[min(k + 1, len(line) - 1)] - line[max(k - 1, 0)]).orthogonal().normalized()
            rows.append([self.point(q.x, q.y, layer) for q in (p - across * width, p + across * width)])
        # Lofting pairs of points gives both sides of the strip.
        return loft(rows, caps=False).keep(lambda _c, n: bool(n.y < 0)).bend_normals(self.normal, 1)

    def eye(self, x: float, z: float, width: float, height: float, iris: Sequence[Colour]) -> Shape:
        """Looks a little toward the nose. `iris` runs from bottom to top."""
        out = math.copysign(width, x)
        gaze, low = x - out * 0.15, z + height * 0.06
        lashes = self.patch(oval(x + out * 0.03, z + height * 0.11, width * 1.1, height * 1.09, 16), 1)
        white = self.patch(oval(x, z, width, height, 16), 2).paint("#ffffff", "#ffffff", "#d5dcf2")
        colour = self.patch(oval(gaze, low, width * 0.8, height * 0.89, 14), 3).paint(*iris)
        pupil = self.patch(oval(gaze, low + height * 0.08, width * 0.53, height * 0.6), 3.7)
        # Both eyes catch the light on the same side, or they seem to squint.
        glints = self.patch(oval(gaze - width * 0.27, z + height * 0.42, width * 0.28, width * 0.3, 8), 4.4)
        glints += self.patch(oval(gaze + width * 0.3, z - height * 0.36, width * 0.12, width * 0.12, 6), 4.4)
        return (lashes + pupil).paint(INK) + (white + colour + glints).made_of("lamp")

    def grin(self, z: float, width: float, height: float) -> Shape:
        """An open smile with a tongue, whose corners are at height `z`."""
        chin = [(-width * math.cos(a), z - height * math.sin(a)) for a in (math.pi * k / 8 for k in range(9))]
        lip = list(arc(0, z, width, -height * 0.2))[-2:0:-1]
        tongue = self.patch(oval(0, z - height * 0.74, width * 0.52, height * 0.22, 8), 2)
        return self.patch(chin + lip, 1.2).paint("#7c2335", "#4d1829") + tongue.paint("#ff8585")

    def blush(self, outline: Outline, colour: Colour, skin: Callable[[Vec], Colour]) -> Shape:
        """Fades from `colour` in the middle to `skin` at the edge."""
        spot = self.patch(outline, 0.8)
        return spot.recolour(lambda p, _n, _c: colour if p == spot.points[-1] else skin(p))
