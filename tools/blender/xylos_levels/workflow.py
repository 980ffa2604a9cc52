"""Check, Play, and the export on every save, with what they last found."""

import tempfile
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Iterator, Optional

import bpy

from . import audit, exporting, preferences, wrapper
from .errors import Finding, Refusal
from .game import Playing

WATCH_SECONDS = 0.5


@dataclass
class Status:
    # None until the open file has been checked.
    findings: Optional[list[Finding]] = None
    playing: Optional[Playing] = None


status = Status()


def beside(suffix: str) -> Path:
    return Path(bpy.data.filepath).with_suffix(suffix)


def export_and_check(context: Any) -> list[Finding]:
    game = preferences.game()
    if not bpy.data.filepath:
        with tempfile.TemporaryDirectory() as folder:
            exporting.export(context, Path(folder) / "level.glb")
            return game.check(Path(folder) / "level.glb")
    exporting.export(context, beside(".glb"))
    wrapper.ensure(beside(".xml"))
    return [*wrapper.findings(beside(".xml")), *game.check(beside(".xml"))]


def check(context: Any) -> list[Finding]:
    with exporting.whole_scene(context):
        findings = list(audit.findings(context, preferences.game().catalog))
    try:
        findings += export_and_check(context)
    except (Refusal, OSError) as error:
        findings.append(Finding(str(error), is_error=True))
    status.findings = sorted(findings, key=lambda finding: not finding.is_error)
    redraw()
    return status.findings


@contextmanager
def mending(context: Any) -> Iterator[None]:
    """Checks again after a change to the selected objects, if the last check listed one of them."""
    listed = {finding.node for finding in status.findings or []}
    was_listed = any(obj.name in listed for obj in context.selected_objects)
    yield
    if was_listed:
        check(context)


def is_playing() -> bool:
    playing = status.playing
    return bool(playing and bpy.data.filepath and playing.level == beside(".xml") and playing.is_running())


def play(context: Any) -> None:
    if not bpy.data.filepath:
        raise Refusal("Save the .blend first: the level is written beside it")
    for error in (finding for finding in check(context) if finding.is_error):
        raise Refusal(f"{error.node}: {error.text}" if error.node else error.text)
    if not is_playing():
        if status.playing:
            status.playing.stop()
        status.playing = Playing(preferences.game(), beside(".xml"))
        if not bpy.app.timers.is_registered(watch_game):
            bpy.app.timers.register(watch_game, persistent=True)


def watch_game() -> Optional[float]:
    """Redraws the tab once the game has gone, which Blender has no other reason to do."""
    if status.playing and status.playing.is_running():
        return WATCH_SECONDS
    redraw()
    return None


def redraw() -> None:
    for window in bpy.context.window_manager.windows:
        for area in window.screen.areas:
            area.tag_redraw()


@bpy.app.handlers.persistent  # type: ignore[misc]
def saved(*_: Any) -> None:
    """Only a file that has been exported before is taken for a level."""
    if preferences.connection.game and bpy.data.filepath:
        if is_playing() or exporting.is_ours(beside(".glb"), bpy.context.scene):
            check(bpy.context)


@bpy.app.handlers.persistent  # type: ignore[misc]
def loaded(*_: Any) -> None:
    status.findings = None


def register() -> None:
    bpy.app.handlers.save_post.append(saved)
    bpy.app.handlers.load_post.append(loaded)


def unregister() -> None:
    if bpy.app.timers.is_registered(watch_game):
        bpy.app.timers.unregister(watch_game)
    bpy.app.handlers.save_post.remove(saved)
    bpy.app.handlers.load_post.remove(loaded)
