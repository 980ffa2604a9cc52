"""Drives the installed add-on as a designer would."""

import os
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path
from unittest import mock

import bpy
from mathutils import Vector

from support import ROOT, XYLOS, BlenderTest, add, addon, catalog, check, select, status, wait_for, xylos

ops = bpy.ops.xylos


def names():
    return sorted(bpy.data.objects.keys())


def empty(name, at=(0, 0, 0), collection=None):
    obj = bpy.data.objects.new(name, None)
    obj.location = at
    (collection or bpy.context.scene.collection).objects.link(obj)
    return obj


def duplicate(*originals):
    select(*originals)
    bpy.ops.object.duplicate()
    return bpy.context.active_object


class LevelTest(BlenderTest):
    """Starts with a floor and a start."""

    def setUp(self):
        super().setUp()
        ops.add_floor()
        add("playerstart", (0, 14, 0))

    def only_finding(self, words):
        findings = check()
        self.assertEqual(len(findings), 1, findings)
        self.assertIn(words, findings[0].text)
        return findings[0]

    def mend(self):
        ops.fix(index=0)
        self.assertEqual(status().findings, [])


class FindingTheGame(BlenderTest):
    def tearDown(self):
        addon().preferences.stored().game_path = ""

    def test_it_is_installed_from_the_zip_and_finds_the_game_in_the_environment(self):
        self.assertTrue(Path(addon().__file__).is_relative_to(Path.home()))
        self.assertEqual(addon().preferences.game().executable, XYLOS)

    def test_the_path_is_searched_and_the_preference_comes_first(self):
        (self.folder / "xylos").symlink_to(XYLOS)
        with mock.patch.dict(os.environ, XYLOS="", PATH=str(self.folder)):
            ops.reconnect()
            self.assertEqual(addon().preferences.game().executable, str(self.folder / "xylos"))
            addon().preferences.stored().game_path = XYLOS
            self.assertEqual(addon().preferences.game().executable, XYLOS)

    def test_a_wrong_path_is_explained_and_disables_the_buttons(self):
        for path, words in ((self.folder / "none", "no program"), (shutil.which("true"), "does not answer")):
            addon().preferences.stored().game_path = str(path)
            self.assertIn(words, addon().preferences.connection.problem)
            self.assertFalse(ops.check.poll())

    def test_the_preference_holds_at_the_next_start(self):
        addon().preferences.stored().game_path = XYLOS
        bpy.ops.wm.save_userpref()
        script = "import bpy; bpy.ops.xylos.add(kind='forcefield'); assert bpy.context.object.xylos_id == 'a'"
        command = [bpy.app.binary_path, "-b", "--python-exit-code", "1", "--python-expr", script]
        again = subprocess.run(command, env={**os.environ, "XYLOS": ""}, capture_output=True, text=True)
        self.assertEqual(again.returncode, 0, again.stderr)

    def test_disabling_leaves_nothing_behind(self):
        bpy.ops.preferences.addon_disable(module="xylos_levels")
        left = [key for key in bpy.types.Object.bl_rna.properties.keys() if key.startswith("xylos")]
        handlers = list(bpy.app.handlers.save_post)
        bpy.ops.preferences.addon_enable(module="xylos_levels")
        self.assertEqual((left, handlers), ([], []))


class Palette(LevelTest):
    def test_every_kind_checks_clean_and_becomes_itself(self):
        groups = addon().defaults.grouped(catalog().kinds)
        kinds = [kind for group in groups.values() for kind in group if kind.name != "playerstart"]
        bpy.data.objects["floor"].scale = (1000, 1000, 2)
        functions = []
        for index, kind in enumerate(kinds * 2):
            obj = add(kind.name, (10 * index - 450, -20, 0))
            functions += [obj.xylos_function] if kind.fields == "function" else []
            if kind.link_codes:
                select(add("lever", (10 * index - 450, -12, 0)).name, obj.name)
                ops.link()
        ops.add_prop(model="well")
        (self.folder / "level.lua").write_text("".join(f"function {name}() end\n" for name in functions))
        self.save()
        # A gate stands before a puzzle that is included, and a lone scene has none.
        self.assertEqual([finding for finding in check() if "a puzzle of its own" not in str(finding)], [])
        became = self.listed(self.folder / "level.xml", but_for="a puzzle of its own")
        self.assertEqual({kind for _, kind, _ in became}, set(catalog().kinds))
        self.assertEqual(sorted(name for name, _, _ in became), names())
        for name, kind, _ in became:
            self.assertTrue(name.startswith(kind) or name == "floor", f"{name} became {kind}")

    def test_an_unknown_kind_gets_a_group_and_a_look(self):
        kinds = {"trampoline": replace(catalog().kinds["hazard"], name="trampoline"),
                 "torch": replace(catalog().kinds["key"], name="torch", needs="")}
        with mock.patch.dict(catalog().kinds, kinds):
            self.assertLessEqual(set(kinds.values()), set(addon().defaults.grouped(catalog().kinds)["More"]))
            self.assertEqual(tuple(add("trampoline").scale), (2, 2, 2))
            self.assertEqual((add("torch").name, add("torch").type), ("torch_a", "EMPTY"))

    def test_partners_come_along_with_fresh_ids(self):
        empty("button_1_ff_B_1")
        for kind in ("elevator_start", "lock", "platform"):
            add(kind, (1, 2, 0))
        ops.add_waypoint()
        self.assertEqual(names(), ["button_1_ff_B_1", "elevator_start_a", "elevator_stop_a", "floor", "key_c",
                                   "lock_c", "platform_d_0", "platform_d_1", "platform_d_2", "playerstart"])
        rise = bpy.data.objects["elevator_stop_a"].location - bpy.data.objects["elevator_start_a"].location
        self.assertLess((rise - Vector((0, 0, 4.5))).length, 1e-5)

    def test_objects_stand_at_the_cursor(self):
        self.assertEqual(tuple(add("button", (1, 2, 3)).location), (1, 2, 3))
        field = add("forcefield", (1, 2, 3))
        self.assertAlmostEqual(field.location.z - field.scale.z / 2, 3)
        self.assertAlmostEqual(bpy.data.objects["playerstart"].dimensions.z, 1.2, delta=0.1)

    def test_every_prop_has_the_kits_mesh_and_keeps_its_scale(self):
        for model in catalog().props:
            ops.add_prop(model=model)
            self.assertGreater(len(bpy.context.active_object.data.polygons), 0)
            bpy.context.active_object.location.x = 100
            bpy.context.active_object.scale = (2, 2, 2)
        self.save()
        self.assertEqual(check(), [])
        # The game honours a prop's scale only if the mesh is its own.
        xylos("export", self.folder / "level.xml", "-o", self.folder / "as.glb").check_returncode()
        for node in addon().glb.Glb(self.folder / "as.glb").json["nodes"]:
            if node["name"].startswith("prop_"):
                self.assertAlmostEqual(node["matrix"][5], 2, 4, node["name"])


class Widgets(LevelTest):
    def test_flags_and_properties_go_in_the_name(self):
        platform = add("platform")
        platform.xylos_flag_loop = True
        ops.toggle_setting(key="speed")
        self.assertEqual(platform.name, "platform_a_0_loop_speed=2")
        platform.xylos_platform_speed = 3
        platform.xylos_platform_pause = 9999
        self.assertEqual(platform.name, "platform_a_0_loop_speed=3_pause=600")
        self.assertEqual((platform.xylos_flag_loop, platform.xylos_platform_speed), (True, 3))
        self.assertEqual((check(), list(platform.keys())), ([], []))
        ops.toggle_setting(key="pause")
        platform.xylos_flag_loop = False
        self.assertEqual(platform.name, "platform_a_0_speed=3")

    def test_choices_and_colours(self):
        tree, floor = add("forest"), bpy.data.objects["floor"]
        tree.xylos_species = "pine"
        floor.xylos_trim = (1, 0.5, 0)
        ops.add_prop(model="bush")
        prop = bpy.context.active_object
        prop.xylos_model = "bush_berry"
        self.assertEqual((tree.name, floor.name, prop.name, prop.xylos_model, prop.data.name), (
            "forest_pine", "floor_trim=ff8000", "prop_bush_berry", "bush_berry", "xylos:props/bush_berry"))
        self.assertEqual(check(), [])

    def test_decimals_survive_duplication(self):
        energy = add("energyspawn")
        energy.xylos_number = 12.5
        self.assertEqual(duplicate(energy.name).xylos_number, 12.5)
        self.assertEqual(check(), [])

    def test_a_new_id_takes_partners_and_links_along(self):
        lift = add("elevator_start")
        empty("Lever_1_E1_A_1_left")
        lift.xylos_id = "лифт"
        self.assertEqual(names(), ["elevator_start_лифт", "elevator_stop_лифт", "floor",
                                   "lever_1_el_лифт_1_left", "playerstart"])

    def test_a_new_id_for_a_duplicate_leaves_the_original_alone(self):
        add("elevator_start")
        empty("lever_1_el_a_1")
        duplicate("elevator_stop_a", "elevator_start_a").xylos_id = "b"
        self.assertEqual(names(), ["elevator_start_a", "elevator_start_b", "elevator_stop_a",
                                   "elevator_stop_b", "floor", "lever_1_el_a_1", "playerstart"])

    def test_a_bad_id_or_function_is_refused(self):
        field, npc = add("forcefield"), add("npc")
        for obj, widget, text in ((field, "xylos_id", "a_b"), (field, "xylos_id", ""),
                                  (field, "xylos_id", "x" * 60), (npc, "xylos_function", "old man")):
            before = obj.name
            setattr(obj, widget, text)
            self.assertEqual((obj.name, list(addon().widgets.refusals)), (before, [before]))


class Links(LevelTest):
    def setUp(self):
        super().setUp()
        self.button = add("button", (3, 8, 0))
        self.field = add("forcefield")
        self.lift = add("elevator_start", (-3, -8, 0))

    def do(self, operator, *objects):
        select(*(obj.name for obj in objects))
        operator()
        return self.button.name

    def lines(self):
        bpy.context.view_layer.update()
        return addon().lines.of(bpy.context.visible_objects, catalog())

    def test_link_invert_and_unlink(self):
        stop = bpy.data.objects["elevator_stop_b"]
        self.assertEqual(self.do(ops.link, self.button, self.field), "button_1_ff_a_1")
        self.assertEqual(self.do(ops.link, stop, self.lift, self.button), "button_2_ff_a_1_el_b_1")
        self.assertEqual(self.do(ops.link_inverted, self.field, self.button), "button_2_el_b_1_ff_a_0")
        self.assertEqual(check(), [])
        self.assertEqual(self.do(ops.unlink, self.button, self.lift), "button_1_ff_a_0")
        self.assertEqual(self.do(ops.unlink, self.field), "button_0")
        self.do(ops.link, self.button, self.field, self.lift)
        self.assertEqual(self.do(ops.unlink, self.button), "button_0")

    def test_what_cannot_be_done_is_refused(self):
        self.assertRaisesRegex(RuntimeError, "Select a button", self.do, ops.link, self.field, self.lift)
        self.assertRaisesRegex(RuntimeError, "no links", self.do, ops.unlink, self.field)
        self.field.xylos_id = "x" * 51
        self.assertRaisesRegex(RuntimeError, "63 bytes", self.do, ops.link, self.button, self.field)
        self.assertEqual(self.button.name, "button_0")

    def test_a_link_runs_from_its_control_to_its_target(self):
        self.do(ops.link, self.button, self.field)
        self.field.parent = empty("group", (0, 0, 5))
        solid = self.lines()
        self.assertEqual((solid.links[0][0], solid.links[-1][1]), (Vector((3, 8, 0)), Vector((0, 0, 7))))
        self.assertEqual(solid.inverted, [])
        self.do(ops.link_inverted, self.button, self.field)
        dashed = self.lines()
        self.assertEqual((dashed.links, dashed.inverted[-1][1]), ([], Vector((0, 0, 7))))
        self.assertLess(len(dashed.inverted), len(solid.links))

    def test_routes_follow_stops_and_waypoints(self):
        platform = add("platform", (8, 0, 0))
        ops.add_waypoint()
        first, second, third = (bpy.data.objects[f"platform_c_{k}"].location for k in range(3))
        routes = self.lines().routes
        for leg in ((self.lift.location, bpy.data.objects["elevator_stop_b"].location), (first, second),
                    (second, third)):
            self.assertIn(leg, routes)
        self.assertNotIn((third, first), routes)
        platform.xylos_flag_loop = True
        self.assertIn((third, first), self.lines().routes)

    def test_a_path_joins_its_points_and_a_key_points_to_its_lock(self):
        add("path")
        lock = add("lock")
        self.assertEqual(self.lines().paths, [(Vector((0, 0, 0)), Vector((0, -6, 0)))])
        self.assertEqual(self.lines().links[-1][1], lock.location)

    def test_broken_names_draw_nothing(self):
        before = self.lines()
        for name in ("button_1_ff_gone_1", "button_2_ff_a_1", "button_x", "platform_z", "prop_", "lock", "_"):
            empty(name)
        self.assertEqual(self.lines(), before)


class Checking(LevelTest):
    def test_an_error_selects_and_frames_its_object(self):
        culprit = duplicate(empty("lever_1_ff_Дверь_1", (4, 5, 0)).name)
        select("floor")
        errors = [finding for finding in check() if finding.is_error]
        self.assertEqual({error.node for error in errors}, {"lever_1_ff_Дверь_1", culprit.name})
        ops.show(node=culprit.name)
        self.assertEqual((bpy.context.selected_objects, bpy.context.active_object), ([culprit], culprit))
        view = next(area for area in bpy.context.screen.areas if area.type == "VIEW_3D").spaces.active
        self.assertEqual(tuple(view.region_3d.view_location), (4, 5, 0))

    def test_an_error_in_an_instance_selects_the_instance(self):
        instance = empty("instance")
        instance.instance_type, instance.instance_collection = "COLLECTION", bpy.data.collections.new("kit")
        empty("spring", collection=instance.instance_collection)
        ops.show(node=self.only_finding("height is missing").node)
        self.assertEqual(bpy.context.selected_objects, [instance])

    def test_a_fault_in_the_script_has_its_line(self):
        (self.folder / "level.lua").write_text("\nfunction (")
        self.save()
        self.assertTrue(self.only_finding("level.lua:2").is_error)

    def test_a_name_that_was_cut(self):
        for name in ("seed_" + "x" * 70, "seed_x" + "種" * 30, "seed_" + "種" * 30):
            seed = empty(name, (0, 0, 1))
            self.assertEqual(self.only_finding("63 bytes").node, seed.name)
            bpy.data.objects.remove(seed)

    def test_decimals_lost_by_duplication(self):
        for name in ("energyspawn_12.5", "turret_pause=2.5"):
            copy = duplicate(empty(name).name)
            self.assertTrue(copy.name.startswith(name[:-1] + "0"), copy.name)
            self.assertEqual(self.only_finding("dropped its decimals").node, copy.name)
            self.mend()
            self.assertEqual(copy.name, name + ".001")

    def test_decimals_that_may_have_been_lost(self):
        empty("platform_b_1", (0, 5, 1))
        platform = empty("platform_b_0_speed=2.001", (0, 0, 1))
        self.only_finding("if it had decimals")
        self.mend()
        self.assertEqual(platform.name, "platform_b_0_speed=2")

    def test_a_plain_duplicate_is_not_suspected(self):
        duplicate(add("energyspawn").name)
        self.assertEqual(check(), [])

    def test_hidden_and_excluded_objects(self):
        self.save()
        collection = bpy.data.collections.new("extras")
        bpy.context.scene.collection.children.link(collection)
        layer = bpy.context.view_layer.layer_collection.children["extras"]
        seed = empty("seed", (0, 0, 1), collection)
        for hide in (lambda: seed.hide_set(True), lambda: setattr(seed, "hide_viewport", True),
                     lambda: setattr(layer, "exclude", True), lambda: setattr(layer, "hide_viewport", True),
                     lambda: setattr(collection, "hide_viewport", True)):
            hide()
            ops.show(node=self.only_finding("left out").node)
            self.assertEqual(len(self.listed(self.folder / "level.xml")), 2)
            self.mend()
            self.assertEqual(len(self.listed(self.folder / "level.xml")), 3)

    def test_the_child_of_an_instance(self):
        instance = empty("instance", (0, 0, 1))
        instance.instance_type, instance.instance_collection = "COLLECTION", bpy.data.collections.new("kit")
        empty("marker", collection=instance.instance_collection)
        empty("seed").parent = instance
        self.only_finding("its parent is a collection instance")
        self.save()
        self.mend()
        self.assertIn(("seed", "seed", (0, 1, 0)), self.listed(self.folder / "level.xml"))

    def test_unit_scale(self):
        bpy.context.scene.unit_settings.scale_length = 0.01
        self.only_finding("Unit Scale is 0.01")
        self.mend()

    def test_a_custom_property_is_exported_and_can_move_into_the_name(self):
        turret = add("turret")
        turret["Pause"] = 700
        self.assertIn("must be from", check()[0].text)
        turret["Pause"] = 3.5
        self.only_finding("leaves out its custom property")
        self.mend()
        self.assertEqual((turret.xylos_turret_pause, list(turret.keys())), (3.5, []))

    def test_a_misspelt_stand_in(self):
        add("button").name = "buton_0"
        self.only_finding("only solid scenery")

    def test_the_export_applies_modifiers_and_leaves_out_other_scenes_cameras_and_cutters(self):
        bpy.ops.object.camera_add()
        empty("playerstart", collection=bpy.data.scenes.new("other").collection)
        floor, cutter = bpy.data.objects["floor"], add("solid", (0, 0, -1))
        floor.modifiers.new("hole", "BOOLEAN").object = cutter
        cutter.hide_set(True)
        floor.modifiers.new("longer", "ARRAY").relative_offset_displace = (0, 1, 0)
        bpy.data.objects["playerstart"].location.y = 40
        self.assertEqual(check(), [])

    def test_edit_mode_is_kept(self):
        select("floor")
        bpy.ops.object.mode_set(mode="EDIT")
        self.assertEqual((check(), bpy.context.mode), ([], "EDIT_MESH"))


class Playing(LevelTest):
    def files(self):
        return sorted(file.name for file in self.folder.iterdir())

    def test_it_needs_a_saved_file_and_no_errors(self):
        self.assertRaisesRegex(RuntimeError, "Save the .blend", ops.play)
        self.save()
        self.assertEqual(self.files(), ["level.blend"])
        empty("spring")
        self.assertRaisesRegex(RuntimeError, "spring: its height is missing", ops.play)
        self.assertIsNone(status().playing)

    def test_one_game_is_started_and_reloads_on_save(self):
        (self.folder / "level.lua").write_text('function on_start() print("started") end')
        self.save()
        ops.play()
        playing = status().playing
        self.assertEqual(self.files(), ["level.blend", "level.glb", "level.lua", "level.xml"])
        wait_for(lambda: "started" in playing.messages())
        self.assertTrue(addon().game.custom_levels().parent.is_dir(), "the game made another folder")
        empty("stray")
        bpy.ops.wm.save_mainfile()
        wait_for(lambda: "'stray'" in playing.messages())
        ops.play()
        self.assertIs(status().playing, playing)
        playing.process.terminate()
        playing.process.wait()
        ops.play()
        self.assertTrue(status().playing.is_running())

    def test_a_game_that_cannot_start_says_why(self):
        self.save()
        with mock.patch.dict(os.environ, SDL_VIDEODRIVER="none"):
            ops.play()
        wait_for(status().playing.failure)
        self.assertRegex(status().playing.failure(), r"The game stopped\. \S")

    def test_the_wrapper_is_written_once(self):
        self.save("R&D v1.2")
        self.assertEqual(check(), [])
        wrapper = self.folder / "R&D v1.2.xml"
        edited = wrapper.read_text().replace("<scene", "<!-- Mine. --><scene")
        wrapper.write_text(edited)
        wrapper.with_suffix(".lua").write_text("")
        self.only_finding("does not name the script")
        self.assertEqual(wrapper.read_text(), edited)
        self.mend()
        self.assertIn("<!-- Mine. -->", wrapper.read_text())

    def test_other_peoples_files_are_left_alone(self):
        self.save()
        bpy.ops.export_scene.gltf(filepath=str(self.folder / "level.glb"))
        (self.folder / "other.xml").write_text('<level version="1"><node name="playerstart"/></level>')
        before = [(self.folder / name).read_bytes() for name in ("level.glb", "other.xml")]
        self.save()
        self.assertRaisesRegex(RuntimeError, "not written by the add-on", ops.play)
        self.save("other")
        self.assertRaisesRegex(RuntimeError, "other.xml is another level", ops.play)
        self.assertEqual([(self.folder / name).read_bytes() for name in ("level.glb", "other.xml")], before)

    def test_an_export_from_another_blend_is_left_alone_but_ones_own_can_move(self):
        self.save()
        check()
        self.save()
        moved = Path(shutil.copytree(self.folder, self.folder / "moved"))
        bpy.ops.wm.open_mainfile(filepath=str(moved / "level.blend"))
        self.assertEqual(check(), [])
        (self.folder / "download").mkdir()
        download = Path(shutil.copy(moved / "level.glb", self.folder / "download"))
        bpy.ops.wm.read_homefile()
        self.save("download/level")
        self.only_finding("not written by the add-on")
        self.assertEqual(download.read_bytes(), (moved / "level.glb").read_bytes())


class Opening(LevelTest):
    puzzle = sorted((ROOT / "levels" / "puzzles").glob("*.xml"))[1]

    def open(self, level=puzzle, **options):
        ops.open_level(filepath=str(level), **{"discard": True, "folder": str(self.folder), **options})

    def test_the_copy_goes_among_the_custom_levels_under_a_new_name(self):
        self.open(folder="")
        name = "my-" + self.puzzle.stem
        folder = Path.home() / ".local/share/Xylos/levels" / name
        self.addCleanup(shutil.rmtree, folder)
        self.assertEqual(bpy.data.filepath, str(folder / f"{name}.blend"))
        self.assertEqual(sorted(file.name[len(name):] for file in folder.iterdir()),
                         [".blend", ".glb", ".lua", ".plan.lua", ".xml"])
        self.assertEqual(bpy.data.objects["playerstart"].type, "MESH")

    def test_nothing_is_overwritten_or_lost(self):
        (self.folder / "copy.lua").write_text("-- Mine.")
        self.assertRaisesRegex(RuntimeError, "already there", self.open, new_name="copy")
        self.assertRaisesRegex(RuntimeError, "cannot be opened", self.open, self.folder / "none.xml")
        self.assertRaisesRegex(RuntimeError, "cannot hold a folder", self.open, new_name="../copy")
        bpy.ops.ed.undo_push()
        self.assertRaisesRegex(RuntimeError, "unsaved changes", self.open, discard=False)
        self.assertEqual([file.name for file in self.folder.iterdir()], ["copy.lua"])
        self.assertEqual(names(), ["floor", "playerstart"])

    def test_a_wrapped_export_keeps_its_wrapper(self):
        (self.folder / "level.lua").write_text("function villager1() end")
        add("npc")
        self.save()
        check()
        self.open(self.folder / "level.xml")
        self.assertEqual((names(), check()), (["floor", "npc_villager1", "playerstart"], []))
        self.assertIn('title="level"', (self.folder / "my-level.xml").read_text())

    def test_a_bare_export_opens_too(self):
        bpy.ops.export_scene.fbx(filepath=str(self.folder / "bare.fbx"))
        self.open(self.folder / "bare.fbx")
        self.assertEqual((names(), check()), (["floor", "playerstart"], []))
