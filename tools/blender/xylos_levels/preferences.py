"""Where the game is, and the connection to it."""

import os
from dataclasses import dataclass
from typing import Any, Optional

import bpy

from . import widgets
from .errors import Refusal
from .game import Game, find


@dataclass
class Connection:
    game: Optional[Game] = None
    problem: str = ""


connection = Connection()


def stored() -> Any:
    addon = bpy.context.preferences.addons.get(__package__)
    return addon.preferences if addon else None


def connect() -> None:
    path = stored().game_path if stored() else ""
    path = os.path.expanduser(bpy.path.abspath(path) if path.startswith("//") else path)
    connection.game, connection.problem = None, ""
    widgets.unregister()
    try:
        executable = find(path)
        if executable is None:
            raise Refusal(f"There is no program at {path}" if path else "Choose the game's program, xylos")
        connection.game = Game(os.path.abspath(executable))
        widgets.register(connection.game.catalog)
    except Refusal as refusal:
        connection.problem = str(refusal)


def game() -> Game:
    if connection.game is None:
        raise Refusal(connection.problem)
    return connection.game


def path_changed(preferences: Any, context: Any) -> None:
    # The file browser gives a path relative to the open file, which would not hold for the next one.
    if preferences.game_path.startswith("//"):
        preferences.game_path = os.path.abspath(bpy.path.abspath(preferences.game_path))
    context.preferences.is_dirty = True
    connect()


class Preferences(bpy.types.AddonPreferences):  # type: ignore[misc]
    bl_idname = __package__
    __annotations__ = {"game_path": bpy.props.StringProperty(
        name="Game", subtype="FILE_PATH", update=path_changed,
        description="The xylos program. If this is empty, $XYLOS is tried, or else the PATH")}

    def draw(self, context: Any) -> None:
        self.layout.prop(self, "game_path")
        if connection.game:
            self.layout.label(text=f"Using {connection.game.executable}", icon="CHECKMARK")
        else:
            self.layout.label(text=connection.problem, icon="ERROR")
