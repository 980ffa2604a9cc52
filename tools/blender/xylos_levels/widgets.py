"""Properties of Object that store nothing: each reads and writes a part of the object's name."""

from dataclasses import replace
from typing import Any, Callable

import bpy
from bpy import props

from . import defaults, links, meshes, names, nodes
from .catalog import Catalog, Kind, Property
from .errors import Refusal
from .names import Name

PREFIX = "xylos_"
COLORS = {"color": "Its colour", "trim": "The colour of its sides, which makes it land with a turf top"}
OPACITY = Property("opacity", 0, 1)

registered: list[str] = []
# A setter cannot report, so the panel shows why an object's last edit was refused.
refusals: dict[str, str] = {}


def settings_of(name: Name) -> dict[str, str]:
    """The settings that the object can take, each with its widget."""
    kind = name.kind
    if kind is None or kind.placement == "mesh":
        return {key: PREFIX + key for key in (*COLORS, OPACITY.name)}
    if name.index > 0 and kind.link_codes:
        return {}
    own = {each.name: f"{PREFIX}{kind.name}_{each.name}" for each in kind.properties}
    tinted = kind.placement == "ground" and kind.fields in ("species", "function") or kind.fields == "theme"
    return {**own, "color": PREFIX + "color"} if tinted else own


def first_value(name: Name, key: str) -> str:
    kind = name.kind
    least = {each.name: names.number_text(each.least) for each in kind.properties} if kind else {}
    own = defaults.SETTINGS.get(f"{kind.name}.{key}") if kind else None
    return own or defaults.SETTINGS.get(key) or least[key]


def as_number(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return 0


def as_color(text: str) -> list[float]:
    digits = text.lstrip("#")
    try:
        red, green, blue = bytes.fromhex("".join(d * 2 for d in digits) if len(digits) == 3 else digits)
    except ValueError:
        return [0, 0, 0]
    return [red / 255, green / 255, blue / 255]


class Widgets:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog

    def add(self, key: str, make: Any, read: Callable[[Name], Any], write: Callable[[Any, Name, Any], None],
            **options: Any) -> None:
        def get(obj: Any) -> Any:
            return read(nodes.name_of(obj, self.catalog) or Name(None))

        def put(obj: Any, value: Any) -> None:
            refusals.clear()
            try:
                if name := nodes.name_of(obj, self.catalog):
                    write(obj, name, value)
            except Refusal as refusal:
                refusals[obj.name] = str(refusal)

        setattr(bpy.types.Object, PREFIX + key, make(get=get, set=put, options=set(), **options))
        registered.append(PREFIX + key)

    def add_part(self, key: str, make: Any, read: Callable[[Name], Any], edit: Callable[[Name, Any], Name],
                 **options: Any) -> None:
        self.add(key, make, read, lambda obj, name, new: nodes.rename([(obj, edit(name, new))]), **options)

    def add_flag(self, flag: str) -> None:
        self.add_part("flag_" + flag, props.BoolProperty, lambda name: name.has(flag),
                      lambda name, on: name.with_flag(flag, on), name=flag.capitalize())

    def add_amount(self, key: str, amount: Property) -> None:
        def edit(name: Name, value: float) -> Name:
            allowed = min(max(value, amount.least), amount.most)
            return name.with_setting(amount.name, names.number_text(allowed))

        self.add_part(key, props.FloatProperty, lambda name: as_number(name.setting(amount.name) or ""), edit,
                      name=amount.name.capitalize(), min=amount.least, max=amount.most, step=10)

    def add_color(self, key: str) -> None:
        self.add_part(key, props.FloatVectorProperty, lambda name: as_color(name.setting(key) or ""),
                      lambda name, rgb: name.with_setting(key, bytes(round(c * 255) for c in rgb).hex()),
                      name=key.capitalize(), description=COLORS[key], subtype="COLOR_GAMMA", min=0, max=1)

    def add_choice(self, key: str, choices: list[str]) -> None:
        def read(name: Name) -> int:
            return choices.index(names.folded(name.value)) if names.folded(name.value) in choices else 0

        def write(obj: Any, name: Name, index: int) -> None:
            chosen = replace(name, value=choices[index])
            nodes.rename([(obj, chosen)])
            if key == "model" and obj.type == "MESH":
                obj.data = meshes.stand_in(chosen, self.catalog)

        self.add(key, props.EnumProperty, read, write, name=key.capitalize(),
                 items=[(choice, choice, "") for choice in choices])

    def write_id(self, obj: Any, name: Name, text: str) -> None:
        if name.kind:
            node = nodes.Node(obj, name.kind, name)
            links.change_id(node, text.strip(), bpy.context.scene.objects, self.catalog)


def renamed_function(name: Name, text: str) -> Name:
    if not (text.isascii() and text.isalnum() and text[0].isalpha()):
        raise Refusal("A function's name is a letter, and then letters and digits")
    return replace(name, value=text)


def value_widget(kind: Kind) -> str:
    """The widget for the kind's first field, or nothing."""
    key = PREFIX + ("id" if kind.has_id else kind.fields)
    return key if key in registered else ""


def register(catalog: Catalog) -> None:
    widgets = Widgets(catalog)
    widgets.add("id", props.StringProperty, lambda name: name.value, widgets.write_id, name="Id",
                description="Its partners and the links to it follow a change")
    widgets.add_part("function", props.StringProperty, lambda name: name.value, renamed_function,
                     name="Function", description="The function of the level's script that it calls")
    widgets.add_part("number", props.FloatProperty, lambda name: as_number(name.value),
                     lambda name, value: replace(name, value=names.number_text(value)),
                     name="Number", min=0.01, max=1000, step=50)
    widgets.add_amount(OPACITY.name, OPACITY)
    for key in COLORS:
        widgets.add_color(key)
    for key, choices in catalog.choices.items():
        widgets.add_choice(key, choices)
    for flag in {flag for kind in catalog.kinds.values() for flag in kind.flags}:
        widgets.add_flag(flag)
    for kind in catalog.kinds.values():
        for amount in kind.properties:
            widgets.add_amount(f"{kind.name}_{amount.name}", amount)


def unregister() -> None:
    while registered:
        delattr(bpy.types.Object, registered.pop())
