"""Reads and writes the names that say what an object becomes. The game alone judges them."""

import re
import unicodedata
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Optional

from .catalog import Catalog, Kind

COPY_NUMBER = re.compile(r"(?<=.)\.[0-9]{3,}$")


@dataclass(frozen=True)
class Link:
    kind: Kind
    id: str
    wanted: bool

    def fields(self) -> list[str]:
        return [self.kind.link_codes[0], self.id, "1" if self.wanted else "0"]


@dataclass(frozen=True)
class Name:
    # None for scenery that is solid only because its name says nothing else; `value` is then its first field.
    kind: Optional[Kind]
    # The id, number, function, model, species or theme.
    value: str = ""
    index: int = 0
    links: tuple[Link, ...] = ()
    # Flags and free labels, in their order, since plans and scripts call a node by its whole name.
    labels: tuple[str, ...] = ()
    settings: tuple[tuple[str, str], ...] = ()

    def __str__(self) -> str:
        fields = [self.kind.name] if self.kind else []
        if self.is_control:
            fields += [str(len(self.links)), *(field for link in self.links for field in link.fields())]
        elif self.value:
            fields.append(self.value)
        if self.kind and self.kind.fields == "id_and_index":
            fields.append(str(self.index))
        return "_".join([*fields, *self.labels, *(f"{key}={value}" for key, value in self.settings)])

    @property
    def is_control(self) -> bool:
        return self.kind is not None and self.kind.fields == "links"

    def is_a(self, kind: str, identity: str) -> bool:
        return self.kind is not None and self.kind.name == kind and folded(self.value) == folded(identity)

    def has(self, flag: str) -> bool:
        return flag in map(folded, self.labels)

    def with_flag(self, flag: str, on: bool) -> "Name":
        others = tuple(label for label in self.labels if folded(label) != flag)
        return replace(self, labels=(*others, flag) if on else others)

    def setting(self, key: str) -> Optional[str]:
        return dict(self.settings).get(key)

    def with_setting(self, key: str, value: Optional[str]) -> "Name":
        others = tuple(setting for setting in self.settings if setting[0] != key)
        return replace(self, settings=others if value is None else (*others, (key, value)))


def folded(text: str) -> str:
    return unicodedata.normalize("NFC", text.casefold())


def without_copy_number(text: str) -> str:
    return COPY_NUMBER.sub("", text.strip())


def number_text(value: float) -> str:
    """With at most two decimals, since three would be read as the number of a copy."""
    return f"{value:.2f}".rstrip("0").rstrip(".")


def read_links(fields: list[str], catalog: Catalog) -> tuple[Link, ...]:
    links = []
    for _ in range(int(fields.pop(0))):
        kind, identity, wanted = catalog.linked_by(folded(fields.pop(0))), fields.pop(0), fields.pop(0)
        if kind is None or wanted not in ("0", "1"):
            raise ValueError("not a link")
        links.append(Link(kind, identity, wanted == "1"))
    return tuple(links)


def read_model(fields: list[str], catalog: Catalog) -> str:
    """The longest model that fits, as its name may hold underscores."""
    count = max(n for n in range(1, len(fields) + 1) if folded("_".join(fields[:n])) in catalog.props)
    return "_".join(fields.pop(0) for _ in range(count))


def read_fields(kind: Kind, fields: list[str], catalog: Catalog) -> Name:
    """Takes from `fields` those that the kind needs."""
    if kind.fields == "none":
        return Name(kind)
    if kind.fields == "links":
        return Name(kind, links=read_links(fields, catalog))
    if kind.fields == "model":
        return Name(kind, read_model(fields, catalog))
    return Name(kind, fields.pop(0), int(fields.pop(0)) if kind.fields == "id_and_index" else 0)


@lru_cache(maxsize=65536)
def parse(text: str, catalog: Catalog, scenery: frozenset[str] = frozenset()) -> Optional[Name]:
    """None if it begins as a kind does and then goes wrong. The kinds in `scenery` are not looked for."""
    head, *rest = (field.strip() for field in without_copy_number(text).split("_"))
    pairs = [field.partition("=") for field in rest if "=" in field]
    settings = tuple((key.strip().lower(), value.strip()) for key, _, value in pairs)
    fields = [head, *(field for field in rest if "=" not in field)]
    plain = folded("_".join(fields)) + "_"
    for kind in catalog.kinds.values():
        if plain.startswith(kind.name + "_") and kind.name not in scenery:
            del fields[:kind.name.count("_") + 1]
            try:
                name = read_fields(kind, fields, catalog)
            except (IndexError, ValueError):
                return None
            return replace(name, labels=tuple(fields), settings=settings)
    return Name(None, head, labels=tuple(fields[1:]), settings=settings)
