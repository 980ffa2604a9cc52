"""The skeleton, limbs and face that the townsfolk and Worf have in common.

The bones are named as Xylos's are, so that the same helpers place their hands and feet.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from mathutils import Vector

from character_face import INK, Canvas, arc, brighten, oval
from character_rig import SIDES, Figure, along, blend
from sculpt import Colour, Shape, Vec, tube

CLOTH = ("#a8aec2", "#e6e8ee", "#ffffff")
MAX_TRIANGLES = 1600
HIDDEN = 0.05  # How far inside the head the features on the bone `gloom` rest.
SHRUNK = 0.4  # The size at which the face that is not in use hides within the other.


@dataclass(frozen=True)
class Build:
    """Places on the left side of a body."""

    hip: Vec
    shoulder: Vec
    palm: Vec
    neck: float
    girth: float  # The radius of a sleeve.
    sides: int  # Of a limb, which makes it round, square or triangular.


def cloth(shape: Shape, colours: Sequence[Colour] = CLOTH) -> Shape:
    return shape.smooth(180).paint(*colours).made_of("tint")


def skeleton(build: Build) -> Figure:
    figure = Figure()
    figure.bone("root", None, (0, 0, 0))
    figure.bone("hips", "root", (0, 0, build.hip[2]))
    figure.bone("chest", "hips", (0, 0, build.hip[2] * 0.65 + build.neck * 0.35))
    figure.bone("head", "chest", (0, 0, build.neck))
    return figure


def add_trunk(figure: Figure, build: Build, *shapes: Shape) -> None:
    figure.add(along(("hips", (0, 0, build.hip[2])), ("chest", (0, 0, build.shoulder[2]))), *shapes)


def add_arms(figure: Figure, build: Build, mitten: Shape, sleeve: Sequence[Colour] = CLOTH) -> None:
    """`mitten` is centred on the palm, with its fingers up."""
    for suffix, side in SIDES:
        arm, forearm, hand = (f"{part}_{suffix}" for part in ("arm", "forearm", "mitten"))
        shoulder, palm = (Vector(p) * Vector((side, 1, 1)) for p in (build.shoulder, build.palm))
        elbow, wrist = blend(shoulder, palm, 0.45), blend(shoulder, palm, 0.8)
        figure.bone(arm, "chest", shoulder)
        figure.bone(forearm, arm, elbow)
        figure.bone(hand, forearm, palm)
        limb = tube([blend(shoulder, palm, t) for t in (-0.15, 0.04, 0.45, 0.84, 0.85)],
                    [build.girth * r for r in (0, 1, 0.95, 1.1, 0)], build.sides, False)
        figure.add(along((arm, blend(shoulder, palm, 0.15)), (forearm, elbow), (hand, wrist)),
                   cloth(limb, sleeve))
        figure.add(hand, mitten.smooth(180).aim(palm - shoulder).at(*palm))
    figure.bone("hand_r", "mitten_r", figure.bones["mitten_r"].head)


def add_legs(figure: Figure, build: Build, shoe: Shape, hose: Colour) -> None:
    """`shoe` stands under the ankle at the origin."""
    for suffix, side in SIDES:
        leg, foot = f"leg_{suffix}", f"foot_{suffix}"
        hip, ankle = (side * build.hip[0], 0, build.hip[2]), (side * build.hip[0], 0, 0.06)
        figure.bone(leg, "hips", hip)
        figure.bone(foot, leg, ankle)
        limb = tube([hip, ankle], (build.girth * 1.1, build.girth * 0.75), build.sides, False)
        figure.add(along((leg, hip), (foot, ankle)), limb.smooth(180).paint(hose))
        figure.add(foot, shoe.smooth(180).at(x=ankle[0]))


@dataclass(frozen=True)
class Head:
    """Modelled about the origin at the size of Xylos's, then scaled and lifted into place."""

    face: Canvas
    height: float
    size: float
    skin: Callable[[Vec], Colour]

    def place(self, shape: Shape) -> Shape:
        return shape.scale(self.size).at(z=self.height)

    def bone(self, figure: Figure, name: str, point: Vec) -> None:
        figure.bone(name, "head", Vector(point) * self.size + Vector((0, 0, self.height)))


EYE_X, EYE_Z, MOUTH_Z = 0.104, -0.005, -0.112
LINE = (0.004, 0.009, 0.01, 0.009, 0.004)


def add_face(figure: Figure, head: Head, eye: Callable[[int], Shape], brows: Colour,
             cheeks: str = "head") -> None:
    """`eye` draws the eye on one side, about (`EYE_X`, `EYE_Z`). `cheeks` is the bone that blushes."""
    face = head.face
    head.bone(figure, "eyes", (0, face.depth(EYE_X, EYE_Z), EYE_Z))
    head.bone(figure, "brows", (0, 0, 0))
    head.bone(figure, "mouth", face.point(0, MOUTH_Z - 0.01, 1))
    figure.add("mouth", head.place(face.grin(MOUTH_Z, 0.062, 0.05)))
    for _, side in SIDES:
        figure.add("eyes", head.place(eye(side)))
        # The open eye hides this line of lashes, and a blink uncovers it.
        shut = face.stroke(arc(side * EYE_X, EYE_Z, 0.042, -0.01), LINE, 0.2)
        cheek = face.blush(oval(side * 0.155, -0.09, 0.045, 0.032, 8), "#ff8a80", head.skin)
        figure.add("head", head.place(shut.paint(INK)))
        figure.add(cheeks, head.place(brighten(cheek)))
        brow = face.stroke(arc(side * 0.108, 0.088, 0.04, 0.011, -side * 0.006), LINE, 1.5)
        figure.add("brows", head.place(brow.paint(brows)))


def add_gloom(figure: Figure, head: Head) -> None:
    """Heavy lids and a wobbly mouth, which wait inside the head until a clip brings them out."""
    face = head.face
    gloom = face.stroke(arc(0, MOUTH_Z - 0.025, 0.042, 0.018), LINE, 1.5).paint(INK)
    for _, side in SIDES:
        edge = arc(side * EYE_X, EYE_Z + 0.004, 0.06, 0, -side * 0.012)
        crown = list(arc(side * EYE_X, EYE_Z + 0.05, 0.05, 0.026))[::-1]
        gloom += brighten(face.patch([*edge, *crown], 6).paint("#7fae88", "#a4d08c"))
        gloom += face.stroke(edge, LINE, 6.8).paint(INK)
    head.bone(figure, "gloom", (0, 0, 0))
    figure.add("gloom", head.place(gloom).at(y=HIDDEN))
