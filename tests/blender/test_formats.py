"""One awkward scene means the same in every format that Blender exports with its default settings."""

import re
from math import radians

import bpy

from support import BlenderTest, xylos


def export_collada(path):
    """Blender's Collada holds nothing of an instance's contents, so they are first made real."""
    bpy.ops.object.select_all(action="SELECT")
    bpy.ops.object.duplicates_make_real(use_base_parent=True)
    bpy.ops.wm.collada_export(filepath=path)


EXPORTERS = {
    "glb": lambda path: bpy.ops.export_scene.gltf(filepath=path),
    "gltf": lambda path: bpy.ops.export_scene.gltf(filepath=path, export_format="GLTF_SEPARATE"),
    "fbx": lambda path: bpy.ops.export_scene.fbx(filepath=path),
    "dae": export_collada,
}

# It crosses or uses everything that the scene holds.
PLAN = """
walk_to("button_1_ff_ворота_1")
wait(5)
rewind(now())
walk_to(0, 8)
walk_to(0, 14)
walk_to("key_鍵")
walk_to(0, 20)
walk_to(0, 26)
walk_to(0, 34)
assert(position().y > 1.9, "the tilted slab leads up")
walk_to("lever_1_br_éclair_1")
interact()
wait(1.5)
walk_to(0, 36)
walk_to(0, 47)
walk_to(0, 52)
assert(seeds() == 1, "the first island's seed")
walk_to(0, 58)
assert(seeds() == 2, "the second island's seed")
walk_to(0, 62)
assert(won() and deaths() == 0 and broken() == 0)
"""


def place(name, at, scale=(1, 1, 1), turn=(0, 0, 0), parent=None, mesh=None, collection=None):
    obj = bpy.data.objects.new(name, mesh)
    obj.location, obj.scale, obj.rotation_euler = at, scale, [radians(angle) for angle in turn]
    obj.parent = parent
    (collection or bpy.context.scene.collection).objects.link(obj)
    return obj


def build():
    bpy.ops.mesh.primitive_cube_add(size=1)
    cube = bpy.context.active_object.data
    bpy.data.objects.remove(bpy.context.active_object)
    # Not one of the game's shapes, so that its own triangles are walked on.
    wedge = cube.copy()
    wedge.vertices[0].co.x += 0.2

    place("PlayerStart", (0, 0, 0))
    place("Лужайка", (0, -13, -1), (10, 30, 2), mesh=cube)
    outer = place("Outer group", (1, -4, 0), (2, 2, 2), (0, 0, 90))
    inner = place("内側", (0, 1, 0), (0.25, 0.25, 0.25), (0, 0, -90), outer)
    place("BUTTON_1_FF_ВОРОТА_1", (-4, 0, 0), parent=inner)
    place("ForceField_Ворота", (2, -14, 6), (48, 0.8, 12), parent=inner, mesh=cube)
    place("key_鍵", (2, -16, 0.8))
    place("Lock_鍵_扉", (0, -23, 2), (-12, 0.2, 2))
    place("tilted slab", (0, -30, 0.75), (4, 6.4, 0.5), (-18.5, 0, 0), mesh=cube)
    mirror = place("mirror", (0, -36, 0), (-1, 1, 1))
    place("Terrasse élevée", (0, 0, 1), (8, 6, 2), parent=mirror, mesh=wedge)
    place("Lever_1_br_ÉCLAIR_1", (2, 0, 2), parent=mirror)
    place("bridge_Éclair", (0, -43, 1.8), (3, 8, 0.4), mesh=cube)
    for x in (3, 4):
        place("energyspawn_25", (x, -2, 0.8))
        place("crate", (x, -19, 0), turn=(0, 0, 30 * x))
    place("prop_barrel", (-4, -19, 0), (1, -1, 1), (10, 0, 40))

    kit = bpy.data.collections.new("Îlot")
    place("島", (0, 0, -1), (6, 6, 2), mesh=wedge, collection=kit)
    place("Seed_Семя", (0, 0, 0.8), collection=kit)
    for y, turn in ((-50, 0), (-56, 90)):
        instance = place("Остров", (0, y, 2), turn=(0, 0, turn))
        instance.instance_type, instance.instance_collection = "COLLECTION", kit
    place("pier", (0, -62, 1), (4, 6, 2), mesh=cube)
    place("seed", (0, -62, 2.8))
    bpy.ops.object.camera_add()
    bpy.ops.object.light_add()


def in_blender():
    """The place of every object that the game should find, in the game's axes."""
    kinds = ("playerstart", "button", "forcefield", "key", "lock", "lever", "bridge", "energyspawn", "crate",
             "prop", "seed")
    nodes = []
    for instance in bpy.context.evaluated_depsgraph_get().object_instances:
        obj, (x, y, z) = instance.object, instance.matrix_world.translation
        kind = next((kind for kind in kinds if obj.name.lower().startswith(kind)), None)
        if kind or obj.type == "MESH":
            nodes.append((obj.name, kind or "solid", (x, z, -y)))
    return nodes


class ColladaInstances(BlenderTest):
    def test_the_game_warns_of_each_that_blender_left_empty(self):
        build()
        bpy.ops.wm.collada_export(filepath=str(self.folder / "scene.dae"))
        warnings = xylos("check", self.folder / "scene.dae").stderr
        self.assertEqual(sorted(re.findall(r"warning: '(.*?)'", warnings)), ["Остров", "Остров.001"])


class Formats(BlenderTest):
    def setUp(self):
        super().setUp()
        build()
        self.shown = in_blender()
        self.levels = {suffix: self.folder / f"scene.{suffix}" for suffix in EXPORTERS}
        for suffix, export in EXPORTERS.items():
            export(str(self.levels[suffix]))

    def test_each_lists_what_blender_shows(self):
        reference = self.listed(self.levels["glb"])
        for suffix, level in self.levels.items():
            with self.subTest(suffix):
                self.assert_same_nodes(self.listed(level), self.shown)
                self.assert_same_nodes(self.listed(level), reference)

    def test_one_plan_wins_each_with_the_same_report(self):
        plan = self.folder / "scene.plan.lua"
        plan.write_text(PLAN, encoding="utf-8")
        reference = self.win(self.levels["glb"], plan)
        for suffix, level in self.levels.items():
            with self.subTest(suffix):
                report = self.win(level, plan)
                for ours, theirs in zip(report["position"].split(), reference["position"].split()):
                    self.assertAlmostEqual(float(ours), float(theirs), delta=0.01)
                # History is compressed, so its size follows the last bits of each position.
                sizes = int(report["timeline_bytes"]) / int(reference["timeline_bytes"])
                self.assertAlmostEqual(sizes, 1, delta=0.01)
                rounded = {"hash": "", "position": "", "timeline_bytes": ""}
                self.assertEqual({**report, **rounded}, {**reference, **rounded})
