"""Just enough of the .glb format to read the game's own models, and to sign an export."""

import json
import struct
from pathlib import Path
from typing import Any, Iterator

from mathutils import Matrix, Quaternion

HEADER = struct.Struct("<4sIII4s")
CHUNK_HEADER_BYTES = 8
COMPONENTS = {5121: "B", 5123: "H", 5125: "I", 5126: "f"}
WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4}
FULL = {5121: 255, 5123: 65535, 5126: 1}


class Glb:
    def __init__(self, file: Path) -> None:
        """Raises ValueError for any other kind of file."""
        data = file.read_bytes()
        if len(data) < HEADER.size or not data.startswith(b"glTF"):
            raise ValueError(f"{file.name} is not a .glb file")
        end = HEADER.size + HEADER.unpack_from(data)[3]
        self.json: dict[str, Any] = json.loads(data[HEADER.size:end])
        self.rest = data[end:]

    def encoded(self) -> bytes:
        text = json.dumps(self.json, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        total = HEADER.size + len(text) + len(self.rest)
        return HEADER.pack(b"glTF", 2, total, len(text), b"JSON") + text + self.rest

    def rows(self, index: int) -> list[tuple[Any, ...]]:
        accessor = self.json["accessors"][index]
        view = self.json["bufferViews"][accessor["bufferView"]]
        row = struct.Struct("<" + COMPONENTS[accessor["componentType"]] * WIDTHS[accessor["type"]])
        start = CHUNK_HEADER_BYTES + view.get("byteOffset", 0) + accessor.get("byteOffset", 0)
        stride = view.get("byteStride", row.size)
        return [row.unpack_from(self.rest, start + i * stride) for i in range(accessor["count"])]

    def colors(self, primitive: dict[str, Any]) -> list[tuple[float, ...]]:
        """Linear, for each vertex."""
        attributes, accessors = primitive["attributes"], self.json["accessors"]
        if "COLOR_0" not in attributes:
            return [(0.8, 0.8, 0.8)] * int(accessors[attributes["POSITION"]]["count"])
        full = FULL[accessors[attributes["COLOR_0"]]["componentType"]]
        return [(row[0] / full, row[1] / full, row[2] / full) for row in self.rows(attributes["COLOR_0"])]

    def meshes(self) -> Iterator[tuple[str, Any, list[dict[str, Any]]]]:
        """Each node with a mesh: its name, its matrix and its primitives."""
        pending = [(index, Matrix()) for index in self.json["scenes"][0]["nodes"]]
        while pending:
            index, parent = pending.pop()
            node = self.json["nodes"][index]
            x, y, z, w = node.get("rotation", (0, 0, 0, 1))
            local = Matrix.LocRotScale(node.get("translation"), Quaternion((w, x, y, z)), node.get("scale"))
            matrix = parent @ local
            pending += [(child, matrix) for child in node.get("children", ())]
            if "mesh" in node:
                yield node.get("name", ""), matrix, self.json["meshes"][node["mesh"]]["primitives"]
