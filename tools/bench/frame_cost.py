"""Prints the CPU time of a frame for the peer scene and for every shipped level, as a share of Godot's."""

import argparse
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
        (SCENE / "title.lua").write_text('hold("map", 10)')
        show("title, low", cost(GAME, "run", "--plan", SCENE / "title.lua", "--draw", "low"))
        for plan in sorted((ROOT / "levels").rglob("*.plan.lua")):
            name = plan.name.removesuffix(".plan.lua")
            if name != "title":
                level = plan.with_name(f"{name}.xml")
                show(f"{name}, low", cost(GAME, "run", level, "--plan", plan, "--draw", "low"))


if __name__ == "__main__":
    main()
