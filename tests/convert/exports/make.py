"""Remakes the exports beside it: blender -b --factory-startup --python make.py"""

import math
from pathlib import Path

import bpy


def empty(name, location, scale=(1, 1, 1), turn=0):
    thing = bpy.data.objects.new(name, None)
    thing.location, thing.scale, thing.rotation_euler = location, scale, (0, 0, math.radians(turn))
    bpy.context.collection.objects.link(thing)
    return thing


def block(name, location, scale, color):
    bpy.ops.mesh.primitive_cube_add(location=location)
    thing = bpy.context.object
    thing.name, thing.scale = name, scale
    material = bpy.data.materials.new(name)
    material.use_nodes = True
    material.diffuse_color = color
    material.node_tree.nodes["Principled BSDF"].inputs["Base Color"].default_value = color
    thing.data.materials.append(material)
    return material


folder = Path(__file__).parent
bpy.ops.wm.read_factory_settings(use_empty=True)
block("floor", (0, -5, -0.5), (4, 10, 0.5), (0.1, 0.2, 0.8, 1))
nodes = block("poster", (3, -2, 1), (0.1, 1, 1), (1, 1, 1, 1)).node_tree
picture = nodes.nodes.new("ShaderNodeTexImage")
picture.image = bpy.data.images.new("poster", 2, 2)
picture.image.pixels = [1, 0, 1, 1] * 4
picture.image.filepath_raw = str(folder / "poster.png")
picture.image.save()
nodes.links.new(picture.outputs["Color"], nodes.nodes["Principled BSDF"].inputs["Base Color"])
empty("PlayerStart", (0, 0, 0), turn=90)
empty("button_1_ff_gate_1.001", (1, -3, 0)).parent = empty("wiring", (1, 0, 0))
empty("forcefield_gate", (0, -9, 2), (4, 0.2, 2))
empty("seed", (0, -12, 0.8))

bpy.ops.export_scene.gltf(filepath=str(folder / "gate.glb"))
bpy.ops.export_scene.gltf(filepath=str(folder / "gate.gltf"), export_format="GLTF_EMBEDDED")
bpy.ops.export_scene.fbx(filepath=str(folder / "gate.fbx"), path_mode="STRIP")
bpy.ops.wm.collada_export(filepath=str(folder / "gate.dae"))
