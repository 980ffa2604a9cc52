"""What the Blender tests share."""

import os
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

import bpy

ROOT = Path(__file__).resolve().parents[2]
XYLOS = os.environ["XYLOS"]


def install():
    """As a designer does, from the zip."""
    bpy.ops.preferences.addon_install(filepath=os.environ["XYLOS_ADDON"])
    bpy.ops.preferences.addon_enable(module="xylos_levels")


def addon():
    return sys.modules["xylos_levels"]


def status():
    return addon().workflow.status


def catalog():
    return addon().preferences.game().catalog


def xylos(*arguments):
    return subprocess.run([XYLOS, *map(str, arguments)], capture_output=True, encoding="utf-8", timeout=120)


def select(*names):
    """The last is active, as after Shift-clicking."""
    for obj in bpy.context.selected_objects:
        obj.select_set(False)
    for name in names:
        bpy.data.objects[name].select_set(True)
        bpy.context.view_layer.objects.active = bpy.data.objects[name]


def add(kind, at=(0, 0, 0)):
    bpy.context.scene.cursor.location = at
    bpy.ops.xylos.add(kind=kind)
    return bpy.context.active_object


def check():
    bpy.ops.xylos.check()
    return status().findings


def stop_game():
    if status().playing:
        status().playing.stop()
        status().playing = None


def wait_for(condition, seconds=40):
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise AssertionError(f"still waiting after {seconds} s")
        time.sleep(0.05)


class BlenderTest(unittest.TestCase):
    """Starts with an empty file and an empty folder."""

    maxDiff = None

    def setUp(self):
        bpy.ops.wm.read_homefile(use_empty=True)
        folder = tempfile.TemporaryDirectory(prefix="Zoë 日本 ")
        self.addCleanup(folder.cleanup)
        self.addCleanup(stop_game)
        self.folder = Path(folder.name)

    def save(self, name="level"):
        bpy.ops.wm.save_as_mainfile(filepath=str(self.folder / f"{name}.blend"))

    def listed(self, level, but_for=None):
        """What each node of a level with no warnings became: its name, kind and place."""
        answer = xylos("check", level, "--list")
        warnings = [line for line in answer.stderr.splitlines() if but_for is None or but_for not in line]
        self.assertEqual((answer.returncode, warnings), (0, []))
        nodes = []
        for line in answer.stdout.splitlines():
            name, _, became = line.rpartition(": ")
            kind, _, *place = became.split()
            nodes.append((name, kind, tuple(map(float, place))))
        return nodes

    def assert_same_nodes(self, found, expected):
        """Each expected kind and place is matched by one node, within 1 cm."""
        left = list(found)
        for name, kind, place in expected:
            twins = [node for node in left if node[1] == kind
                     and all(abs(a - b) <= 0.0101 for a, b in zip(node[2], place))]
            self.assertTrue(twins, f"there is no {kind} at {place} for {name}; left: {left[:20]}")
            left.remove(twins[0])
        self.assertEqual(left, [])

    def win(self, level, plan):
        """The report of a plan that wins."""
        answer = xylos("run", level, "--plan", plan)
        self.assertEqual(answer.returncode, 0, answer.stderr)
        report = dict(line.split(": ", 1) for line in answer.stdout.splitlines())
        self.assertEqual(report["won"], "yes")
        return report
