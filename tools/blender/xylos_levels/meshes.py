"""The meshes and materials that stand for the game's objects in Blender."""

import itertools
import math
from pathlib import Path
from typing import Any, Optional

import bpy
from mathutils import Vector

from . import defaults
from .catalog import Catalog
from .glb import Glb
from .names import Name, folded

STAND_IN = "xylos:"
# Solid shading shows materials and not vertex colours, so a model's colours become a few materials.
MOST_COLORS = 4
SHADES = 8


def material(name: str, color: str, opacity: float = 1) -> Any:
    made = bpy.data.materials.get(name)
    if made is None:
        made = bpy.data.materials.new(name)
        channels = [byte / 255 for byte in bytes.fromhex(color)]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        made.diffuse_color = (*linear, opacity)
        made.roughness = 0.9
        made.use_nodes = True
        shader = next(node for node in made.node_tree.nodes if node.type == "BSDF_PRINCIPLED")
        shader.inputs["Base Color"].default_value = (*linear, 1)
    return made


def box(name: str, look: defaults.Look) -> Any:
    """A 1 m cube, so that an object's scale is its size."""
    mesh = bpy.data.meshes.new(name)
    faces = [(0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3)]
    mesh.from_pydata(list(itertools.product((-0.5, 0.5), repeat=3)), [], faces)
    mesh.materials.append(material(name, look.color, look.opacity))
    return mesh


def paint(mesh: Any, face_colors: list[tuple[float, ...]]) -> None:
    """Gives each face the nearest of the colours that cover most of the mesh."""
    shades = [tuple(round(min(c, 1) ** (1 / 2.2) * SHADES) for c in color) for color in face_colors]
    areas: dict[tuple[int, ...], float] = {}
    for face, shade in zip(mesh.polygons, shades):
        areas[shade] = areas.get(shade, 0) + face.area
    kept = sorted(areas, key=lambda shade: -areas[shade])[:MOST_COLORS]
    for shade in kept:
        color = bytes(255 * c // SHADES for c in shade).hex()
        mesh.materials.append(material(STAND_IN + color, color))
    nearest = {shade: kept.index(min(kept, key=lambda other: math.dist(other, shade))) for shade in areas}
    mesh.polygons.foreach_set("material_index", [nearest[shade] for shade in shades])


def model(file: Path) -> Any:
    """All that is drawn of one of the game's models, as one mesh that its objects share."""
    name = f"{STAND_IN}{file.parent.name}/{file.stem}"
    if name in bpy.data.meshes:
        return bpy.data.meshes[name]
    source = Glb(file)
    points: list[tuple[float, float, float]] = []
    faces: list[list[int]] = []
    colors: list[tuple[float, ...]] = []
    for part, matrix, primitives in source.meshes():
        for primitive in primitives if part != "collision" else ():
            corners = [len(points) + row[0] for row in source.rows(primitive["indices"])]
            faces += [corners[i:i + 3] for i in range(0, len(corners), 3)]
            colors += source.colors(primitive)
            placed = (matrix @ Vector(row) for row in source.rows(primitive["attributes"]["POSITION"]))
            points += [(x, -z, y) for x, y, z in placed]
    mesh = bpy.data.meshes.new(name)
    mesh.from_pydata(points, [], faces)
    mesh.polygons.foreach_set("use_smooth", [True] * len(faces))
    paint(mesh, [colors[face[0]] for face in faces])
    mesh.validate()
    return mesh


def stand_in(name: Name, catalog: Catalog) -> Optional[Any]:
    """The game's model of an object that is placed by a point, if there is one."""
    kind = name.kind
    if kind is None or kind.name in defaults.NEVER_MESHES or name.index > 0 or not catalog.props:
        return None
    if kind.fields == "model":
        return model(catalog.props[folded(name.value)])
    models = next(iter(catalog.props.values())).parent.parent
    file = models / f"{defaults.look_of(kind).model or 'parts/' + kind.name}.glb"
    return model(file) if kind.placement in ("ground", "centre") and file.is_file() else None
