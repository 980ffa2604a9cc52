"""Every shipped puzzle survives a trip through Blender."""

from xml.etree import ElementTree

import bpy

from support import ROOT, BlenderTest, status

PUZZLES = sorted((ROOT / "levels" / "puzzles").glob("*.xml"))


def outline(level):
    """Its attributes, hints and scripts."""
    root = ElementTree.parse(level).getroot()
    scripts = [(level.parent / script.get("file")).read_bytes() for script in root.iter("script")]
    return root.attrib, [hint.text for hint in root.iter("hint")], scripts


class RoundTrip(BlenderTest):
    def trip(self, puzzle):
        bpy.ops.xylos.open_level(filepath=str(puzzle), folder=str(self.folder), new_name="copy", discard=True)
        self.assertFalse(status().findings)
        by_addon, by_hand = self.folder / "copy.xml", self.folder / "default.xml"
        bpy.ops.export_scene.gltf(filepath=str(self.folder / "default.glb"))
        by_hand.write_text(by_addon.read_text("utf-8").replace("copy.glb", "default.glb"), "utf-8")
        for level in (by_addon, by_hand):
            with self.subTest(level.name):
                self.assertEqual(outline(level), outline(puzzle))
                self.assert_same_nodes(self.listed(level), self.listed(puzzle))
                self.win(level, puzzle.with_suffix(".plan.lua"))

    def test_there_are_puzzles(self):
        self.assertTrue(PUZZLES)


for each in PUZZLES:
    setattr(RoundTrip, "test_" + each.stem.replace("-", "_"), lambda self, puzzle=each: self.trip(puzzle))
