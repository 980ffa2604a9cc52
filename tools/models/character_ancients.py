"""The square forebears of the Warfians, and Marcella Ploo, their teacher."""

from collections.abc import Callable, Sequence

from character_face import INK, Canvas, brighten, oval
from character_folk_body import (EYE_X, EYE_Z, MAX_TRIANGLES, Build, Head, add_arms, add_face, add_legs,
                                 add_trunk, cloth, skeleton)
from character_folk_clips import FOLK
from character_rig import Figure
from forms import chamfered, panel, rectangle, square_lathe
from palette import BRASS, CREAM, DARK_WOOD, GOLD, TEAL
from sculpt import Outline, Rgb, Shape, Vec, box, extrude, loft, mesh, ramp

SKIN = ("#eeae7e", "#ffd8a8")
FRONT = -0.215
FACE = Canvas(lambda _x, _z: FRONT)


def _skin(point: Vec) -> Rgb:
    return ramp(SKIN, point.z / 0.44 + 0.5)


def _block(size: Vec, bevel: float, colours: Sequence[str]) -> Shape:
    """Smooth all over, or the outline would split at its edges."""
    return box(size, bevel).smooth(180).paint(*colours)


def _square(x: float, z: float, width: float, height: float) -> Outline:
    return [(x + a, z + b) for a, b in chamfered(width, height, width * 0.2)]


def _eye(side: int, iris: Sequence[str]) -> Shape:
    x, gaze = side * EYE_X, side * (EYE_X - 0.007)
    ink = FACE.patch(_square(x, EYE_Z + 0.006, 0.108, 0.12), 1)
    ink += FACE.patch(_square(gaze, EYE_Z + 0.006, 0.048, 0.06), 3.7)
    white = FACE.patch(_square(x, EYE_Z, 0.098, 0.108), 2).paint("#ffffff", "#ffffff", "#d5dcf2")
    colour = FACE.patch(_square(gaze, EYE_Z + 0.002, 0.074, 0.094), 3).paint(*iris)
    glint = FACE.patch(oval(gaze - 0.015, EYE_Z + 0.026, 0.014, 0.014, 6), 4.4)
    return ink.paint(INK) + (white + colour + glint).made_of("lamp")


def _add_head(figure: Figure, head: Head, hair: Sequence[str], iris: Sequence[str]) -> None:
    skull = box((0.5, -2 * FRONT, 0.44), 0.045, 2).smooth(180).recolour(lambda p, _n, _c: _skin(p))
    nose = _block((0.055, 0.06, 0.05), 0.012, ("#e88a68", "#f8b888")).at(0, FRONT, -0.066)
    bob = _block((0.59, 0.36, 0.44), 0.04, hair).at(0, 0.09, 0.01)
    fringe = _block((0.56, 0.48, 0.13), 0.035, hair[1:]).at(0, -0.01, 0.2)
    figure.add("head", head.place(brighten(skull) + nose + bob + fringe))
    add_face(figure, head, lambda side: _eye(side, iris), hair[0])
    head.bone(figure, "hat", (0, 0, 0.24))


def _add_limbs(figure: Figure, build: Build, hose: str) -> None:
    add_arms(figure, build, _block((0.11, 0.11, 0.12), 0.022, SKIN[1:]))
    add_legs(figure, build, _block((0.15, 0.23, 0.1), 0.022, DARK_WOOD).at(0, -0.04, 0.05), hose)


def _garment(profile: Outline) -> Shape:
    return square_lathe(profile, caps=False).scale(1, 0.78, 1).smooth(180)


def ancient() -> None:
    build = Build((0.11, 0, 0.36), (0.235, 0, 0.74), (0.38, 0, 0.46), 0.83, 0.068, 4)
    head = Head(FACE, 1.05, 1, _skin)
    figure = skeleton(build)
    tunic = cloth(_garment([(0.235, 0.32), (0.225, 0.52), (0.225, 0.76), (0.19, 0.82), (0, 0.83)]))
    hem = _garment([(0, 0.26), (0.245, 0.25), (0.24, 0.33)]).paint(*GOLD[:2])
    belt = _garment([(0.225, 0.47), (0.24, 0.48), (0.24, 0.54), (0.225, 0.55)]).paint(*CREAM)
    buckle = _block((0.12, 0.04, 0.12), 0.012, BRASS).at(0, -0.19, 0.51)
    bib = _block((0.26, 0.07, 0.12), 0.012, GOLD[:2]).at(0, -0.165, 0.73)
    add_trunk(figure, build, tunic, hem, belt, buckle, bib)
    _add_limbs(figure, build, SKIN[0])
    _add_head(figure, head, ("#27264a", "#41447a", "#565c9c"), ("#ffc860", "#b0661e", "#4a2a18"))
    cap = cloth(square_lathe([(0.18, 0.3), (0.2, 0.42), (0.175, 0.45), (0, 0.45)], caps=False))
    band = square_lathe([(0.2, 0.25), (0.2, 0.31), (0.17, 0.32)], caps=False).smooth(180).paint(*GOLD)
    figure.add("hat", head.place(cap + band))
    figure.finish(FOLK, MAX_TRIANGLES)


def _spectacles() -> Shape:
    rims = [[(x, FRONT + y, z) for x, z in _square(EYE_X + 0.004, EYE_Z, size, size * 0.94)]
            for size, y in ((0.18, -0.004), (0.168, -0.028), (0.14, -0.02))]
    bridge = panel(rectangle(0, 0.012, 0.03, 0.03)).at(y=FRONT - 0.026)
    stem = mesh([(x, y, z) for x, y in ((0.19, FRONT - 0.02), (0.256, FRONT + 0.01), (0.262, -0.06))
                 for z in (0.012, 0.034)], [(0, 2, 3, 1), (2, 4, 5, 3)], 180)
    return (loft(rims, False, 180) + bridge + stem).mirrored().paint("#17707f", TEAL[0])


def ploo() -> None:
    build = Build((0.1, 0, 0.36), (0.215, 0, 0.78), (0.37, 0, 0.5), 0.87, 0.064, 4)
    head = Head(FACE, 1.09, 1, _skin)
    figure = skeleton(build)
    dress = cloth(_garment([(0.28, 0.2), (0.255, 0.42), (0.205, 0.56), (0.205, 0.8)]))
    frill = _garment([(0, 0.17), (0.295, 0.14), (0.28, 0.21)]).paint(*CREAM)
    shawl = _garment([(0.2, 0.68), (0.265, 0.68), (0.26, 0.82), (0.2, 0.87), (0, 0.88)]).paint(*CREAM)
    brooch = _block((0.085, 0.04, 0.085), 0.012, TEAL).at(0, -0.21, 0.77)
    pockets = panel(rectangle(0.05, 0.29, 0.17, 0.41)).turn(x=-5).at(y=-0.245).mirrored().paint(*CREAM)
    add_trunk(figure, build, dress, frill, shawl, brooch, pockets)
    _add_limbs(figure, build, "#5a4a70")
    silver = ("#8f8fb8", "#cfcfe6", "#f6f4ff")
    _add_head(figure, head, silver, ("#8fd0ff", "#3a78c8", "#1b3560"))
    figure.add("head", head.place(_spectacles()))
    pencil = square_lathe([(0.014, -0.2), (0.014, 0.18), (0, 0.24)]).smooth(180) \
        .paint(GOLD[1]).paint_faces(lambda c, _n: bool(c.z > 0.18), DARK_WOOD[0]).turn(y=72).at(0, 0.05, 0.37)
    figure.add("hat", head.place(_block((0.24, 0.24, 0.21), 0.04, silver).at(0, 0.05, 0.35) + pencil))
    cover = extrude(rectangle(-0.1, -0.13, 0.1, 0.13), 0.07, 0.012).smooth(180).paint(*TEAL)
    pages = box((0.19, 0.044, 0.265)).smooth(180).at(x=0.008).paint(*CREAM)
    title = panel(rectangle(-0.045, 0, 0.045, 0.085)).at(y=-0.04).paint(*GOLD)
    book = (cover + pages + title).turn(z=-30).at(-0.02, -0.08, 0.03)
    figure.add("hand_r", book.at(*figure.bones["hand_r"].head))
    figure.finish(FOLK, MAX_TRIANGLES)


MODELS: dict[str, Callable[[], None]] = {"characters/ancient": ancient, "characters/ploo": ploo}
