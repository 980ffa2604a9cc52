"""The geometry of links and routes, as line segments."""

import itertools
from dataclasses import dataclass, field
from typing import Any, Iterable

from mathutils import Vector

from . import links, nodes
from .catalog import Catalog
from .names import folded
from .nodes import Node

Segment = tuple[Any, Any]

ARC_STEPS = 24
ARROW_LENGTH = 0.9
# Between the corners of Object.bound_box.
BOX_EDGES = ((0, 1), (1, 2), (2, 3), (3, 0), (4, 5), (5, 6), (6, 7), (7, 4), (0, 4), (1, 5), (2, 6), (3, 7))


@dataclass
class Lines:
    links: list[Segment] = field(default_factory=list)
    inverted: list[Segment] = field(default_factory=list)
    routes: list[Segment] = field(default_factory=list)
    paths: list[Segment] = field(default_factory=list)


def place_of(node: Node) -> Any:
    return node.object.matrix_world.translation.copy()


def arrowhead(before: Any, tip: Any) -> list[Segment]:
    back = (before - tip).normalized() * ARROW_LENGTH
    side = back.orthogonal().normalized() * ARROW_LENGTH * 0.35
    up = back.normalized().cross(side)
    return [(tip + back + barb, tip) for barb in (side, -side, up, -up)]


def arc(start: Any, end: Any, dashed: bool = False) -> list[Segment]:
    rise = Vector((0, 0, min(3.0, (end - start).length / 4)))
    shares = (step / ARC_STEPS for step in range(ARC_STEPS + 1))
    points = [start.lerp(end, share) + rise * 4 * share * (1 - share) for share in shares]
    return list(zip(points, points[1:]))[::2 if dashed else 1] + arrowhead(points[-2], end)


def outline_at(node: Node, place: Any) -> list[Segment]:
    """The box of a lift or platform, as it will be at that place."""
    matrix = node.object.matrix_world.copy()
    matrix.translation = place
    box = node.object.bound_box
    if node.object.type == "EMPTY":
        box = [(x, y, z) for x in (-1, 1) for y, z in ((-1, -1), (-1, 1), (1, 1), (1, -1))]
    corners = [matrix @ Vector(corner) for corner in box]
    return [(corners[a], corners[b]) for a, b in BOX_EDGES]


def route(first: Node, stops: list[Node]) -> list[Segment]:
    places = [place_of(node) for node in (first, *stops)]
    legs = list(zip(places, places[1:] + places[:1] if first.name.has("loop") else places[1:]))
    segments = [segment for leg in legs for segment in (leg, *arrowhead(*leg))]
    return segments + [edge for place in places[1:] for edge in outline_at(first, place)]


def of(objects: Iterable[Any], catalog: Catalog) -> Lines:
    found = sorted(nodes.among(objects, catalog), key=lambda node: node.name.index)
    families: dict[tuple[str, str], list[Node]] = {}
    for node in found:
        families.setdefault((node.kind.name, folded(node.name.value)), []).append(node)
    lines = Lines()
    for node in found:
        for link in node.name.links:
            for target in families.get(links.key_of(link), [])[:1]:
                segments = arc(place_of(node), place_of(target), dashed=not link.wanted)
                (lines.links if link.wanted else lines.inverted).extend(segments)
        partners = families.get((node.kind.needs, folded(node.name.value)), [])
        if node.kind.needs == node.kind.name and not node.kind.link_codes:
            places = map(place_of, partners if node is partners[0] else [])
            lines.paths += itertools.pairwise(places)
        elif node.kind.needs == node.kind.name:
            lines.routes += route(node, partners[1:]) if node is partners[0] else []
        elif node.kind.placement == "box" and node.kind.unique and partners:
            lines.routes += route(node, partners)
        elif node.kind.placement == "box":
            lines.links += [segment for key in partners for segment in arc(place_of(key), place_of(node))]
    return lines
