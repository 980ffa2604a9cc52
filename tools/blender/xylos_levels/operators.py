"""The add-on's buttons. Each hands its work to another module."""

from functools import lru_cache
from pathlib import Path
from typing import Any

import bpy
from bpy.props import BoolProperty, EnumProperty, IntProperty, StringProperty

from . import links, nodes, opening, palette, preferences, widgets, workflow
from .catalog import Catalog
from .errors import Refusal
from .game import custom_levels

# Properties are declared through `__annotations__`, since as annotations they are not types.
UNSEEN = {"HIDDEN", "SKIP_SAVE"}


class Operator(bpy.types.Operator):  # type: ignore[misc]
    bl_options = {"REGISTER", "UNDO"}

    @classmethod
    def poll(cls, context: Any) -> bool:
        return preferences.connection.game is not None

    def act(self, context: Any, catalog: Catalog) -> None:
        raise NotImplementedError

    def execute(self, context: Any) -> set[str]:
        try:
            self.act(context, preferences.game().catalog)
        except (Refusal, OSError) as error:
            self.report({"ERROR"}, str(error))
            return {"CANCELLED"}
        return {"FINISHED"}


class Add(Operator):
    bl_idname = "xylos.add"
    bl_label = "Add Object"
    bl_options = {"UNDO"}
    __annotations__ = {"kind": StringProperty(options=UNSEEN)}

    @classmethod
    def description(cls, context: Any, properties: Any) -> str:
        game = preferences.connection.game
        kind = game.catalog.kinds.get(properties.kind) if game else None
        return f"{kind.summary}.\n{kind.form}" if kind else "Add an object at the 3D cursor"

    def act(self, context: Any, catalog: Catalog) -> None:
        if self.kind not in catalog.kinds:
            raise Refusal(f"The game has no kind of object called '{self.kind}'")
        palette.add(context, catalog.kinds[self.kind], catalog)


class AddFloor(Operator):
    """Add a lawn whose top is at the 3D cursor"""
    bl_idname = "xylos.add_floor"
    bl_label = "Floor"

    def act(self, context: Any, catalog: Catalog) -> None:
        palette.add_floor(context)


@lru_cache(maxsize=1)
def prop_items(catalog: Catalog) -> list[tuple[str, str, str]]:
    """Kept, because Blender does not hold on to the strings of a computed list."""
    return [(name, name.replace("_", " "), "") for name in catalog.props]


def list_props(operator: Any, context: Any) -> list[tuple[str, str, str]]:
    game = preferences.connection.game
    return prop_items(game.catalog) if game else []


class AddProp(Operator):
    """Search the game's kit, and add a model at the 3D cursor"""
    bl_idname = "xylos.add_prop"
    bl_label = "Prop"
    bl_property = "model"
    __annotations__ = {"model": EnumProperty(name="Model", items=list_props)}

    def invoke(self, context: Any, event: Any) -> set[str]:
        context.window_manager.invoke_search_popup(self)
        return {"CANCELLED"}

    def act(self, context: Any, catalog: Catalog) -> None:
        kind = next(kind for kind in catalog.kinds.values() if kind.fields == "model")
        palette.add(context, kind, catalog, self.model)


class AddWaypoint(Operator):
    """Add a point to the end of the active object's route"""
    bl_idname = "xylos.add_waypoint"
    bl_label = "Add waypoint"

    def act(self, context: Any, catalog: Catalog) -> None:
        found = nodes.among(filter(None, [context.active_object]), catalog)
        if not found or found[0].kind.fields != "id_and_index":
            raise Refusal("Select a platform, a path or one of their points")
        palette.add_waypoint(context, found[0], catalog)


class ToggleSetting(Operator):
    """Give the active object this setting, or leave it to the game's default"""
    bl_idname = "xylos.toggle_setting"
    bl_label = "Setting"
    bl_options = {"UNDO", "INTERNAL"}
    __annotations__ = {"key": StringProperty(options=UNSEEN)}

    def act(self, context: Any, catalog: Catalog) -> None:
        name = nodes.name_of(context.active_object, catalog) if context.active_object else None
        if name is None or (self.key not in widgets.settings_of(name) and name.setting(self.key) is None):
            raise Refusal(f"The active object has no '{self.key}'")
        value = widgets.first_value(name, self.key) if name.setting(self.key) is None else None
        nodes.rename([(context.active_object, name.with_setting(self.key, value))])


class Link(Operator):
    """Make the selected buttons and levers drive the other selected objects while they are on"""
    bl_idname = "xylos.link"
    bl_label = "Link"

    def act(self, context: Any, catalog: Catalog) -> None:
        with workflow.mending(context):
            links.link(context.selected_objects, catalog, True)


class LinkInverted(Operator):
    """Make the selected buttons and levers drive the other selected objects while they are off"""
    bl_idname = "xylos.link_inverted"
    bl_label = "Link inverted"

    def act(self, context: Any, catalog: Catalog) -> None:
        with workflow.mending(context):
            links.link(context.selected_objects, catalog, False)


class Unlink(Operator):
    """Cut the links between the selected objects, or all the links of one"""
    bl_idname = "xylos.unlink"
    bl_label = "Unlink"

    def act(self, context: Any, catalog: Catalog) -> None:
        with workflow.mending(context):
            links.unlink(context.selected_objects, context.scene.objects, catalog)


class Check(Operator):
    """Export the level, and list its errors and warnings"""
    bl_idname = "xylos.check"
    bl_label = "Check"
    bl_options: set[str] = set()

    def act(self, context: Any, catalog: Catalog) -> None:
        workflow.check(context)


class Show(Operator):
    """Select and frame this object"""
    bl_idname = "xylos.show"
    bl_label = "Show"
    bl_options = {"UNDO", "INTERNAL"}
    __annotations__ = {"node": StringProperty(options=UNSEEN)}

    def act(self, context: Any, catalog: Catalog) -> None:
        nodes.show(context, self.node)


class ApplyFix(Operator):
    """Mend this, and check again"""
    bl_idname = "xylos.fix"
    bl_label = "Fix"
    bl_options = {"UNDO", "INTERNAL"}
    __annotations__ = {"index": IntProperty(min=0, options=UNSEEN)}

    def act(self, context: Any, catalog: Catalog) -> None:
        for finding in (workflow.status.findings or [])[self.index:self.index + 1]:
            try:
                if finding.fix:
                    finding.fix.apply()
            except KeyError:
                self.report({"WARNING"}, f"'{finding.node}' has changed since the check")
        workflow.check(context)


class Play(Operator):
    """Export beside the .blend and play. From then on, each save shows in the running game"""
    bl_idname = "xylos.play"
    bl_label = "Play"
    bl_options = set()

    def act(self, context: Any, catalog: Catalog) -> None:
        workflow.play(context)


class OpenLevel(Operator):
    """Make a copy of a level, as a new .blend to edit"""
    bl_idname = "xylos.open_level"
    bl_label = "Open level"
    bl_options = {"UNDO"}
    __annotations__ = {
        "filepath": StringProperty(subtype="FILE_PATH", options=UNSEEN),
        "filter_glob": StringProperty(default="*.xml;*.glb;*.gltf;*.fbx;*.dae", options={"HIDDEN"}),
        "new_name": StringProperty(name="New name", options={"SKIP_SAVE"},
                                   description="If this is empty, the level's own name after 'my-'"),
        "folder": StringProperty(name="Folder", options={"SKIP_SAVE"},
                                 description="If this is empty, a new folder among the Custom levels"),
        "discard": BoolProperty(name="Discard unsaved changes", options={"SKIP_SAVE"}),
    }

    def invoke(self, context: Any, event: Any) -> set[str]:
        shipped = Path(preferences.game().executable).resolve().parent / "data" / "levels" / "puzzles"
        if shipped.is_dir():
            self.filepath = str(shipped / "_")[:-1]
        context.window_manager.fileselect_add(self)
        return {"RUNNING_MODAL"}

    def act(self, context: Any, catalog: Catalog) -> None:
        if bpy.data.is_dirty and bpy.data.objects and not self.discard:
            raise Refusal("The open file has unsaved changes. Save it, or tick Discard unsaved changes")
        level = Path(bpy.path.abspath(self.filepath)).absolute()
        name = self.new_name.strip() or f"my-{level.stem}"
        if Path(name).name != name:
            raise Refusal("The new name cannot hold a folder")
        folder = Path(bpy.path.abspath(self.folder)).expanduser() if self.folder else custom_levels() / name
        blend = folder.absolute() / f"{name}.blend"
        workflow.status.findings = opening.open_level(context, preferences.game(), level, blend) or None
        self.report({"INFO"}, f"Saved as {blend}")


class Reconnect(bpy.types.Operator):  # type: ignore[misc]
    """Look for the game again, and read its kinds of object afresh"""
    bl_idname = "xylos.reconnect"
    bl_label = "Find the game"

    def execute(self, context: Any) -> set[str]:
        preferences.connect()
        return {"FINISHED"}


CLASSES = (Add, AddFloor, AddProp, AddWaypoint, ToggleSetting, Link, LinkInverted, Unlink, Check, Show,
           ApplyFix, Play, OpenLevel, Reconnect)
