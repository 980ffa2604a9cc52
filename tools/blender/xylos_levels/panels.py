"""The sidebar's Xylos tab."""

import textwrap
from typing import Any

import bpy

from . import defaults, nodes, preferences, widgets, workflow
from .errors import Finding
from .names import Name

MOST_FINDINGS = 30
# At a resolution scale of 1.
LETTER_PIXELS = 6.2
MARGIN_PIXELS = 64


def sentence(text: str) -> str:
    """A file's or an object's name keeps its case."""
    first_word = text.partition(" ")[0]
    return text if "." in first_word or "_" in first_word else text[:1].upper() + text[1:]


def wrapped(context: Any, text: str) -> list[str]:
    pixels = context.region.width / context.preferences.system.ui_scale - MARGIN_PIXELS
    return textwrap.wrap(sentence(text), max(16, int(pixels / LETTER_PIXELS)))


def paragraph(layout: Any, context: Any, text: str, alert: bool = False) -> None:
    column = layout.column(align=True)
    column.scale_y = 0.8
    column.alert = alert
    for line in wrapped(context, text):
        column.label(text=line, translate=False)


def draw_finding(layout: Any, context: Any, index: int, finding: Finding) -> None:
    box = layout.box().column(align=True)
    icon = "CANCEL" if finding.is_error else "ERROR"
    if finding.node in bpy.data.objects:
        box.operator("xylos.show", text=finding.node, icon=icon, translate=False).node = finding.node
        text = box.column(align=True)
        text.scale_y = 0.8
        for line in wrapped(context, finding.text):
            row = text.row()
            row.alignment = "LEFT"
            row.operator("xylos.show", text=line, emboss=False, translate=False).node = finding.node
    else:
        box.label(text=finding.node or ("Error" if finding.is_error else "Warning"), icon=icon)
        paragraph(box, context, finding.text)
    if finding.fix:
        box.operator("xylos.fix", text=finding.fix.label, icon="MODIFIER").index = index


class Panel(bpy.types.Panel):  # type: ignore[misc]
    bl_space_type = "VIEW_3D"
    bl_region_type = "UI"
    bl_category = "Xylos"


class ConnectedPanel(Panel):
    @classmethod
    def poll(cls, context: Any) -> bool:
        return preferences.connection.game is not None


class LevelPanel(ConnectedPanel):
    bl_idname = "XYLOS_PT_level"
    bl_label = "Level"

    def draw(self, context: Any) -> None:
        layout, status = self.layout, workflow.status
        row = layout.row(align=True)
        row.scale_y = 1.3
        row.operator("xylos.check", icon="CHECKMARK")
        row.operator("xylos.play", icon="PLAY")
        row.operator("xylos.open_level", icon="FILE_FOLDER")
        if workflow.is_playing():
            layout.label(text="Playing: save to reload", icon="FILE_REFRESH")
        elif status.playing and (failure := status.playing.failure()):
            paragraph(layout, context, failure, alert=True)
        findings = status.findings or []
        if status.findings == []:
            layout.label(text="No errors or warnings", icon="CHECKMARK")
        for index, finding in enumerate(findings[:MOST_FINDINGS]):
            draw_finding(layout, context, index, finding)
        if len(findings) > MOST_FINDINGS:
            layout.label(text=f"and {len(findings) - MOST_FINDINGS} more")


class SelectedPanel(ConnectedPanel):
    bl_idname = "XYLOS_PT_selected"
    bl_label = "Selected"

    def draw(self, context: Any) -> None:
        layout, obj = self.layout, context.active_object
        row = layout.row(align=True)
        row.operator("xylos.link")
        row.operator("xylos.link_inverted")
        row.operator("xylos.unlink")
        if obj is None:
            return
        layout.prop(obj, "name", text="", icon="OBJECT_DATA")
        name = nodes.name_of(obj, preferences.game().catalog)
        column = layout.column(align=True)
        for key in ("location", "scale"):
            split = column.split(factor=0.22, align=True)
            split.label(text=key.capitalize())
            split.row(align=True).prop(obj, key, text="")
        if name is None:
            paragraph(layout, context, "This name has a mistake in it; Check says what", alert=True)
        elif name.kind or obj.type == "MESH":
            self.draw_fields(context, obj, name)
            self.draw_settings(obj, name)
        if obj.name in widgets.refusals:
            paragraph(layout, context, widgets.refusals[obj.name], alert=True)

    def draw_fields(self, context: Any, obj: Any, name: Name) -> None:
        layout, kind = self.layout, name.kind
        paragraph(layout, context, kind.summary if kind else "Solid scenery")
        if kind is None:
            return
        if widget := widgets.value_widget(kind):
            layout.prop(obj, widget, text=kind.pattern.partition(">")[0].lstrip("<").capitalize())
        if kind.flags and name.index == 0:
            row = layout.row(align=True)
            for flag in kind.flags:
                row.prop(obj, f"{widgets.PREFIX}flag_{flag}")
        for link in name.links:
            when = "on" if link.wanted else "off"
            layout.label(text=f"Drives {defaults.label_of(link.kind).lower()} {link.id} while {when}",
                         icon="LINKED")
        if kind.fields == "id_and_index":
            layout.operator("xylos.add_waypoint", icon="ADD")

    def draw_settings(self, obj: Any, name: Name) -> None:
        settings = widgets.settings_of(name)
        for key, value in name.settings:
            row = self.layout.row(align=True)
            if key in settings:
                row.prop(obj, settings[key])
            else:
                row.label(text=f"{key} = {value}")
            row.operator("xylos.toggle_setting", text="", icon="X").key = key
        row = self.layout.row(align=True)
        for key in settings:
            if name.setting(key) is None:
                row.operator("xylos.toggle_setting", text=key.capitalize(), icon="ADD").key = key


class AddPanel(ConnectedPanel):
    bl_idname = "XYLOS_PT_add"
    bl_label = "Add"

    def draw(self, context: Any) -> None:
        row = self.layout.row(align=True)
        row.operator("xylos.add_floor", icon="MESH_PLANE")
        row.operator("xylos.add_prop", icon="VIEWZOOM")
        columns = 3 if context.region.width / context.preferences.system.ui_scale > 270 else 2
        for title, kinds in defaults.grouped(preferences.game().catalog.kinds).items():
            group = self.layout.column(align=True)
            group.label(text=title)
            grid = group.grid_flow(row_major=True, columns=columns, even_columns=True, align=True)
            for kind in kinds:
                grid.operator("xylos.add", text=defaults.label_of(kind), translate=False).kind = kind.name


class GamePanel(Panel):
    bl_idname = "XYLOS_PT_game"
    bl_label = "Game"

    def draw(self, context: Any) -> None:
        row = self.layout.row(align=True)
        if preferences.stored():
            row.prop(preferences.stored(), "game_path", text="")
        row.operator("xylos.reconnect", text="", icon="FILE_REFRESH")
        game, problem = preferences.connection.game, preferences.connection.problem
        paragraph(self.layout, context, f"Using {game.executable}" if game else problem, alert=not game)


CLASSES = (LevelPanel, SelectedPanel, AddPanel, GamePanel)
