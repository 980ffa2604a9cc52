"""Blender's objects, seen as the game's nodes."""

import itertools
import re
import string
from dataclasses import dataclass
from typing import Any, Iterable, Iterator, Optional

import bpy

from . import defaults, names
from .catalog import Catalog, Kind
from .errors import Refusal
from .names import Name


@dataclass(frozen=True)
class Node:
    object: Any
    kind: Kind
    name: Name


def longest_name() -> int:
    """In bytes: 63, until Blender 5."""
    return int(bpy.types.ID.bl_rna.properties["name"].length_max) - 1


def name_of(obj: Any, catalog: Catalog) -> Optional[Name]:
    return names.parse(obj.name, catalog, frozenset() if obj.type == "EMPTY" else defaults.NEVER_MESHES)


def among(objects: Iterable[Any], catalog: Catalog) -> list[Node]:
    """Those that name a kind."""
    named = ((obj, name_of(obj, catalog)) for obj in objects)
    return [Node(obj, name.kind, name) for obj, name in named if name and name.kind]


def free_name(name: Name, owner: Any = None) -> str:
    """Blender takes final decimals for the number of a copy, so a real number is put after them."""
    text = str(name)
    for copy in itertools.count(1 if re.search(r"\.[0-9]+$", text) else 0):
        numbered = f"{text}.{copy:03}" if copy else text
        if bpy.data.objects.get(numbered, owner) == owner:
            break
    if len(numbered.encode()) > longest_name():
        raise Refusal(f"Blender would cut '{numbered}' at {longest_name()} bytes; use shorter ids or labels")
    return numbered


def rename(changes: list[tuple[Any, Name]]) -> None:
    """Renames all of the objects, or none."""
    for obj, name in changes:
        if obj.library:
            raise Refusal(f"'{obj.name}' belongs to another file")
        free_name(name, obj)
    for obj, name in changes:
        obj.name = free_name(name, obj)


def short_ids() -> Iterator[str]:
    for length in itertools.count(1):
        yield from map("".join, itertools.product(string.ascii_lowercase, repeat=length))


def fresh(candidates: Iterable[str], catalog: Catalog) -> str:
    """The first that no object has, and that no link still asks for."""
    nodes = among(bpy.data.objects, catalog)
    taken = {names.folded(node.name.value) for node in nodes}
    taken |= {names.folded(link.id) for node in nodes for link in node.name.links}
    return next(each for each in candidates if each not in taken)


def select(context: Any, objects: list[Any]) -> None:
    """Selects these alone, with the first active."""
    if context.mode != "OBJECT":
        bpy.ops.object.mode_set(mode="OBJECT")
    for obj in context.selected_objects:
        obj.select_set(False)
    for obj in objects:
        obj.select_set(True)
    context.view_layer.objects.active = objects[0]


def frame(context: Any, obj: Any) -> None:
    for area in context.screen.areas if context.screen else ():
        if area.type == "VIEW_3D":
            view = area.spaces.active.region_3d
            view.view_location = obj.matrix_world.translation
            view.view_distance = max(18.0, 2 * obj.dimensions.length)
            area.tag_redraw()


def instanced(instancer: Any, seen: tuple[Any, ...] = ()) -> Iterator[Any]:
    """The objects that a collection instance shows, however deep."""
    collection = instancer.instance_collection if instancer.instance_type == "COLLECTION" else None
    if collection is not None and collection not in seen:
        for obj in collection.all_objects:
            yield obj
            yield from instanced(obj, (*seen, collection))


def show(context: Any, name: str) -> None:
    """Selects and frames an object, or else the instance that it is seen in."""
    obj = bpy.data.objects.get(name)
    if obj is None:
        raise Refusal(f"There is no '{name}' any more; check again")
    if not obj.visible_get():
        obj = next((each for each in context.visible_objects if obj in instanced(each)), obj)
    if obj.name in context.view_layer.objects:
        select(context, [obj])
    frame(context, obj)
