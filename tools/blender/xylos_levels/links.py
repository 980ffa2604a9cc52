"""Edits the links from controls to what they drive."""

import re
from dataclasses import replace
from typing import Any, Iterable, Optional

from . import nodes
from .catalog import Catalog
from .errors import Refusal
from .names import Link, Name, folded
from .nodes import Node


def link_to(node: Node, catalog: Catalog, wanted: bool) -> Optional[Link]:
    """A lift's stop or a waypoint stands for its lift or platform."""
    kind = node.kind if node.kind.link_codes else catalog.kinds.get(node.kind.needs)
    return Link(kind, node.name.value, wanted) if kind and kind.link_codes else None


def key_of(link: Link) -> tuple[str, str]:
    return link.kind.name, folded(link.id)


def sides(objects: Iterable[Any], catalog: Catalog, wanted: bool = True) -> tuple[list[Node], list[Link]]:
    """The controls among the objects, and a link to each thing among them that can be driven."""
    found = nodes.among(objects, catalog)
    targets = {key_of(link): link for node in found if (link := link_to(node, catalog, wanted))}
    return [node for node in found if node.name.is_control], list(targets.values())


def without(name: Name, targets: list[Link]) -> Name:
    keys = set(map(key_of, targets))
    return replace(name, links=tuple(link for link in name.links if key_of(link) not in keys))


def link(selected: list[Any], catalog: Catalog, wanted: bool) -> None:
    controls, targets = sides(selected, catalog, wanted)
    if not controls or not targets:
        raise Refusal("Select a button or lever, and Shift-click what it should drive")
    nodes.rename([(node.object, replace(node.name, links=(*without(node.name, targets).links, *targets)))
                  for node in controls])


def unlink(selected: list[Any], everything: Iterable[Any], catalog: Catalog) -> None:
    """Cuts the links between the selected objects or, if they are all of one side, all of their links."""
    controls, targets = sides(selected, catalog)
    if controls and not targets:
        targets = [each for node in controls for each in node.name.links]
    changes = [(node.object, name) for node in controls or sides(everything, catalog)[0]
               if (name := without(node.name, targets)) != node.name]
    if not changes:
        raise Refusal("The selection has no links")
    nodes.rename(changes)


def change_id(node: Node, identity: str, everything: Iterable[Any], catalog: Catalog) -> None:
    """Its partners and the links to it follow. A duplicate that still shares its original's id leaves those
    to the original, and takes along only the partners that are selected."""
    if not re.fullmatch(r"[^_=.|]+", identity):
        raise Refusal("An id needs a character or more, and cannot hold _ = . or |")
    found = nodes.among(everything, catalog)
    kinds, old = (node.kind.name, node.kind.needs), node.name.value
    family = [each for each in found if any(each.name.is_a(kind, old) for kind in kinds)]
    twins = [each for each in family if each.kind == node.kind and each.name.index == node.name.index]
    is_copy = node.kind.unique and len(twins) > 1
    if is_copy:
        family = [node, *(each for each in family if each not in twins and each.object.select_get())]
    changes = [(each.object, replace(each.name, value=identity)) for each in family]
    driven = None if is_copy else link_to(node, catalog, True)
    for each in found if driven else ():
        followed = tuple(replace(link, id=identity) if driven and key_of(link) == key_of(driven) else link
                         for link in each.name.links)
        if followed != each.name.links:
            changes.append((each.object, replace(each.name, links=followed)))
    nodes.rename(changes)
