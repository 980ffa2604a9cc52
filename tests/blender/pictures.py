"""Follows the tutorial in Blender's window, and photographs it and the game."""

import os
import subprocess
import traceback
from math import radians
from pathlib import Path

import bpy
from mathutils import Euler

import support
import tutorial_steps as steps

OUTPUT = support.ROOT / "docs" / "tutorial"
SIDEBAR_WIDTH = 340
EDGE_INSET = 8
# From the top of the sidebar to its fourth tab, after Item, Tool and View.
TAB_DROP = 160

GAME_PLAN = """
walk_to(-2.2, -7)
interact()
talk()
wait(1.5)
screenshot("question.png")
choose(1)
talk()
local began = now()
walk_to("button_1_ff_a_1")
wait(5)
rewind(now() - began)
walk_to(0, -10)
walk_to(0, -8.5)
wait(0.5)
screenshot("game.png")
"""


def window():
    return bpy.context.window_manager.windows[0]


def area(kind="VIEW_3D"):
    return next(each for each in window().screen.areas if each.type == kind)


def region(kind):
    return next(each for each in area().regions if each.type == kind)


def xdotool(*arguments):
    subprocess.run(["xdotool", *map(str, arguments)], check=True)


def point(x, y):
    """At Blender's window coordinates, which go up from the bottom."""
    xdotool("mousemove", int(x), int(window().height - y))


def keep(source, name):
    subprocess.run(["convert", str(source), "-strip", "-sampling-factor", "1x1", "-define",
                    "jpeg:extent=140kb", str(OUTPUT / f"{name}.jpg")], check=True)


def look():
    view = area().spaces.active.region_3d
    view.view_rotation = Euler((radians(58), 0, radians(140))).to_quaternion()
    view.view_location, view.view_distance = (-1.5, 4, -1), 38


def photograph(name):
    look()
    support.addon().workflow.redraw()
    yield 2
    keep("x:root", name)


def open_tab():
    for kind in ("DOPESHEET_EDITOR", "PROPERTIES", "OUTLINER"):
        with bpy.context.temp_override(area=area(kind)):
            bpy.ops.screen.area_close()
        yield
    area().spaces.active.show_region_ui = True
    yield
    sidebar = region("UI")
    point(sidebar.x + sidebar.width - 10, sidebar.y + sidebar.height - TAB_DROP)
    yield
    xdotool("click", 1)
    yield
    edge, level = sidebar.x + EDGE_INSET, sidebar.y + sidebar.height - 60
    for x in (edge + 1, edge):
        point(x, level)
        yield
    xdotool("mousedown", 1)
    for x in (edge - 20, edge + sidebar.width - SIDEBAR_WIDTH):
        yield
        point(x, level)
    yield
    xdotool("mouseup", 1)
    yield
    assert abs(region("UI").width - SIDEBAR_WIDTH) < 20, "the drag missed the sidebar's edge"
    point(200, 60)


def follow(folder):
    yield from open_tab()
    steps.lay_out(folder)
    yield from photograph("layout")
    steps.check_and_click_the_warning()
    yield from photograph("check")
    steps.link()
    steps.play()
    steps.tweak()
    support.select("forcefield_a", "button_1_ff_a_1")
    yield from photograph("link")
    steps.dress()
    steps.add_title()
    steps.add_villager()
    yield from photograph("dressed")
    support.stop_game()
    (folder / "pictures.lua").write_text(GAME_PLAN)
    steps.shell("xylos run gate.xml --plan pictures.lua", folder)
    for name in ("question", "game"):
        keep(folder / f"{name}.png", name)


def drive(script):
    """Runs a generator from a timer. Each `yield` lets the window catch up, for a second or those given."""
    def step():
        try:
            with bpy.context.temp_override(window=window(), area=area(), region=region("WINDOW")):
                return next(script) or 1
        except StopIteration:
            status = 0
        except Exception:
            traceback.print_exc()
            status = 1
        support.stop_game()
        # Blender's own exit has no way to give a status.
        os._exit(status)

    bpy.context.preferences.view.show_splash = False
    bpy.context.preferences.view.show_tooltips = False
    support.install()
    bpy.app.timers.register(step, first_interval=2, persistent=True)


if __name__ == "__main__":
    (Path.home() / "gate").mkdir()
    drive(follow(Path.home() / "gate"))
