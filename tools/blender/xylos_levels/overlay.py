"""Draws links and routes in the 3D viewport."""

from typing import Any

import bpy
import gpu
from gpu_extras.batch import batch_for_shader

from . import lines, preferences

LINK_COLOR = (1.0, 0.9, 0.1, 1.0)
INVERTED_COLOR = (1.0, 0.15, 0.1, 1.0)
ROUTE_COLOR = (0.1, 0.85, 1.0, 1.0)
PATH_COLOR = (0.8, 0.7, 0.55, 1.0)
# Drawn wider and beneath, so that a line shows against any ground.
EDGE_COLOR = (0.0, 0.0, 0.0, 0.6)
WIDTH = 2.5

handlers: list[Any] = []


def draw() -> None:
    context = bpy.context
    if preferences.connection.game is None or not context.space_data.overlay.show_overlays:
        return
    drawn = lines.of(context.visible_objects, preferences.game().catalog)
    shader = gpu.shader.from_builtin("POLYLINE_UNIFORM_COLOR")
    gpu.state.blend_set("ALPHA")
    for segments, color in ((drawn.paths, PATH_COLOR), (drawn.routes, ROUTE_COLOR),
                            (drawn.links, LINK_COLOR), (drawn.inverted, INVERTED_COLOR)):
        if segments:
            batch = batch_for_shader(shader, "LINES", {"pos": [end for pair in segments for end in pair]})
            for ink, width in ((EDGE_COLOR, WIDTH + 2), (color, WIDTH)):
                shader.bind()
                shader.uniform_float("viewportSize", gpu.state.viewport_get()[2:])
                shader.uniform_float("lineWidth", width * context.preferences.system.ui_scale)
                shader.uniform_float("color", ink)
                batch.draw(shader)
    gpu.state.blend_set("NONE")


def register() -> None:
    handlers.append(bpy.types.SpaceView3D.draw_handler_add(draw, (), "WINDOW", "POST_VIEW"))


def unregister() -> None:
    while handlers:
        bpy.types.SpaceView3D.draw_handler_remove(handlers.pop(), "WINDOW")
