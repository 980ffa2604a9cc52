"""Follows docs/tutorial.md, taking its tables, code blocks and buttons from the page itself."""

import os
import re
import subprocess
from math import radians
from pathlib import Path

import bpy

from support import ROOT, XYLOS, addon, catalog, select, status

PAGE = (ROOT / "docs" / "tutorial.md").read_text(encoding="utf-8")


class Section:
    def __init__(self, number):
        self.text = re.search(rf"^## {number}\. .*?(?=^## )", PAGE, re.M | re.S)[0]
        self.blocks = re.findall(r"^```\w+\n(.*?)^```", self.text, re.M | re.S)
        self.rows = [(first.strip("*`"), [float(number) for number in numbers.split(",")])
                     for first, numbers in re.findall(r"^\| (.+) \| ([-\d., ]+) \|$", self.text, re.M)]

    def quote(self, pattern):
        found = re.search(pattern, " ".join(self.text.split()))
        assert found, f"the tutorial no longer says: {pattern}"
        return found[found.re.groups]

    def click(self, label, **options):
        """Presses the button of that label, which this section has to name."""
        self.quote(rf"\*\*{label}\*\*")
        for kind in catalog().kinds.values():
            if addon().defaults.label_of(kind) == label and not options:
                return bpy.ops.xylos.add(kind=kind.name)
        for index, finding in enumerate(status().findings or []):
            if finding.fix and finding.fix.label == label:
                return bpy.ops.xylos.fix(index=index)
        operator = next(each for each in addon().operators.CLASSES if each.bl_label == label)
        return getattr(bpy.ops.xylos, operator.bl_idname.partition(".")[2])(**options)

    def add_rows(self):
        for label, location in self.rows:
            self.click(label)
            bpy.context.active_object.location = location


def shell(commands, folder):
    script = 'xylos() { "$XYLOS" "$@"; }\n' + commands
    return subprocess.run(["bash", "-ec", script], cwd=folder, env={**os.environ, "XYLOS": XYLOS}, check=True,
                          stdout=subprocess.PIPE, encoding="utf-8").stdout


def lay_out(folder):
    section = Section(2)
    bpy.ops.object.select_all(action="SELECT")
    bpy.ops.object.delete()
    bpy.ops.wm.save_as_mainfile(filepath=str(folder / section.quote(r"Save it as `(.*?)`")))
    section.add_rows()


def check_and_click_the_warning():
    Section(3).click("Check")
    bpy.ops.xylos.show(node=status().findings[0].node)


def link():
    select(bpy.context.active_object.name, "button_0")
    Section(3).click("Link")


def play():
    Section(4).click("Play")


def tweak():
    for name, scale in Section(4).rows:
        select(name)
        bpy.context.active_object.scale = scale
    bpy.ops.wm.save_mainfile()


def dress():
    section = Section(5)
    offered = {label: model for model, label, _ in addon().operators.list_props(None, None)}
    for label, location in section.rows:
        section.click("Prop", model=offered[label])
        bpy.context.active_object.location = location


def write(section, pattern):
    Path(bpy.data.filepath).with_name(section.quote(pattern)).write_text(section.blocks[0], encoding="utf-8")


def add_title():
    write(Section(6), r"and `(\S+\.xml)` beside")


def add_villager():
    section = Section(7)
    section.add_rows()
    bpy.context.active_object.xylos_function = section.quote(r"type `(\w+)` into Who")
    degrees = section.quote(r"press R, Z, ([\d, ]+) and Enter").replace(", ", "")
    bpy.context.active_object.rotation_euler.z = radians(int(degrees))
    write(section, r" as `(\S+\.lua)`")
    section.click("Check")
    section.click("Add the script")
    bpy.ops.wm.save_mainfile()


def prove(folder):
    write(Section(8), r" as `(\S+\.lua)`")
    return shell(Section(8).blocks[1], folder)


def share(folder):
    shell(Section(9).blocks[0], folder)
