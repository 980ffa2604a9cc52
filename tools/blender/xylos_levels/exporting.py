"""Writes the scene as a .glb, and never over a file from elsewhere."""

import contextlib
import hashlib
import os
import tempfile
import uuid
from pathlib import Path
from typing import Any, Iterator

import bpy

from .errors import Refusal
from .glb import Glb

# Its key in the .glb's `asset.extras`, and among the scene's custom properties.
SIGNATURE = "xylos_level"
# Each version of Blender is given those that it knows.
OPTIONS = {
    "export_format": "GLB", "export_yup": True, "export_apply": True, "export_extras": True,
    "use_visible": True, "use_active_scene": True, "use_selection": False, "use_renderable": False,
    "use_active_collection": False, "export_cameras": False, "export_lights": False,
    "export_animations": False, "export_current_frame": True, "export_skins": False, "export_morph": False,
    "export_materials": "EXPORT", "export_normals": True, "export_colors": True,
    "export_draco_mesh_compression_enable": False, "will_save_settings": False,
}


def adopt(scene: Any) -> None:
    if SIGNATURE not in scene:
        scene[SIGNATURE] = uuid.uuid4().hex


def marks(scene: Any) -> set[str]:
    """What tells this file's exports from those of someone else's. The scene's token survives a move to
    another folder; the hash of its path serves until the token has been saved."""
    path = hashlib.sha256(os.fsencode(bpy.data.filepath)).hexdigest()[:32]
    return {path, str(scene.get(SIGNATURE, path))}


def is_ours(file: Path, scene: Any) -> bool:
    try:
        return not marks(scene).isdisjoint(Glb(file).json["asset"]["extras"][SIGNATURE])
    except (OSError, ValueError, KeyError, TypeError):
        return False


@contextlib.contextmanager
def whole_scene(context: Any) -> Iterator[None]:
    """Looks from outside the viewport, whose local view would otherwise count as hiding."""
    window = context.window or context.window_manager.windows[0]
    with context.temp_override(window=window, area=None, region=None):
        yield


def require_gltf() -> None:
    if "io_scene_gltf2" not in bpy.context.preferences.addons:
        raise Refusal("Enable the add-on 'glTF 2.0 format' in Edit > Preferences > Add-ons")


def export(context: Any, file: Path) -> None:
    if os.path.lexists(file) and not is_ours(file, context.scene):
        raise Refusal(f"{file.name} was not written by the add-on from this file, so it is left alone. "
                      "Move it away, or save the .blend under another name")
    require_gltf()
    known = bpy.ops.export_scene.gltf.get_rna_type().properties.keys()
    options = {key: value for key, value in OPTIONS.items() if key in known}
    mode = context.view_layer.objects.active.mode if context.view_layer.objects.active else "OBJECT"
    # A running game must never see half of a file.
    with tempfile.TemporaryDirectory(prefix=".xylos-", dir=file.parent) as folder:
        draft = Path(folder) / file.name
        try:
            with whole_scene(context):
                bpy.ops.export_scene.gltf(filepath=str(draft), **options)
        except RuntimeError as error:
            raise Refusal(f"Blender's glTF export failed: {error}") from error
        finally:
            if mode != "OBJECT":
                bpy.ops.object.mode_set(mode=mode)
        written = Glb(draft)
        adopt(context.scene)
        written.json["asset"]["extras"] = {SIGNATURE: sorted(marks(context.scene))}
        draft.write_bytes(written.encoded())
        draft.replace(file)
