"""Prints a frame's CPU time for the peer scene, the puzzles and the open world, as a share of Godot's."""

import argparse
import json
import re
import statistics
import subprocess
from pathlib import Path

import peer_scene

ROOT = Path(__file__).resolve().parents[2]
GAME = ROOT / "build/release/xylos"
SCENE = ROOT / "build/peer-scene"


def cost(*command: object) -> float:
    output = subprocess.run([str(word) for word in command], capture_output=True, text=True, check=False)
    found = re.search(r"cpu_ms_per_frame:? ([\d.]+)", output.stdout)
    if found is None:
        raise SystemExit(f"{command[0]} gave no frame cost:\n{output.stdout}{output.stderr}")
    return float(found[1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("godot_project", type=Path, help="a Godot 3 project of the peer scene")
    parser.add_argument("--peer-only", action="store_true", help="leave out the shipped levels")
    arguments = parser.parse_args()

    SCENE.mkdir(parents=True, exist_ok=True)
    level, plan = peer_scene.write(SCENE)
    theirs, ours = [], []
    for _ in range(3):
        theirs.append(cost("xvfb-run", "-a", "-s", "-screen 0 1280x720x24", "godot3-runner", "--path",
                           arguments.godot_project, "--audio-driver", "Dummy", "--video-driver", "GLES2",
                           "--resolution", "1280x720", "--props=instances", "--frames=120"))
        ours.append(cost(GAME, "run", level, "--plan", plan, "--user-dir", SCENE, "--draw", "medium"))
    godot = statistics.median(theirs)

    def show(name: str, milliseconds: float) -> None:
        print(f"| {name} | {milliseconds:.1f} | {milliseconds / godot:.2f} |", flush=True)

    print("| Scene | CPU ms a frame | Share of Godot's |\n|---|--:|--:|")
    show("Peer scene, Godot GLES2", godot)
    show("Peer scene, medium", statistics.median(ours))
    if not arguments.peer_only:
        (SCENE / "title.lua").write_text('hold("jump", 4)')
        show("title, low", cost(GAME, "run", "--plan", SCENE / "title.lua", "--draw", "low"))
        (SCENE / "entrance.lua").write_text("wait(1.5)")
        drawn = ("--plan", SCENE / "entrance.lua", "--draw", "low")
        puzzles = sorted((cost(GAME, "run", level, *drawn), level.stem)
                         for level in (ROOT / "levels/puzzles").glob("*.xml"))
        for milliseconds, name in (puzzles[0], puzzles[-1]):
            show(f"{name}, low", milliseconds)
        tours = subprocess.run([GAME.with_name("xylos_benchmarks"), "--benchmark_filter=busiest_viewpoints",
                                "--benchmark_format=json"], capture_output=True, check=True)
        for tour in json.loads(tours.stdout)["benchmarks"]:
            show(f"dearest of {tour['views']:.0f} views: {tour['label']}", tour["dearest_ms"])
            show("twentieth dearest", tour["twentieth_ms"])


if __name__ == "__main__":
    main()
