"""Writes the scene that Godot is measured on as a level: hills, 2,000 props and 100 translucent capsules."""

import math
import struct
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path

# For each kind of prop: its colour, its height, and its radius at seven evenly spaced heights.
PROPS = (
    ("#268033", 4.0, (0.2, 0.2, 1.2, 0.6, 0.8, 0.35, 0)),
    ("#4da633", 3.5, (0.25, 0.2, 0.2, 1.1, 1.3, 0.9, 0)),
    ("#8c8c99", 1.0, (0.9, 1.0, 0.95, 0.85, 0.7, 0.4, 0)),
    ("#d94033", 1.5, (0.25, 0.2, 0.2, 0.2, 0.8, 0.6, 0)),
    ("#996633", 1.2, (0.4, 0.5, 0.55, 0.55, 0.5, 0.4, 0)),
    ("#e6cc4d", 2.5, (0.5, 0.3, 0.3, 0.3, 0.3, 0.5, 0)),
    ("#9959cc", 2.0, (0.2, 0.4, 0.55, 0.45, 0.3, 0.15, 0)),
    ("#e68c33", 1.0, (0.3, 0.6, 0.7, 0.7, 0.55, 0.2, 0)),
)
RELIEF = 5.5
POINTS = 129

# The camera goes out to 15 m and up to 23 degrees, and then once round.
PLAN = """for _ = 1, 6 do press("zoom_out") end
hold("camera_down", 0.1)
hold("camera_left", 2.73)
"""


def ground(x: float, z: float) -> float:
    return 4 * math.sin(0.05 * x) * math.cos(0.04 * z) + 1.5 * math.sin(0.13 * x + 1) * math.sin(0.11 * z)


def draws() -> Iterator[float]:
    state = 12345
    while True:
        state = state * 48271 % 2147483647
        yield state / 2147483647


def height_map() -> bytes:
    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    def row(z: int) -> bytes:
        shares = (ground(2 * x - 128, 2 * z - 128) / (2 * RELIEF) + 0.5 for x in range(POINTS))
        return struct.pack(f">B{POINTS}H", 0, *(round(share * 65535) for share in shares))

    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + struct.pack(">2I5B", POINTS, POINTS, 16, 0, 0, 0, 0))
            + chunk(b"IDAT" + zlib.compress(b"".join(map(row, range(POINTS))))) + chunk(b"IEND"))


def lathe(profile: Sequence[tuple[float, float]], sides: int) -> str:
    """An OBJ file of smooth faces, from pairs of a radius and a height."""
    lines = []
    for ring, (radius, height) in enumerate(profile):
        below, above = profile[max(ring - 1, 0)], profile[min(ring + 1, len(profile) - 1)]
        out, up = above[1] - below[1], below[0] - above[0]
        for side in range(sides):
            x, z = math.sin(math.tau * side / sides), math.cos(math.tau * side / sides)
            lines += [f"v {radius * x:.5f} {height:.5f} {radius * z:.5f}",
                      f"vn {out * x:.5f} {up:.5f} {out * z:.5f}"]
    for ring in range(len(profile) - 1):
        for side in range(sides):
            here, beside = ring * sides + side + 1, ring * sides + (side + 1) % sides + 1
            lines.append("f " + " ".join(f"{i}//{i}" for i in (here, beside, beside + sides, here + sides)))
    return "\n".join(lines) + "\n"


def write(folder: Path) -> tuple[Path, Path]:
    """Returns the level and its plan. The folder also gets settings with the peer's field of view."""
    (folder / "hills.png").write_bytes(height_map())
    for kind, (_, height, radii) in enumerate(PROPS):
        (folder / f"prop{kind}.obj").write_text(lathe([(r, height * i / 6) for i, r in enumerate(radii)], 8))
    angles = [math.pi * (ring / 16 - 0.5) for ring in range(17)]
    (folder / "capsule.obj").write_text(
        lathe([(math.cos(a) / 2, 1 + math.sin(a) / 2 + ((a > 0) - (a < 0)) / 2) for a in angles], 16))

    nodes = [f'<terrain heightmap="hills.png" size="256 {2 * RELIEF} 256"/>',
             '<node name="playerstart" on="terrain"/>']
    draw = draws()
    for n in range(2000):
        x, z = next(draw) * 250 - 125, next(draw) * 250 - 125
        turn, scale = next(draw) * 360, 0.7 + 0.6 * next(draw)
        nodes.append(f'<node name="decor" model="prop{n % 8}.obj" color="{PROPS[n % 8][0]}" '
                     f'at="{x} {ground(x, z) - 0.1} {z}" turn="{turn}" scale="{scale}"/>')
    for _ in range(100):
        x, z = next(draw) * 80 - 40, next(draw) * 80 - 40
        nodes.append(f'<node name="decor" model="capsule.obj" color="#4d99ff" opacity="0.6" '
                     f'at="{x} {ground(x, z)} {z}"/>')

    level, plan = folder / "peer.xml", folder / "peer.plan.lua"
    level.write_text("\n".join(['<level version="1" title="Peer scene">', *nodes, "</level>"]))
    plan.write_text(PLAN)
    (folder / "settings.xml").write_text('<settings version="1"><field_of_view>60</field_of_view></settings>')
    return level, plan
