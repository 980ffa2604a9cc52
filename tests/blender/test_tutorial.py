"""The tutorial works as written, and what it says will happen does."""

import re

import bpy

import tutorial_steps as steps
from support import ROOT, BlenderTest, addon, status, wait_for, xylos
from tutorial_steps import Section

ROUND_THE_FIELD = 'walk_to(5, -2) walk_to(5, 2) walk_to("seed") assert(won())'
CONVERSATION = """
walk_to(-3, -7)
interact()
talk()
assert(screen() == "conversation")
choose(2)
talk()
assert(screen() == "play")
"""


class Tutorial(BlenderTest):
    def plays(self, plan, *arguments):
        (self.folder / "try.lua").write_text(plan, encoding="utf-8")
        return xylos("run", *(arguments or [self.folder / "gate.xml"]), "--plan", self.folder / "try.lua")

    def assert_plays(self, plan, *arguments):
        answer = self.plays(plan, *arguments)
        self.assertEqual(answer.returncode, 0, answer.stderr)

    def test_from_a_new_file_to_the_custom_levels_menu(self):
        bpy.ops.wm.read_homefile()
        steps.lay_out(self.folder)
        steps.check_and_click_the_warning()
        found = [(finding.node, finding.is_error) for finding in status().findings]
        self.assertEqual(found, [("forcefield_a", False)])
        steps.link()
        self.assertEqual(bpy.context.active_object.name, Section(3).quote("now named `(.*?)`"))

        steps.play()
        self.assertEqual(status().findings, [])
        self.assert_plays(ROUND_THE_FIELD)
        steps.tweak()
        self.assertEqual(self.plays(ROUND_THE_FIELD).returncode, 1)
        self.assertEqual(self.plays('walk_to("button_1_ff_a_1") walk_to("seed")').returncode, 1)

        steps.dress()
        steps.add_title()
        steps.add_villager()
        self.assertEqual(status().findings, [])
        self.assert_plays(CONVERSATION)
        self.assertIn(Section(8).quote("says `(.*?)`"), steps.prove(self.folder))

        user = addon().game.custom_levels().parent
        wait_for(user.is_dir)
        self.assertTrue(status().playing.is_running(), status().playing.messages())
        steps.share(self.folder)
        menus = 'choose("custom_levels") choose("gate/gate.xml")\n'
        self.assert_plays(menus + Section(8).blocks[0], "--user-dir", user)

    def test_its_pictures_are_there_and_small(self):
        pictures = {ROOT / "docs" / name for name in re.findall(r"!\[.*?\]\((.*?)\)", steps.PAGE)}
        self.assertEqual(pictures, set((ROOT / "docs" / "tutorial").glob("*.jpg")))
        for picture in pictures:
            self.assertLess(picture.stat().st_size, 150_000, picture.name)
