"""Xylos, the hero. Everything about him is round, as with all Warfians."""

from collections.abc import Callable

from mathutils import Vector

from character_rig import SIDES, Figure, along, blend
from character_xylos_clips import CLIPS
from character_xylos_head import SKIN, add_head
from sculpt import Shape, ball, box, circle, join, lathe, loft, torus, tube

TUNIC = ("#0b8c9c", "#17b3b5", "#35d2c4")
SCARF = ("#ff8a1c", "#ffb422", "#ffd340")
LEATHER = ("#6e3a2a", "#9c5630", "#bd7440")
CREAM = ("#ecd2a4", "#fff6df")
BRASS = ("#e09a28", "#ffe48a")
TROUSERS = ("#303a78", "#27305e")


def add_trunk(figure: Figure) -> None:
    tunic = lathe([(0.186, 0.272), (0.163, 0.36), (0.162, 0.43), (0.135, 0.52), (0.08, 0.62)], 14, 180)
    hem = lathe([(0, 0.27), (0.19, 0.24), (0.186, 0.272)], 14, 180)
    belt = lathe([(0.166, 0.335), (0.181, 0.36), (0.162, 0.388)], 14, 180)
    buckle = lathe([(0.038, -0.01), (0.033, 0.014), (0, 0.02)], 8).turn(x=90).at(0, -0.162, 0.36)
    clothes = tunic.paint(*TUNIC) + hem.paint(*CREAM) + belt.paint(*LEATHER[:2])
    figure.add(along(("hips", (0, 0, 0.36)), ("chest", (0, 0, 0.5))),
               clothes.scale(1, 0.9, 1), buckle.paint(*BRASS))


def add_pack(figure: Figure) -> None:
    figure.bone("pack", "chest", (0, 0.13, 0.53))
    bag = box((0.2, 0.13, 0.17), 0.045, 2).smooth(180).paint(*LEATHER[:2])
    flap = box((0.18, 0.12, 0.09), 0.03).smooth(180).paint(LEATHER[2], "#e0a062").at(0, 0.017, 0.052)
    clasp = lathe([(0.026, -0.01), (0.022, 0.012), (0, 0.018)], 8).paint(*BRASS).turn(x=-90)
    blanket = lathe([(0, -0.125), (0.04, -0.135), (0.048, -0.09), (0.048, 0.09), (0.04, 0.135), (0, 0.125)],
                    7, 180).turn(y=90).paint(*CREAM).at(0, 0.012, -0.105)
    figure.add("pack", join([bag, flap, clasp.at(0, 0.068, 0.018), blanket]).at(0, 0.185, 0.455))


def add_scarf(figure: Figure) -> None:
    wrap = torus(0.125, 0.05, 14, 6).scale(1.08, 1.04, 0.95).paint(*SCARF).turn(x=8).at(0, 0, 0.592)
    knot = ball(0.048, 6, 4).paint(*SCARF).at(0.085, 0.15, 0.605)
    figure.add("chest", wrap, knot)

    start, end = Vector((0.085, 0.15, 0.605)), Vector((0.21, 0.22, 0.26))
    names = ("scarf_1", "scarf_2", "scarf_3")
    for k, (name, parent) in enumerate(zip(names, ("chest", *names))):
        figure.bone(name, parent, blend(start, end, k / 3))
    heading = (end - start).normalized()
    across = heading.cross(Vector((0, 1, 0))).normalized()
    cuts = ((0, 0.025), (0.17, 0.042), (0.33, 0.052), (0.5, 0.058), (0.67, 0.064), (0.8, 0.068), (0.88, 0.07),
            (0.98, 0.066))
    tail = loft([[blend(start, end, t) + across * x * width + heading.cross(across) * y * 0.015
                  for x, y in circle(1, 4)] for t, width in cuts] + [[blend(start, end, 1.04)]], False, 180)
    stripe = blend(start, end, 0.84)
    tail = tail.paint(*SCARF).paint_faces(lambda c, _n: bool(abs((c - stripe) @ heading) < 0.01), CREAM[1])
    figure.add(along(*((name, blend(start, end, (k + 0.5) / 3)) for k, name in enumerate(names))), tail)


def add_arm(figure: Figure, suffix: str, side: int) -> None:
    arm, forearm, mitten = (f"{part}_{suffix}" for part in ("arm", "forearm", "mitten"))
    shoulder, palm = Vector((side * 0.115, 0, 0.545)), Vector((side * 0.27, 0, 0.345))
    elbow, wrist = blend(shoulder, palm, 0.45), blend(shoulder, palm, 0.74)
    figure.bone(arm, "chest", shoulder)
    figure.bone(forearm, arm, elbow)
    figure.bone(mitten, forearm, palm)
    sleeve = tube([blend(shoulder, palm, t) for t in (-0.12, 0.05, 0.38, 0.42)],
                  (0.03, 0.052, 0.056, 0.03), 8, False)
    limb = tube([blend(shoulder, palm, t) for t in (0.25, 0.45, 0.6, 0.8)], 0.034, 6, False)
    figure.add(along((arm, blend(shoulder, palm, 0.15)), (forearm, elbow), (mitten, wrist)),
               sleeve.smooth(180).paint(*TUNIC[1:]), limb.paint(SKIN[1]))
    glove = lathe([(0.03, -0.078), (0.056, -0.072), (0.042, -0.046), (0.066, -0.016), (0.071, 0.014),
                   (0.06, 0.044), (0.034, 0.066), (0, 0.073)], 10, 180)
    glove = glove.paint(CREAM[0], CREAM[1], CREAM[1]).scale(0.9, 1, 1)
    thumb = tube([(0, -0.03, -0.02), (0, -0.075, 0), (0, -0.094, 0.012), (0, -0.1, 0.018)],
                 (0.028, 0.028, 0.017, 0), 5, False).paint(CREAM[1])
    figure.add(mitten, (glove + thumb).aim(palm - shoulder).at(*palm))


def boot() -> Shape:
    """Stands under the ankle at the origin."""
    levels = ((0.066, 0.104, -0.032, 0.0), (0.076, 0.116, -0.034, 0.028), (0.073, 0.11, -0.034, 0.065),
              (0.06, 0.08, -0.018, 0.105), (0.05, 0.05, 0.0, 0.125))
    shoe = loft([[(x * width, y * length + ahead, z) for x, y in circle(1, 10, 18)]
                 for width, length, ahead, z in levels], False, 180)
    sole = loft([[(0, -0.03, 0)], shoe.points[:10]], False)
    cuff = lathe([(0.048, 0.115), (0.066, 0.14), (0.06, 0.163), (0.03, 0.165)], 8, 180)
    return join([shoe.paint(*LEATHER).paint_faces(lambda c, _n: bool(c.z < 0.025), CREAM[0]),
                 sole.paint(CREAM[0]), cuff.paint(*SCARF[:2])])


def add_leg(figure: Figure, suffix: str, side: int) -> None:
    leg, foot = f"leg_{suffix}", f"foot_{suffix}"
    hip, ankle = (side * 0.08, 0, 0.32), (side * 0.09, 0, 0.1)
    figure.bone(leg, "hips", hip)
    figure.bone(foot, leg, ankle)
    trouser = tube([blend(hip, ankle, t) for t in (0, 0.45, 0.9)], (0.06, 0.052, 0.04), 6, False)
    figure.add(along((leg, hip), (foot, blend(hip, ankle, 0.9))), trouser.paint(*TROUSERS))
    figure.add(foot, boot().at(x=ankle[0]))


def xylos() -> None:
    figure = Figure()
    figure.bone("root", None, (0, 0, 0))
    figure.bone("hips", "root", (0, 0, 0.32))
    figure.bone("chest", "hips", (0, 0, 0.42))
    add_trunk(figure)
    add_head(figure)
    add_pack(figure)
    add_scarf(figure)
    for suffix, side in SIDES:
        add_arm(figure, suffix, side)
        add_leg(figure, suffix, side)
    # A socket apart from the mitten, so that a gadget stays upright however the arm swings.
    figure.bone("hand_r", "mitten_r", figure.bones["mitten_r"].head)
    figure.finish(CLIPS, 3000)


MODELS: dict[str, Callable[[], None]] = {"characters/xylos": xylos}
