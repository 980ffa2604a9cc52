"""Worf's castle and its grounds, at the size that a player walks among. All of it is triangles."""

from collections.abc import Callable

import worf_likeness as likeness
from forms import finish, panel, pennant, solid_box, solid_prism, triangle_lathe
from palette import GOLD, NIGHT, VIOLET
from sculpt import Outline, Shape, circle, extrude, hull, join, ramp, tube

STONE = ("#463874", "#7261ae", "#a593dc")
TRIM = ("#a98be6", "#e2d2ff")
WINDOW = ("#ff9ae8", "#ffe2a0")


def _triangle(width: float, height: float) -> Outline:
    """Stands on the origin, or hangs from it if `height` is negative."""
    corners = [(-width / 2, 0), (width / 2, 0), (0, height)]
    return corners if height > 0 else corners[::-1]


def _window(size: float) -> Shape:
    return extrude(_triangle(size, size * 1.25), 0.4, size * 0.05, back=False).paint(*NIGHT) \
        + panel(_triangle(size * 0.56, size * 0.7)).at(y=-0.215, z=size * 0.15).paint(*WINDOW).made_of("lamp")


def crest(size: float) -> Shape:
    """Worf's W on a hanging pennon."""
    half = [(0.2, -0.36), (0.3, -0.36), (0.56, 0.36), (0.32, 0.36), (0.22, 0.0)]
    letter = panel([(0.0, -0.06), *half, (0.0, 0.32), *((-x, z) for x, z in reversed(half))])
    pennon = extrude(_triangle(1, -1.3), 0.1, 0.03, back=False).paint(*VIOLET)
    return (pennon + letter.scale(0.46).at(y=-0.06, z=-0.3).paint(*GOLD)).scale(size)


def _frieze(length: float, count: int) -> Shape:
    """A row of hanging teeth, which parts a black cornice from the wall below."""
    pitch = length / count
    return join(panel(_triangle(pitch * 0.9, -pitch * 0.7)).at(x=(k + 0.5) * pitch - length / 2)
                for k in range(count)).paint(*GOLD[:2])


def _merlons(places: list[float], depth: float) -> Shape:
    return join(extrude(_triangle(0.96, 0.9), depth, 0.06).at(x=x) for x in places).paint(*VIOLET)


def _spike(radius: float, height: float) -> Shape:
    return triangle_lathe([(0, -height * 0.2), (radius, height * 0.1), (0, height)], 8)


def _spire(radius: float, height: float) -> Shape:
    """A shaft, a gallery and a steep roof. The shaft's front is about `radius` / 2 from its axis."""
    shaft = triangle_lathe([(radius * 1.12, 0), (radius, height * 0.3), (radius * 0.95, height * 0.88)],
                           caps=False).paint(*STONE)
    gallery = triangle_lathe([(radius * 0.95, height * 0.84), (radius * 1.25, height * 0.92),
                              (radius * 1.25, height)], caps=False).paint(*NIGHT)
    hat = join(triangle_lathe([(r * 0.7, z + 0.05), (r, z), (r, z + 0.05), (top, z + rise)], caps=False)
               .paint(*VIOLET) for r, z, top, rise in ((1.55, 0, 0.7, 0.85), (0.88, 0.8, 0, 1.6)))
    horns = _spike(0.13, 0.6).turn(x=-18).at(y=1.45, z=0.1).around(3).paint(*GOLD)
    gallery += _frieze(radius * 1.9, 7).at(y=-radius * 0.718 - 0.02, z=height * 0.99).around(3)
    belt = triangle_lathe([(radius, -0.2), (radius * 1.1, -0.1), (radius * 1.1, 0.1), (radius * 0.98, 0.2)],
                          caps=False).paint(*TRIM).at(z=height * 0.3)
    return shaft + belt + gallery + (hat + horns).scale(radius).at(z=height)


def _footing(radius: float, height: float) -> Shape:
    return triangle_lathe([(radius * 1.08, 0), (radius, height * 0.85), (radius * 0.93, height), (0, height)],
                          caps=False).paint(*NIGHT)


def _flag(z: float, size: float) -> Shape:
    return (tube([(0, 0, -0.6), (0, 0, 1)], 0.04, 3).paint(NIGHT[0])
            + pennant(1.3, 0.6).at(z=0.68).paint(*GOLD[:2])).scale(size).at(z=z)


def castle_tower() -> None:
    windows = _window(1.1).at(y=-1.3, z=2.6) + crest(1.6).at(y=-1.43, z=6.3)
    finish(_footing(3.05, 1) + _spire(2.4, 7.5) + windows.around(3) + _flag(13.2, 1.1),
           triangle_lathe([(2.9, 0), (2.4, 7.5)]), 0.7, 0.35)


def castle_keep() -> None:
    hall = triangle_lathe([(7.6, 0), (7.1, 3), (6.8, 5.6)], caps=False).paint(*STONE) \
        + triangle_lathe([(6.8, 5.4), (7.4, 6), (7.4, 6.5), (0, 6.5)], caps=False).paint(*NIGHT)
    teeth = join(extrude(_triangle(1.8, 1.4), 0.5).at(x, -3.9, 6.5) for x in (-2, 0, 2))
    door = extrude(_triangle(5, 5.2), 1.4, 0.15, back=False).paint(*VIOLET)
    door += panel(_triangle(3.7, 3.9)).at(y=-0.72).paint(*GOLD) \
        + panel([(0.04, 0), (1.6, 0), (0.04, 3.35)]).mirrored().at(y=-0.74).paint(*NIGHT)
    face = _window(1.2).at(1.9, -2.1, 10).mirrored() + crest(2.9).at(y=-2.25, z=14.2)
    face += _window(1.1).at(2.7, -3.95, 3.3).mirrored() + teeth.paint(*VIOLET)
    turrets = _spire(2, 9).at(y=6.3).around(3)
    finish(hall + face.around(3) + door.at(y=-4.1) + _spire(3.9, 9.5).at(z=6.4) + turrets + _flag(25.2, 2),
           triangle_lathe([(8.4, 0), (8, 6.5)]) + triangle_lathe([(4.2, 6.5), (3.8, 16)]), 1, 0.3)


def _rampart(length: float) -> Shape:
    def course(section: Outline, colours: tuple[str, ...]) -> Shape:
        return extrude([*section, *((-x, z) for x, z in reversed(section))], length).smooth(50).turn(z=90) \
            .paint(*colours)
    return course([(0.85, 0), (0.8, 0.6), (0.68, 0.72)], NIGHT) + course([(0.68, 0.72), (0.5, 3.35)], STONE) \
        + course([(0.5, 3.35), (0.72, 3.6), (0.72, 3.92), (0.64, 4)], NIGHT)


def castle_wall() -> None:
    """6 long, with square-cut ends so that lengths join without a seam."""
    buttress = hull([(-0.55, -0.5, 0), (0.55, -0.5, 0), (0, -1.35, 0), (0, -0.45, 3.6)], 0.06).paint(*TRIM)
    boss = extrude(_triangle(0.6, 0.55), 0.24, 0.05, back=False).paint(*NIGHT).at(2.45, -0.58, 2)
    face = (buttress.at(x=1.5) + boss).mirrored() + crest(1.45).turn(x=-4).at(y=-0.56, z=3.25)
    face += _frieze(6, 14).at(y=-0.735, z=3.91)
    finish(_rampart(6) + face.around(2) + _merlons([k - 2.5 for k in range(6)], 0.6).at(z=3.98),
           solid_box(6, 1.5, 4), 0.5, 0.3)


def castle_gate() -> None:
    """Takes the place of one length of wall. Its way through is open: 3.8 wide and 4.4 high."""
    jamb = [(1.9, 0), (3, 0), (3, 4.6), (0, 7.2), (0, 4.4)]
    halves = extrude(jamb, 1.8).smooth(50).paint(*STONE).mirrored()
    frame = extrude([(-2.6, 0), (-1.85, 0), (0, 4.3), (1.85, 0), (2.6, 0), (0, 5.6)], 2.3, 0.1).paint(*TRIM)
    gable = extrude([(-3.3, 4.2), (0, 7.05), (3.3, 4.2), (3.3, 4.85), (0, 7.8), (-3.3, 4.85)], 2.3, 0.1)
    teeth = _frieze(4.2, 9).turn(y=41.5).at(1.65, -1.165, 6.17).mirrored()
    face = crest(1.3).at(y=-1.2, z=6.3) + _window(0.9).at(2.2, -0.8, 2.9).mirrored()
    horns = _spike(0.3, 1.3).at(2.9, 0, 5.2).mirrored() + _spike(0.34, 1.4).at(z=7.8)
    finish(halves + frame + gable.paint(*NIGHT) + (face + teeth).around(2) + horns.paint(*GOLD),
           extrude(jamb, 2.2).mirrored(), 0.5, 0.3)


def fence_triangle() -> None:
    """2 long, and too high to jump, since it keeps people out."""
    def paling(x: float, radius: float, height: float) -> Shape:
        return (triangle_lathe([(radius * 1.3, 0), (radius * 0.7, height)], 10, False).paint(*NIGHT)
                + _spike(radius * 1.3 + 0.05, 0.36).at(z=height).paint(*VIOLET)).at(x=x)
    palings = paling(0, 0.13, 1.9) + (paling(0.4, 0.06, 1.65) + paling(0.8, 0.06, 1.4)).mirrored()
    rails = join(tube([(-1, 0, z), (1, 0, z)], 0.06, 3) for z in (0.3, 1.15)).paint(*STONE[1:])
    zigzag = join(tube([(x, 0, 0.3), (0.5, 0, 1.15)], 0.035, 3, False) for x in (0, 1))
    badge = extrude(_triangle(0.42, -0.38), 0.26, 0.03).at(z=1.32).paint(*GOLD)
    finish(palings + rails + zigzag.mirrored().paint(*VIOLET) + badge, solid_box(2, 0.24, 2), strength=0)


def lamp_triangle() -> None:
    post = _footing(0.48, 0.3) + triangle_lathe([(0.26, 0.3), (0.12, 0.75), (0.09, 2.2), (0.24, 2.35)], 9) \
        .paint(*STONE)
    collar = triangle_lathe([(0.1, 1.3), (0.2, 1.42), (0.1, 1.54)], 9, False).paint(*GOLD)
    glass = triangle_lathe([(0.19, 2.35), (0.4, 2.9)], caps=False).paint(*WINDOW[::-1]).made_of("lamp")
    bars = join(tube([(x * 0.2, y * 0.2, 2.33), (x * 0.42, y * 0.42, 2.9)], 0.035, 3, False)
                for x, y in circle(1, 3, 90)).paint(*NIGHT)
    hood = triangle_lathe([(0.58, 2.88), (0.58, 2.95), (0.22, 3.2), (0, 3.65)]).paint(*VIOLET)
    horns = _spike(0.06, 0.25).turn(x=-20).at(y=0.53, z=2.97).around(3).paint(*GOLD)
    finish(post + collar + glass + bars + hood + horns, solid_prism(0.18, 3, 4), 0.2, 0.3)


def statue_worf() -> None:
    """Larger than life, in violet stone, with only the gilding left in colour."""
    def carved(shape: Shape) -> Shape:
        tones = (NIGHT[0], *STONE, TRIM[1])
        return shape.recolour(lambda _p, _n, c: ramp(tones, (sum(c) / 3) ** 0.5 * 1.15)).made_of("paint")
    arms = tube([(0.25, 0, 1.3), (0.74, -0.1, 1.15), (0.58, -0.28, 0.92)], 0.09, 3) \
        + tube([(-0.25, 0, 1.3), (-0.65, -0.15, 1.25), (-0.85, -0.25, 1.6)], 0.09, 3)
    gloves = likeness.glove().at(0.56, -0.3, 0.88) + likeness.glove().at(-0.86, -0.26, 1.62)
    leg = likeness.boot() + tube([(0, 0, 0.1), (0, 0, 0.5)], 0.08, 3, False).paint(NIGHT[1])
    figure = join([likeness.robe(), likeness.trimmings(), likeness.cape(), likeness.collar(), likeness.head(),
                   likeness.eye(1), likeness.eye(-1), likeness.brows(), likeness.mouth(), gloves,
                   arms.smooth(180).paint(*VIOLET), leg.turn(z=15).at(x=0.2).mirrored()])
    gilding = likeness.crown() + likeness.sceptre().paint(*GOLD).at(-0.86, -0.26, 1.62)
    plinth = _footing(2, 0.4)
    plinth += triangle_lathe([(1.55, 0.4), (1.4, 1.2), (1.6, 1.3), (1.6, 1.45)]).paint(*STONE)
    finish(plinth + crest(0.65).at(y=-0.93, z=1.27), triangle_lathe([(2, 0), (1.5, 1.45), (0.7, 4.2)]),
           0.3, 0.4, (carved(figure) + gilding).scale(1.35).at(y=-0.1, z=1.45))


MODELS: dict[str, Callable[[], None]] = {
    f"props/{make.__name__}": make
    for make in (castle_keep, castle_wall, castle_tower, castle_gate, fence_triangle, lamp_triangle,
                 statue_worf)
}
