"""A Blender add-on for building Xylos levels. docs/blender.md is its manual."""

import bpy

from . import operators, overlay, panels, preferences, widgets, workflow

bl_info = {
    "name": "Xylos Levels",
    "description": "Build, check and play levels for Xylos",
    "version": (1, 0, 0),
    "blender": (3, 4, 0),
    "location": "3D Viewport > Sidebar > Xylos",
    "category": "Game Engine",
}

CLASSES = (preferences.Preferences, *operators.CLASSES, *panels.CLASSES)


def register() -> None:
    for each in CLASSES:
        bpy.utils.register_class(each)
    preferences.connect()
    overlay.register()
    workflow.register()


def unregister() -> None:
    workflow.unregister()
    overlay.unregister()
    widgets.unregister()
    for each in reversed(CLASSES):
        bpy.utils.unregister_class(each)
