"""Finds the faults that the game cannot see, because they are gone by the time of the export."""

import re
from typing import Any, Iterator

import bpy

from . import meshes, names, nodes
from .catalog import Catalog
from .errors import Finding, Fix
from .names import Name

EXPORTED_TYPES = ("MESH", "EMPTY", "CURVE", "SURFACE", "FONT")


def renaming(label: str, obj: Any, name: Name) -> Fix:
    # A fix keeps names and not objects, which an undo would leave dangling.
    old = obj.name
    return Fix(label, lambda: nodes.rename([(bpy.data.objects[old], name)]))


def cut_name(obj: Any) -> Iterator[Finding]:
    """Blender cuts between characters, so a name is suspect once one more would not fit."""
    widest = max((len(character.encode()) for character in obj.name), default=1)
    if len(obj.name.encode()) + widest > nodes.longest_name():
        yield Finding(f"its name fills the {nodes.longest_name()} bytes that Blender allows, and may have "
                      "been cut; use shorter ids or labels", obj.name)


def lost_decimals(obj: Any, name: Name, catalog: Catalog) -> Iterator[Finding]:
    """Blender duplicates `energyspawn_12.5` as `energyspawn_12.001`."""
    stem = names.without_copy_number(obj.name)
    key, is_setting, number = stem.rpartition("_")[2].rpartition("=")
    is_amount = key.lower() not in ("color", "trim", "when", "unless") if is_setting else (
        name.kind is not None and name.kind.fields == "number" and not name.labels)
    if stem == obj.name or not is_amount or not number.isdigit():
        return
    with_decimals = re.compile(re.escape(stem) + r"\.[0-9]{1,2}")
    original = next(filter(with_decimals.fullmatch, bpy.data.objects.keys()), None)
    if original and (meant := names.parse(original, catalog)):
        amount = number + original[len(stem):]
        yield Finding(f"the game reads {number}, but if this is a copy of '{original}', Blender has dropped "
                      "its decimals", obj.name, fix=renaming(f"Make it {amount}", obj, meant))
    elif stem not in bpy.data.objects:
        yield Finding(f"the game reads {number}; if it had decimals, Blender dropped them in duplicating it",
                      obj.name, fix=renaming(f"Keep {number}", obj, name))


def move_into_name(owner: str, key: str, catalog: Catalog) -> None:
    obj = bpy.data.objects[owner]
    if name := nodes.name_of(obj, catalog):
        nodes.rename([(obj, name.with_setting(key.lower(), names.number_text(obj[key])))])
        del obj[key]


def custom_properties(obj: Any, name: Name, catalog: Catalog) -> Iterator[Finding]:
    known = {each.name for each in name.kind.properties} if name.kind else set()
    owner = obj.name

    def finding(key: str) -> Finding:
        if not isinstance(obj[key], (int, float)):
            return Finding(f"its custom property '{key}' is not a number, so the game ignores it", owner)
        return Finding(f"File > Export leaves out its custom property '{key}' unless told otherwise", owner,
                       fix=Fix("Move it into the name", lambda: move_into_name(owner, key, catalog)))

    return (finding(key) for key in obj.keys() if key.lower() in known)


def stray_stand_in(obj: Any, name: Name) -> Iterator[Finding]:
    if name.kind is None and obj.type == "MESH" and obj.data.name.startswith(meshes.STAND_IN):
        yield Finding("it came from the palette, but its name is now no kind of object, so it is only solid "
                      "scenery; mend the name, or begin it with solid_", obj.name)


def unparent(name: str) -> None:
    obj = bpy.data.objects[name]
    matrix = obj.matrix_world.copy()
    obj.parent = None
    obj.matrix_world = matrix


def child_of_instance(obj: Any) -> Iterator[Finding]:
    name = obj.name
    if obj.parent and obj.parent.instance_type == "COLLECTION" and obj.parent.instance_collection:
        yield Finding("its parent is a collection instance, whose children the glTF export can leave out",
                      name, fix=Fix("Clear its parent", lambda: unparent(name)))


def reveal_collections(layer: Any, obj: Any) -> None:
    for child in layer.children:
        if obj.name in child.collection.all_objects:
            child.exclude = child.hide_viewport = child.collection.hide_viewport = False
            reveal_collections(child, obj)


def reveal(name: str) -> None:
    obj = bpy.data.objects[name]
    reveal_collections(bpy.context.view_layer.layer_collection, obj)
    obj.hide_viewport = False
    obj.hide_set(False)


def hidden(name: str, excluded: bool) -> Finding:
    why = "its collection is excluded" if excluded else "it is hidden"
    return Finding(f"{why}, so it is left out of the level", name, fix=Fix("Show it", lambda: reveal(name)))


def unit_scale(scene: Any) -> Iterator[Finding]:
    scale = scene.unit_settings.scale_length
    if abs(scale - 1) > 1e-6 and scene.unit_settings.system != "NONE":
        yield Finding(f"the scene's Unit Scale is {scale:g}, but the game takes one unit for one metre, so "
                      "the lengths that Blender shows are not the game's",
                      fix=Fix("Set it to 1",
                              lambda: setattr(bpy.context.scene.unit_settings, "scale_length", 1)))


def findings(context: Any, catalog: Catalog) -> Iterator[Finding]:
    yield from unit_scale(context.scene)
    objects = [obj for obj in context.scene.objects if obj.type in EXPORTED_TYPES]
    shown = {obj for obj in objects if obj.visible_get()}
    shown |= {each for obj in shown for each in nodes.instanced(obj)}
    # The cutter of a Boolean modifier and its like are hidden on purpose.
    tools = {getattr(modifier, "object", None) for obj in objects for modifier in obj.modifiers}
    for obj in objects:
        if obj not in shown and obj not in tools:
            yield hidden(obj.name, obj.name not in context.view_layer.objects)
    for obj in sorted(shown, key=lambda each: str(each.name)):
        yield from cut_name(obj)
        yield from child_of_instance(obj)
        if name := nodes.name_of(obj, catalog):
            yield from lost_decimals(obj, name, catalog)
            yield from custom_properties(obj, name, catalog)
            yield from stray_stand_in(obj, name)
