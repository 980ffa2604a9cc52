"""Turns a level of any format into a new .blend, with the files that go with it."""

import os
import re
import shutil
import tempfile
from pathlib import Path
from typing import Any

import bpy

from . import exporting, meshes, nodes, palette, wrapper
from .catalog import Catalog
from .errors import Finding, Refusal
from .game import Game


def import_glb(file: Path) -> None:
    import numpy
    # Blender 3.4's importer uses this alias, which NumPy 1.24 removed.
    vars(numpy).setdefault("bool", bool)
    try:
        bpy.ops.import_scene.gltf(filepath=str(file), merge_vertices=True)
    except RuntimeError as error:
        raise Refusal(f"Blender's glTF import failed: {error}") from error


def clear(context: Any) -> None:
    if context.mode != "OBJECT":
        bpy.ops.object.mode_set(mode="OBJECT")
    data = bpy.data
    data.batch_remove([*data.objects, *data.collections, *data.meshes, *data.materials,
                       *(scene for scene in data.scenes if scene != context.scene)])
    context.scene.unit_settings.scale_length = 1
    context.scene.pop(exporting.SIGNATURE, None)
    context.view_layer.update()


def dress(obj: Any, catalog: Catalog) -> None:
    """Makes an imported object what the palette would have made."""
    obj.rotation_mode = "XYZ"
    name = nodes.name_of(obj, catalog)
    if name is None:
        return
    if re.search(r"\.[0-9]{1,2}$", obj.name) and len(obj.name.encode()) + 4 <= nodes.longest_name():
        nodes.rename([(obj, name)])
    mesh = meshes.stand_in(name, catalog)
    if mesh is not None and obj.type == "MESH":
        obj.data = mesh
    elif mesh is not None:
        text, model = obj.name, bpy.data.objects.new("model", mesh)
        model.matrix_basis = obj.matrix_basis
        obj.users_collection[0].objects.link(model)
        bpy.data.objects.remove(obj)
        model.name = text
    elif name.kind and obj.type == "EMPTY":
        palette.style_empty(obj, name.kind)


def companions(level: Path, around: wrapper.Wrapper, blend: Path) -> dict[Path, Path]:
    """The scripts and plan to copy, by their new paths. Gives `around` the scripts' new names."""
    copies: dict[Path, Path] = {}
    for index, script in enumerate(around.scripts):
        if not script.lower().startswith("game:"):
            copy = blend.with_name(f"{blend.stem}-{len(copies) + 1}.lua" if copies else f"{blend.stem}.lua")
            copies[copy] = level.parent / script.replace("\\", "/")
            around.scripts[index] = copy.name
    if level.with_suffix(".plan.lua").is_file():
        copies[blend.with_suffix(".plan.lua")] = level.with_suffix(".plan.lua")
    return copies


def open_level(context: Any, game: Game, level: Path, blend: Path) -> list[Finding]:
    """Replaces what is open, and saves it as `blend`. Returns the game's warnings."""
    exporting.require_gltf()
    with tempfile.TemporaryDirectory() as folder:
        flat = Path(folder) / "level.glb"
        findings = game.export(level, flat)
        for error in (finding for finding in findings if finding.is_error):
            raise Refusal(f"{level.name} cannot be opened: {error.text}")
        around = wrapper.read(level)
        copies = companions(level, around, blend)
        for file in (blend, blend.with_suffix(".xml"), blend.with_suffix(".glb"), *copies):
            if os.path.lexists(file):
                raise Refusal(f"{file} is already there; choose a new name")
        blend.parent.mkdir(parents=True, exist_ok=True)
        for copy, original in copies.items():
            shutil.copyfile(original, copy)
        around.write(blend.with_suffix(".xml"))
        clear(context)
        import_glb(flat)
    # The export hangs all of its nodes from one empty, which does not move them.
    bpy.data.batch_remove(list({obj.parent for obj in context.scene.objects if obj.parent}))
    for obj in list(context.scene.objects):
        obj.select_set(False)
        dress(obj, game.catalog)
    bpy.data.batch_remove([mesh for mesh in bpy.data.meshes if mesh.users == 0])
    exporting.adopt(context.scene)
    bpy.ops.wm.save_as_mainfile(filepath=str(blend))
    exporting.export(context, blend.with_suffix(".glb"))
    return findings
