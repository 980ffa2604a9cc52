"""Adds the game's objects to the scene."""

import itertools
from dataclasses import replace
from typing import Any

import bpy
from mathutils import Vector

from . import defaults, meshes, nodes
from .catalog import Catalog, Kind
from .defaults import Look
from .names import Name


def first_name(kind: Kind, catalog: Catalog) -> Name:
    value = defaults.look_of(kind).value
    if kind.fields in ("none", "links"):
        return Name(kind)
    if kind.fields == "number":
        return Name(kind, value or "1")
    if kind.fields in catalog.choices:
        return Name(kind, catalog.choices[kind.fields][0])
    if kind.fields == "function":
        return Name(kind, nodes.fresh((f"{value or kind.name}{n}" for n in itertools.count(1)), catalog))
    return Name(kind, nodes.fresh(nodes.short_ids(), catalog))


def style_empty(obj: Any, kind: Kind) -> None:
    tall = kind.fields == "species"
    obj.empty_display_type = "SINGLE_ARROW" if tall else "SPHERE"
    obj.empty_display_size = defaults.look_of(kind).size[2] if tall else 0.35
    obj.show_name = tall or not kind.needs


def add_box(context: Any, name: Name, look: Look, mesh: str, ground: Any) -> Any:
    obj = bpy.data.objects.new(nodes.free_name(name), meshes.box(mesh, look))
    obj.scale = look.size
    obj.location = ground + Vector((0, 0, look.size[2] * (-0.5 if look.sunk else 0.5)))
    context.collection.objects.link(obj)
    return obj


def add_one(context: Any, kind: Kind, name: Name, ground: Any, catalog: Catalog) -> Any:
    if kind.placement in ("box", "mesh") and name.index == 0:
        mesh = kind.name if kind.placement == "mesh" else meshes.STAND_IN + kind.name
        return add_box(context, name, defaults.look_of(kind), mesh, ground)
    obj = bpy.data.objects.new(nodes.free_name(name), meshes.stand_in(name, catalog))
    obj.location = ground + Vector((0, 0, defaults.CENTRE_HEIGHT if kind.placement == "centre" else 0))
    if obj.type == "EMPTY":
        style_empty(obj, kind)
    context.collection.objects.link(obj)
    return obj


def add_partner(context: Any, first: Any, name: Name, kind: Kind, catalog: Catalog) -> Any:
    """A lock's key stands on the ground near it. A stop or a waypoint is measured from `first`."""
    offset = Vector(defaults.look_of(kind).offset)
    partner = Name(kind, name.value, name.index + 1 if kind == name.kind else 0)
    obj = add_one(context, kind, partner, context.scene.cursor.location + offset, catalog)
    if kind.unique:
        obj.location = first.location + offset
    return obj


def add(context: Any, kind: Kind, catalog: Catalog, value: str = "") -> None:
    name = replace(first_name(kind, catalog), value=value) if value else first_name(kind, catalog)
    added = [add_one(context, kind, name, context.scene.cursor.location, catalog)]
    if kind.needs in catalog.kinds:
        added.append(add_partner(context, added[0], name, catalog.kinds[kind.needs], catalog))
    nodes.select(context, added)


def add_floor(context: Any) -> None:
    floor = add_box(context, Name(None, "floor"), defaults.FLOOR, "floor", context.scene.cursor.location)
    nodes.select(context, [floor])


def add_waypoint(context: Any, node: nodes.Node, catalog: Catalog) -> None:
    route = [each for each in nodes.among(context.scene.objects, catalog)
             if each.name.is_a(node.kind.name, node.name.value)]
    last = max(route, key=lambda each: each.name.index)
    obj = add_partner(context, last.object, last.name, node.kind, catalog)
    obj.location = last.object.matrix_world.translation + Vector(defaults.look_of(node.kind).offset)
    nodes.select(context, [obj])
