"""The game's own description of its objects, as `xylos kinds` prints it."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Optional
from xml.etree import ElementTree

from .errors import Refusal


@dataclass(frozen=True)
class Property:
    name: str
    least: float
    most: float


@dataclass(frozen=True)
class Kind:
    name: str
    form: str
    pattern: str
    fields: str
    placement: str
    flags: tuple[str, ...]
    link_codes: tuple[str, ...]
    needs: str
    unique: bool
    summary: str
    properties: tuple[Property, ...]

    @property
    def has_id(self) -> bool:
        return self.fields in ("id", "id_and_index")


@dataclass(eq=False)
class Catalog:
    kinds: dict[str, Kind] = field(default_factory=dict)
    props: dict[str, Path] = field(default_factory=dict)
    # What the first field may be, by `Kind.fields`, where the game has a list.
    choices: dict[str, list[str]] = field(default_factory=dict)

    def linked_by(self, code: str) -> Optional[Kind]:
        return next((kind for kind in self.kinds.values() if code in kind.link_codes), None)


def read_kind(element: ElementTree.Element, root: ElementTree.Element) -> Kind:
    said = element.attrib
    properties = tuple(
        Property(each.attrib["name"], float(each.attrib["least"]), float(each.attrib["most"]))
        for each in root.iter("property") if each.attrib["kind"] == said["name"])
    return Kind(said["name"], said["form"], said["pattern"], said["fields"], said["placement"],
                tuple(said["flags"].split()), tuple(said["link_codes"].split()), said["needs"],
                said["unique"] == "true", said["summary"].replace("`", ""), properties)


def parse(text: str) -> Catalog:
    try:
        root = ElementTree.fromstring(text)
        if root.tag != "kinds" or root.get("version") != "1":
            raise Refusal("This version of the game needs another version of the add-on")
        kinds = {each.attrib["name"]: read_kind(each, root) for each in root.iter("kind")}
        props = {each.attrib["name"]: Path(each.attrib["file"]) for each in root.iter("prop")}
        choices = {tag: [each.attrib["name"] for each in root.iter(tag)] for tag in ("species", "theme")}
    except (ElementTree.ParseError, KeyError, ValueError) as error:
        raise Refusal("That program does not answer as Xylos does") from error
    return Catalog(kinds, props, {**choices, "model": list(props)})
