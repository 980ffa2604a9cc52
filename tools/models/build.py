"""Rebuilds the game's models. Runs inside Blender; start it with tools/build-models.

Each sibling module may hold `MODELS`, which maps an output path such as "props/pine" to a function
that fills an empty scene. Arguments after `--` choose models or whole folders; with none, all are built.
"""

import importlib
import sys
from collections.abc import Callable
from pathlib import Path

import bpy

HERE = Path(__file__).resolve().parent
OUTPUT = HERE.parents[1] / "assets" / "models"

# Blender does not put a script's own folder on the path.
sys.path.insert(0, str(HERE))
sys.dont_write_bytecode = True

import sculpt  # noqa: E402


def collect() -> dict[str, Callable[[], None]]:
    models: dict[str, Callable[[], None]] = {}
    for source in sorted(HERE.glob("*.py")):
        if source.stem == "build":
            continue
        for name, make in getattr(importlib.import_module(source.stem), "MODELS", {}).items():
            if name in models:
                raise ValueError(f"{source.name} defines '{name}' a second time")
            models[name] = make
    return models


def choose(names: list[str], requests: list[str]) -> list[str]:
    chosen: list[str] = []
    for request in requests:
        matches = [name for name in names if name == request or name.startswith(request.rstrip("/") + "/")]
        if not matches:
            raise ValueError(f"no model '{request}'; there are: {', '.join(names)}")
        chosen += matches
    return chosen or names


def triangle_counts() -> str:
    return ", ".join(f"{each.name} {sum(len(p.vertices) - 2 for p in each.data.polygons)}"
                     for each in bpy.context.scene.objects if each.type == "MESH")


def main() -> None:
    models = collect()
    requests = sys.argv[sys.argv.index("--") + 1:] if "--" in sys.argv else []
    for name in choose(sorted(models), requests):
        sculpt.clear_scene()
        models[name]()
        sculpt.export(OUTPUT / f"{name}.glb")
        print(f"Built {name}: {triangle_counts()}")


if __name__ == "__main__":
    main()
