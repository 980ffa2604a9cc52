"""Mesh-building helpers shared by every model.

Coordinates are Blender's: metres, Z up, front towards -Y. Angles are degrees. A `Shape` is a value:
each method returns a new one, `+` joins two, and `emit` turns one into an object of the scene.

    emit("body", box((1, 1, 1), 0.1).at(z=0.5).paint("#b8703c", "#e8b070").shade())
"""

from __future__ import annotations

import functools
import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import bmesh
import bpy
from mathutils import Euler, Matrix, Vector, noise
from mathutils.bvhtree import BVHTree

Vec = Any  # A mathutils.Vector, or three numbers where it is an argument.
Rgb = tuple[float, float, float]  # Linear, as glTF wants it.
Colour = str | Rgb  # A string is sRGB, "#rrggbb".
Outline = Sequence[tuple[float, float]]

MATERIALS = ("paint", "tint", "glow", "lamp", "leaf", "foliage")  # `foliage` is tinted, and sways.
CREVICE = (0.30, 0.29, 0.48)  # Blue survives best, so that shade is cool and never grey.


def rgb(colour: Colour) -> Rgb:
    if not isinstance(colour, str):
        return colour
    channels = (int(colour[i:i + 2], 16) / 255 for i in (1, 3, 5))
    r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return r, g, b


def mix(first: Colour, second: Colour, t: float) -> Rgb:
    a, b, t = rgb(first), rgb(second), min(max(t, 0.0), 1.0)
    return a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t, a[2] + (b[2] - a[2]) * t


def ramp(colours: Sequence[Colour], t: float) -> Rgb:
    """The colour at `t`, from 0 to 1, along evenly spaced stops."""
    place = min(max(t, 0.0), 1.0) * (len(colours) - 1)
    low = int(place)
    return mix(colours[low], colours[min(low + 1, len(colours) - 1)], place - low)


@dataclass(frozen=True)
class Face:
    """A polygon, anticlockwise from outside, with a normal and a colour for each corner."""

    ids: tuple[int, ...]
    normals: tuple[Vec, ...]
    colours: tuple[Rgb, ...]
    material: str = "paint"

    def flipped(self) -> Face:
        return Face(self.ids[::-1], self.normals[::-1], self.colours[::-1], self.material)


@dataclass(frozen=True)
class Shape:
    points: tuple[Vec, ...] = ()
    faces: tuple[Face, ...] = ()

    def __add__(self, other: Shape) -> Shape:
        moved = (replace(f, ids=tuple(i + len(self.points) for i in f.ids)) for f in other.faces)
        return Shape(self.points + other.points, self.faces + tuple(moved))

    def transform(self, matrix: Any) -> Shape:
        twist = matrix.to_3x3().inverted().transposed()
        faces = [replace(f, normals=tuple((twist @ n).normalized() for n in f.normals)) for f in self.faces]
        if matrix.determinant() < 0:
            faces = [f.flipped() for f in faces]
        return Shape(tuple(matrix @ p for p in self.points), tuple(faces))

    def at(self, x: float = 0, y: float = 0, z: float = 0) -> Shape:
        return Shape(tuple(p + Vector((x, y, z)) for p in self.points), self.faces)

    def turn(self, x: float = 0, y: float = 0, z: float = 0) -> Shape:
        """Rotates about the origin: about X, then Y, then Z."""
        return self.transform(Euler([math.radians(a) for a in (x, y, z)]).to_matrix().to_4x4())

    def scale(self, x: float, y: float | None = None, z: float | None = None) -> Shape:
        return self.transform(Matrix.Diagonal((x, x if y is None else y, x if z is None else z, 1)))

    def aim(self, direction: Vec) -> Shape:
        """Rotates +Z on to `direction`."""
        return self.transform(Vector((0, 0, 1)).rotation_difference(Vector(direction)).to_matrix().to_4x4())

    def mirrored(self, axis: int = 0) -> Shape:
        """This shape together with its reflection."""
        return self + self.scale(*(-1 if i == axis else 1 for i in range(3)))

    def around(self, count: int) -> Shape:
        """Copies spread evenly about Z."""
        return join(self.turn(z=360 * i / count) for i in range(count))

    def warp(self, move: Callable[[Vec], Vec], crease: float = 60) -> Shape:
        return Shape(tuple(Vector(move(p.copy())) for p in self.points), self.faces).smooth(crease)

    def lumpy(self, amount: float, size: float = 1, seed: int = 0, crease: float = 60) -> Shape:
        """Pushes points about by smooth noise whose features are about `size` across."""
        def push(p: Vec) -> Vec:
            spots = (p / size + Vector((seed * 7.31, k * 13.7, 3.3)) for k in range(3))
            return p + Vector([noise.noise(spot) for spot in spots]) * amount
        return self.warp(push, crease)

    def smooth(self, crease: float = 60) -> Shape:
        """Blends normals across edges gentler than `crease`, by area, so that bevels take the curve."""
        areas = [self._area(f) for f in self.faces]
        units = [a.normalized() for a in areas]
        meeting: list[list[int]] = [[] for _ in self.points]
        for k, face in enumerate(self.faces):
            for i in face.ids:
                meeting[i].append(k)
        limit = math.cos(math.radians(crease)) - 1e-4

        def normal(k: int, i: int) -> Vec:
            return sum((areas[j] for j in meeting[i] if units[j].dot(units[k]) >= limit),
                       Vector()).normalized()
        return Shape(self.points, tuple(replace(f, normals=tuple(normal(k, i) for i in f.ids))
                                        for k, f in enumerate(self.faces)))

    def bend_normals(self, towards: Callable[[Vec], Vec], amount: float) -> Shape:
        """Lets many small pieces catch the light as one mass."""
        def bent(i: int, normal: Vec) -> Vec:
            return normal.lerp(Vector(towards(self.points[i])).normalized(), amount).normalized()
        return Shape(self.points, tuple(replace(f, normals=tuple(map(bent, f.ids, f.normals)))
                                        for f in self.faces))

    def two_sided(self) -> Shape:
        back = (replace(f, normals=tuple(-n for n in f.normals)).flipped() for f in self.faces)
        return self + Shape(self.points, tuple(back))

    def keep(self, wanted: Callable[[Vec, Vec], bool]) -> Shape:
        """Only the faces whose centre and normal pass the test."""
        return Shape(self.points, tuple(f for f in self.faces
                                        if wanted(self._centre(f), self._area(f).normalized())))

    def recolour(self, pick: Callable[[Vec, Vec, Rgb], Colour]) -> Shape:
        """Colours each corner from its position, normal and present colour."""
        def colours(f: Face) -> tuple[Rgb, ...]:
            return tuple(rgb(pick(self.points[i], n, c)) for i, n, c in zip(f.ids, f.normals, f.colours))
        return Shape(self.points, tuple(replace(f, colours=colours(f)) for f in self.faces))

    def paint(self, *colours: Colour, axis: int = 2) -> Shape:
        """One colour, or a gradient through several from foot to top."""
        low, high = min(p[axis] for p in self.points), max(p[axis] for p in self.points)
        return self.recolour(lambda p, _n, _c: ramp(colours, (p[axis] - low) / max(high - low, 1e-6)))

    def paint_faces(self, wanted: Callable[[Vec, Vec], bool], colour: Colour) -> Shape:
        """A crisp patch on the faces whose centre and normal pass the test."""
        return Shape(self.points, tuple(
            replace(f, colours=(rgb(colour),) * len(f.ids))
            if wanted(self._centre(f), self._area(f).normalized()) else f for f in self.faces))

    def made_of(self, material: str) -> Shape:
        if material not in MATERIALS:
            raise ValueError(f"unknown material '{material}'; expected one of {MATERIALS}")
        return Shape(self.points, tuple(replace(f, material=material) for f in self.faces))

    def shade(self, reach: float = 0.5, strength: float = 0.7, ground: bool = True) -> Shape:
        """Bakes contact shade from whatever lies within `reach`, the plane z = 0 included."""
        tree = BVHTree.FromPolygons(self.points, [f.ids for f in self.faces])
        count = 48
        rays = [Vector((math.sqrt(t) * math.cos(k * 2.4), math.sqrt(t) * math.sin(k * 2.4), math.sqrt(1 - t)))
                for k in range(count) for t in [(k + 0.5) / count]]

        def darken(point: Vec, normal: Vec, colour: Rgb) -> Rgb:
            start, facing, blocked = point + normal * reach * 0.03, normal.to_track_quat("Z", "Y"), 0.0
            for ray in (facing @ r for r in rays):
                distance = tree.ray_cast(start, ray, reach)[3] or reach
                if ground and ray.z < -1e-4:
                    distance = min(distance, max(start.z, 0) / -ray.z)
                blocked += 1 - (distance / reach) ** 2
            dark = (colour[0] * CREVICE[0], colour[1] * CREVICE[1], colour[2] * CREVICE[2])
            # Capped, because a corner buried in another piece would stain the whole of its face.
            return mix(colour, dark, min(blocked / count * 1.3, 0.8) * strength)
        shaded = self.recolour(darken)
        return Shape(self.points, tuple(old if old.material == "lamp" else new
                                        for old, new in zip(self.faces, shaded.faces)))

    def _centre(self, face: Face) -> Vec:
        return sum((self.points[i] for i in face.ids), Vector()) / len(face.ids)

    def _area(self, face: Face) -> Vec:
        a, *rest = (self.points[i] for i in face.ids)
        return sum(((b - a).cross(c - a) for b, c in zip(rest, rest[1:])), Vector())


def join(shapes: Iterable[Shape]) -> Shape:
    return sum(shapes, Shape())


def mesh(points: Iterable[Vec], faces: Iterable[Sequence[int]], crease: float = 60) -> Shape:
    white = (1.0, 1.0, 1.0)
    return Shape(tuple(Vector(p) for p in points),
                 tuple(Face(tuple(f), (), (white,) * len(f)) for f in faces)).smooth(crease)


def loft(rings: Sequence[Sequence[Vec]], caps: bool = True, crease: float = 60) -> Shape:
    """Skins rings that run anticlockwise about the way from first to last. A ring may be one point."""
    points: list[Vec] = []
    rows: list[list[int]] = []
    sides = max(len(ring) for ring in rings)
    for ring in rings:
        rows.append([len(points) + k % len(ring) for k in range(sides)])
        points += ring
    faces = [list(dict.fromkeys((a[k - 1], a[k], b[k], b[k - 1])))
             for a, b in zip(rows, rows[1:]) for k in range(sides)]
    if caps:
        faces += [row for row in (rows[0][::-1], rows[-1]) if row[0] != row[1]]
    return mesh(points, faces, crease)


def circle(radius: float, sides: int, phase: float = 0) -> list[tuple[float, float]]:
    angles = (math.tau * k / sides + math.radians(phase) for k in range(sides))
    return [(radius * math.cos(a), radius * math.sin(a)) for a in angles]


def lathe(profile: Outline, sides: int = 12, crease: float = 60, caps: bool = False) -> Shape:
    """Spins (radius, z) pairs about Z. List them up the outside; a radius of 0 closes an end."""
    return loft([[(x, y, z) for x, y in circle(r, sides if r > 0 else 1)] for r, z in profile], caps, crease)


def cylinder(radius: float, height: float, bevel: float = 0, sides: int = 12) -> Shape:
    """Stands on the origin."""
    inner = radius - bevel
    profile = [(inner, 0.0), (radius, bevel), (radius, height - bevel), (inner, height)]
    return lathe(profile if bevel else profile[1:3], sides, 62, caps=True)


def ball(radius: float, sides: int = 10, rings: int = 6) -> Shape:
    waist = [(radius * math.sin(math.pi * k / rings), -radius * math.cos(math.pi * k / rings))
             for k in range(1, rings)]
    return lathe([(0, -radius), *waist, (0, radius)], sides, 180).bend_normals(lambda p: p, 1)


def torus(radius: float, thickness: float, sides: int = 16, rings: int = 6) -> Shape:
    """Lies flat, about Z. `thickness` is the radius of its tube."""
    points = [(x, y, z) for r, z in circle(thickness, rings) for x, y in circle(radius + r, sides)]
    corners = ((0, 0), (0, 1), (1, 1), (1, 0))
    return mesh(points, [[(j + a) % rings * sides + (k + b) % sides for a, b in corners]
                         for j in range(rings) for k in range(sides)], 180)


def _from_bmesh(work: Any, crease: float) -> Shape:
    work.verts.index_update()
    # Blender's operators order their results by address; sorting keeps the files repeatable.
    spots = [tuple(round(c, 5) for c in v.co) for v in work.verts]
    points = sorted(set(spots))
    loops = [list(dict.fromkeys(points.index(spots[v.index]) for v in f.verts)) for f in work.faces]
    work.free()
    return mesh(points, sorted(f[f.index(min(f)):] + f[:f.index(min(f))] for f in loops if len(f) > 2),
                crease)


def blob(radius: float, detail: int = 2) -> Shape:
    """An even sphere of 20, 80 or 320 triangles, for `detail` 1, 2 or 3."""
    work = bmesh.new()
    bmesh.ops.create_icosphere(work, subdivisions=detail, radius=radius)
    return _from_bmesh(work, 180)


def hull(points: Iterable[Vec], bevel: float = 0, segments: int = 1) -> Shape:
    """The convex solid around `points`."""
    work = bmesh.new()
    made = bmesh.ops.convex_hull(work, input=[work.verts.new(p) for p in points])
    bmesh.ops.delete(work, geom=made["geom_interior"], context="VERTS")
    bmesh.ops.dissolve_limit(work, angle_limit=0.01, verts=work.verts[:], edges=work.edges[:])
    bmesh.ops.recalc_face_normals(work, faces=work.faces[:])
    if bevel:
        bmesh.ops.bevel(work, geom=work.edges[:], offset=bevel, segments=segments, profile=0.5,
                        affect="EDGES", clamp_overlap=True)
    return _from_bmesh(work, 62 if bevel else 1)


def box(size: Vec, bevel: float = 0, segments: int = 1) -> Shape:
    """Centred on the origin: 12 triangles plain, 44 with a one-segment bevel."""
    return hull([(x * size[0], y * size[1], z * size[2])
                 for x in (-0.5, 0.5) for y in (-0.5, 0.5) for z in (-0.5, 0.5)], bevel, segments)


def tube(path: Sequence[Vec], radius: float | Sequence[float], sides: int = 6, caps: bool = True) -> Shape:
    """Follows `path`, with one radius or one for each point; a radius of 0 makes a tip."""
    spine = [Vector(p) for p in path]
    radii = radius if isinstance(radius, Sequence) else [radius] * len(spine)
    frame, rings = Euler().to_quaternion(), []
    for k, (point, r) in enumerate(zip(spine, radii)):
        heading = (spine[min(k + 1, len(spine) - 1)] - point).normalized() \
            + (point - spine[max(k - 1, 0)]).normalized()
        frame = (frame @ Vector((0, 0, 1))).rotation_difference(heading) @ frame
        rings.append([point + frame @ Vector((x, y, 0)) for x, y in circle(r, sides if r > 0 else 1)])
    return loft(rings, caps, max(62, 360 / sides + 2))


def extrude(outline: Outline, depth: float, bevel: float = 0, back: bool = True) -> Shape:
    """A slab facing front, centred on y = 0, from an outline of (x, z) pairs that may be concave.

    Without `back` the rear has no face and no bevel, for a relief that sits on something.
    """
    flat = [Vector(p) for p in outline]
    if sum(flat[k - 1].cross(p) for k, p in enumerate(flat)) < 0:
        flat.reverse()

    def ring(inset: float, y: float) -> list[Vec]:
        points = []
        for k, p in enumerate(flat):
            a, b = (p - flat[k - 1]).normalized(), (flat[(k + 1) % len(flat)] - p).normalized()
            q = p + Vector((-a.y - b.y, a.x + b.x)) * inset / max(1 + a.dot(b), 0.25)
            points.append((q.x, y, q.y))
        return points
    half = depth / 2
    rings = [ring(bevel, half), ring(0, half - bevel)] if bevel and back else [ring(0, half)]
    rings += [ring(0, bevel - half), ring(bevel, -half)] if bevel else [ring(0, -half)]
    slab = loft(rings, crease=55)
    return slab if back else slab.keep(lambda _centre, normal: bool(normal.y < 0.99))


def material(name: str) -> Any:
    found = bpy.data.materials.get(name)
    if found is None:
        found = bpy.data.materials.new(name)
        found.diffuse_color = (1, 1, 1, 1)
        found.use_backface_culling = True
    return found


def emit(name: str, shape: Shape) -> Any:
    """Adds `shape` to the scene and returns its object, whose vertex i is `shape.points[i]`."""
    used = [m for m in MATERIALS if any(f.material == m for f in shape.faces)]
    data = bpy.data.meshes.new(name)
    data.from_pydata(shape.points, [], [f.ids for f in shape.faces])
    for each in used:
        data.materials.append(material(each))
    data.polygons.foreach_set("material_index", [used.index(f.material) for f in shape.faces])
    data.polygons.foreach_set("use_smooth", [True] * len(shape.faces))
    layer = data.color_attributes.new("Color", "FLOAT_COLOR", "CORNER")
    layer.data.foreach_set("color", [v for f in shape.faces for c in f.colours for v in (*c, 1.0)])
    data.color_attributes.active_color_index = data.color_attributes.render_color_index = 0
    data.use_auto_smooth = True
    data.normals_split_custom_set([n for f in shape.faces for n in f.normals])
    made = bpy.data.objects.new(name, data)
    bpy.context.scene.collection.objects.link(made)
    return made


def clear_scene() -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)


@functools.cache
def _mend_exporter() -> None:
    """Blender 3.4 looks corner colours up by vertex number, which scrambles them; hand it corner numbers."""
    if bpy.app.version[:2] != (3, 4):
        return
    from io_scene_gltf2.blender.exp.gltf2_blender_gather_primitives_extract import PrimitiveCreator
    original = PrimitiveCreator._PrimitiveCreator__get_color_attribute

    def by_corner(creator: Any, attribute: dict[str, Any]) -> None:
        vertices = creator.dots["vertex_index"].copy()
        if attribute["blender_domain"] == "CORNER":
            creator.dots["vertex_index"] = range(len(vertices))
        original(creator, attribute)
        creator.dots["vertex_index"] = vertices
    PrimitiveCreator._PrimitiveCreator__get_color_attribute = by_corner


def export(path: Path) -> None:
    """Writes the scene's visible objects, with any skins and actions."""
    _mend_exporter()
    path.parent.mkdir(parents=True, exist_ok=True)
    bpy.ops.export_scene.gltf(
        filepath=str(path), export_format="GLB", export_yup=True, export_apply=True, use_visible=True,
        export_texcoords=False, export_colors=True, export_skins=True, export_animations=True)
