"""How each kind is first shown and grouped. A kind that is not named here gets a plain fallback."""

from dataclasses import dataclass

from .catalog import Kind

GROUPS = {
    "Start and prizes": "playerstart seed book key lock energyspawn",
    "Controls": "button lever timelesslever crate",
    "Machines": "forcefield elevator_start platform bridge drawbridge turntable spring crumble",
    "Dangers": "hazard water blight enemy turret shieldbearer",
    "Story": "npc trigger marker puzzlegate waystone",
    "Scenery": "solid terrain decor invisible forest path plantspot seedbush themezone",
}
OTHER_GROUP = "More"
# These come with another kind, or have a button of their own.
UNLISTED = ("elevator_stop", "prop")
# The game takes a mesh of one of these names for scenery, so they have to be empties.
NEVER_MESHES = frozenset(("path", "forest", "marker"))
CENTRE_HEIGHT = 0.8


@dataclass(frozen=True)
class Look:
    label: str = ""
    # A file under the game's assets/models. The fallback is `parts/KIND`, and then an empty.
    model: str = ""
    size: tuple[float, float, float] = (2, 2, 2)
    # Whether a box is walked on or sunk into, so that its top goes at the cursor rather than its foot.
    sunk: bool = False
    color: str = "c8c8c8"
    opacity: float = 1
    # Its first number, or the stem of its first function.
    value: str = ""
    # From a partner to this one.
    offset: tuple[float, float, float] = (0, -6, 0)


LOOKS = {
    "playerstart": Look("Start", "characters/xylos"),
    "energyspawn": Look("Energy", "parts/energy", value="50"),
    "key": Look(offset=(0, 4, 0)),
    "lock": Look(size=(3, 0.4, 3), color="d9a441", offset=(0, -4, 0)),
    "timelesslever": Look("Timeless lever"),
    "forcefield": Look("Force field", size=(6, 0.4, 4), color="ff9ad5", opacity=0.8),
    "elevator_start": Look("Lift", size=(3, 3, 0.3), color="35b6ff", offset=(0, 0, -4.5)),
    "elevator_stop": Look("Lift's stop", offset=(0, 0, 4.5)),
    "platform": Look(size=(3, 3, 0.3), color="ffc21f"),
    "bridge": Look(size=(3, 8, 0.4), sunk=True, color="c98d52"),
    "drawbridge": Look(size=(3, 8, 0.4), sunk=True, color="a06a3c"),
    "turntable": Look(size=(8, 2, 0.3), color="a67cf2"),
    "crumble": Look("Crumbling slab", size=(2, 2, 0.4), sunk=True, color="d8b98c"),
    "spring": Look(value="5"),
    "hazard": Look("Spikes", size=(3, 3, 0.5), color="e5392f", opacity=0.7),
    "water": Look(size=(8, 8, 2), sunk=True, color="3aa7e8", opacity=0.55),
    "blight": Look(size=(4, 4, 3), color="7a3fa0", opacity=0.4),
    "enemy": Look("Chained guard", "characters/guard_chained", value="5"),
    "turret": Look(model="characters/guard_turret"),
    "shieldbearer": Look("Shield bearer", "characters/guard_shield"),
    "npc": Look("Villager", "characters/villager", value="villager"),
    "trigger": Look(size=(4, 4, 3), color="fff06a", opacity=0.2, value="event"),
    "puzzlegate": Look("Puzzle gate", "parts/gate"),
    "waystone": Look(model="props/pillar_broken"),
    "solid": Look("Block", color="dda474"),
    "terrain": Look(size=(16, 16, 2), sunk=True, color="8fce5a"),
    "invisible": Look("Invisible wall", size=(6, 0.4, 4), color="ffffff", opacity=0.2),
    "forest": Look("Tree", size=(1, 1, 5)),
    "plantspot": Look("Plant spot"),
    "seedbush": Look("Seed bush"),
    "themezone": Look("Theme zone", size=(30, 30, 1), color="9ad9ff", opacity=0.15),
}
FLOOR = Look("Floor", size=(12, 32, 2), sunk=True, color="8fce5a")

# Where a setting's widget starts, by `kind.setting` or else by setting.
SETTINGS = {"speed": "2", "turntable.speed": "30", "pause": "2", "width": "2.2",
            "color": "8fce5a", "trim": "dda474", "opacity": "0.5"}


def look_of(kind: Kind) -> Look:
    return LOOKS.get(kind.name, Look())


def label_of(kind: Kind) -> str:
    return look_of(kind).label or kind.name.replace("_", " ").capitalize()


def grouped(kinds: dict[str, Kind]) -> dict[str, list[Kind]]:
    groups = {title: [kinds[name] for name in listed.split() if name in kinds]
              for title, listed in GROUPS.items()}
    known = {*" ".join(GROUPS.values()).split(), *UNLISTED}
    groups[OTHER_GROUP] = [kind for kind in kinds.values() if kind.name not in known]
    return {title: members for title, members in groups.items() if members}
