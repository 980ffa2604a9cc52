"""The round people of Mellut."""

import math
from collections.abc import Callable, Sequence

from character_face import Canvas, brighten
from character_folk_body import (EYE_X, EYE_Z, SHRUNK, Build, Head, add_arms, add_face, add_gloom,
                                 add_legs, add_trunk, cloth, skeleton)
from character_folk_clips import WARFIAN
from character_rig import Figure, curve
from character_xylos_head import RADII, SKIN
from palette import BRASS, CREAM, DARK_WOOD, STRAW
from sculpt import Rgb, Shape, Vec, ball, circle, lathe, loft, ramp, tube

SIDES_OF_SKULL = 16
MAX_TRIANGLES = 1650  # More than other folk, for a second face.
PALLOR = ("#dcf0a4", "#c0e494", "#88c4a8")


def _skin(point: Vec) -> Rgb:
    return ramp(SKIN, point.z / RADII[2] / 2 + 0.5)


def _depth(x: float, z: float) -> float:
    return -RADII[1] * math.sqrt(1 - (x / RADII[0]) ** 2 - (z / RADII[2]) ** 2)


def _hair(colours: Sequence[str]) -> Shape:
    """A scalloped bob, open at the crown where a hat sits."""
    def ring(share: float, lift: float) -> list[Vec]:
        points = []
        for k, (x, y) in enumerate(circle(1, SIDES_OF_SKULL, -90)):
            hem = curve(min(k, SIDES_OF_SKULL - k), (1, 35), (2, 30), (3.5, -8), (6, -42)) - 7 * (k % 2)
            angle = math.radians(hem + (52 - hem) * share)
            points.append([c * (r + lift) for c, r in
                           zip((x * math.cos(angle), y * math.cos(angle), math.sin(angle)), RADII)])
        return points
    return loft([ring(0, -0.012), ring(0.08, 0.022), ring(0.55, 0.028), ring(1, 0.01)], False, 180) \
        .paint(*colours)


def _thermometer() -> Shape:
    glass = tube([(0, 0, 0), (0, 0, 0.2)], 0.016, 4, False).paint("#ffffff")
    bulb = ball(0.034, 6, 3).at(z=0.21).paint("#ff4848")
    return (glass + bulb).made_of("lamp").aim((-0.85, -0.6, 0.05)).at(0, _depth(0, -0.125), -0.125)


def _add_head(figure: Figure, head: Head, hair: Sequence[str], iris: Sequence[str], nose: float) -> None:
    skull = ball(1, SIDES_OF_SKULL, 10).scale(*RADII).recolour(lambda p, _n, _c: _skin(p))
    skull = skull.keep(lambda c, _n: bool(c.z < 0.17 and (c.y < 0.08 or c.z < -0.07)))
    snout = ball(nose, 6, 4).scale(1.2, 1, 0.9).paint("#f79a7c", "#ffc39c").at(*head.face.point(0, -0.066, 2))
    ear = ball(0.048, 5, 3).turn(x=90).scale(1, 0.6, 1.1).paint(*SKIN[:2]).at(0.262, -0.04, -0.055)
    figure.add("head", head.place(snout + _hair(hair)))
    head.bone(figure, "complexion", (0, 0, 0))
    figure.add("complexion", head.place(brighten(skull) + ear.mirrored()))
    head.bone(figure, "pallor", (0, 0, 0))
    figure.add("pallor", head.place((brighten(skull).paint(*PALLOR) + _thermometer()).scale(SHRUNK)))
    add_face(figure, head, lambda side: head.face.eye(side * EYE_X, EYE_Z, 0.05, 0.06, iris), hair[0],
             "complexion")
    add_gloom(figure, head)
    head.bone(figure, "hat", (0, 0, 0.12))


def _add_limbs(figure: Figure, build: Build, size: float, hose: str) -> None:
    clog = lathe([(0, 0), (0.072, 0), (0.078, 0.045), (0.052, 0.095), (0, 0.11)], 9).turn(z=-90)
    add_arms(figure, build, ball(0.064 * size, 8, 5).paint(SKIN[1]))
    add_legs(figure, build, clog.scale(1, 1.45, 1).at(y=-0.035).scale(size).paint(*DARK_WOOD), hose)


def villager() -> None:
    build = Build((0.11, 0, 0.32), (0.17, 0, 0.7), (0.36, 0, 0.44), 0.8, 0.058, 6)
    head = Head(Canvas(_depth), 1.02, 1.05, _skin)
    figure = skeleton(build)
    smock = lathe([(0, 0.23), (0.24, 0.24), (0.285, 0.4), (0.26, 0.57), (0.19, 0.72), (0.08, 0.82)], 12, 180)
    apron = lathe([(0.258, 0.26), (0.295, 0.4), (0.27, 0.57), (0.222, 0.67)], 12, 180) \
        .keep(lambda c, _n: bool(c.y < 0 and abs(c.x) < (0.22 if c.z < 0.57 else 0.1))).paint(*CREAM)
    sash = lathe([(0.275, 0.52), (0.266, 0.575)], 12, 180).scale(1.03, 1.03, 1).paint(*DARK_WOOD)
    kerchief = lathe([(0.16, 0.73), (0.185, 0.77), (0.12, 0.83)], 10, 180).paint("#f5a623", "#ffd340")
    add_trunk(figure, build, (cloth(smock) + apron + sash + kerchief).scale(1, 0.9, 1))
    _add_limbs(figure, build, 1.1, "#4a3a58")
    _add_head(figure, head, ("#4e2c26", "#8a5230"), ("#e0a850", "#8a4a24", "#42241c"), 0.036)
    hat = lathe([(0.19, 0.02), (0.39, -0.01), (0.39, 0.015), (0.225, 0.055), (0.2, 0.14), (0.12, 0.2),
                 (0, 0.215)], 16, 180).paint(*STRAW)
    band = cloth(lathe([(0.24, 0.05), (0.22, 0.11)], 16))
    figure.add("hat", head.place((hat + band).at(z=0.14).turn(x=-13)))
    figure.finish(WARFIAN, MAX_TRIANGLES)


def child() -> None:
    build = Build((0.065, 0, 0.22), (0.1, 0, 0.42), (0.235, 0, 0.26), 0.48, 0.04, 6)
    head = Head(Canvas(_depth), 0.665, 0.88, _skin)
    figure = skeleton(build)
    smock = lathe([(0, 0.18), (0.165, 0.165), (0.165, 0.22), (0.14, 0.35), (0.07, 0.49)], 10, 180)
    collar = lathe([(0.125, 0.41), (0.125, 0.44), (0.06, 0.49)], 10, 180).paint(*CREAM)
    button = lathe([(0.022, 0), (0, 0.016)], 6, 180).turn(x=80).paint(*BRASS)
    add_trunk(figure, build, cloth(smock), collar, button.at(0, -0.137, 0.34), button.at(0, -0.15, 0.27))
    _add_limbs(figure, build, 0.75, CREAM[1])
    hair = ("#b8642a", "#f2b04e")
    _add_head(figure, head, hair, ("#a8e070", "#3a9450", "#1c4a3c"), 0.022)
    figure.add("head", head.place(ball(0.085, 8, 6).paint(*hair).at(0.29, 0.08, -0.09).mirrored()))
    cap = cloth(lathe([(0.235, 0.06), (0.2, 0.14), (0.11, 0.2), (0, 0.215)], 12))
    cuff = lathe([(0.21, -0.005), (0.262, 0.01), (0.255, 0.06), (0.22, 0.075)], 12, 180).paint(*CREAM)
    bobble = ball(0.062, 7, 4).at(z=0.25).paint(*CREAM)
    figure.add("hat", head.place((cap + cuff + bobble).at(z=0.13).turn(x=-15)))
    figure.finish(WARFIAN, MAX_TRIANGLES)


MODELS: dict[str, Callable[[], None]] = {"characters/villager": villager, "characters/child": child}
