"""The pieces of Worf, each in its place, from which both he and his statue are put together."""

from character_face import INK, Canvas, oval
from character_guards import BLACK, BRASS, LILAC, PINK, VIOLET, both, monogram, solid, spike
from forms import triangle_lathe
from sculpt import Shape, extrude, tube

SKIN = ("#b9a4e0", "#e6dcfa")
FACE = Canvas(lambda _x, _z: -0.24)
EYE_HEIGHT = 1.87
MOUTH_HEIGHT = 1.6


def robe() -> Shape:
    return _pyramid([(0.74, 0.56), (0.6, 0.85), (0.42, 1.15), (0.2, 1.5)]).paint(*VIOLET)


def _pyramid(profile: list[tuple[float, float]]) -> Shape:
    return triangle_lathe(profile, 9, False).scale(1.05, 0.85, 1).smooth(180)


def trimmings() -> Shape:
    hem = _pyramid([(0, 0.46), (0.78, 0.43), (0.81, 0.5), (0.73, 0.6)]).paint(*LILAC)
    medal = extrude([(-0.24, 0.15), (0, -0.28), (0.24, 0.15)], 0.06, 0.015).smooth(180).paint(*BLACK)
    medal += monogram(0.24).at(y=-0.035, z=0.03)
    epaulette = solid([(0.14, -0.15, 1.36), (0.14, 0.15, 1.36), (0.5, 0, 1.44), (0.2, 0, 1.22)], 0.02, 1)
    return hem + medal.turn(x=-17).at(0, -0.31, 0.98) + epaulette.paint(*BRASS).mirrored()


def cape() -> Shape:
    cloth = solid(both((0.2, 0.1, 1.45), (0.9, 0.36, 0.3), (0.4, 0.92, 0.3), (0.08, 0.28, 1.45)), 0.03, 1)
    return cloth.paint(*BLACK) + monogram(0.42).turn(x=-29).turn(z=180).at(0, 0.645, 0.82)


def collar() -> Shape:
    wing = extrude([(0, 1.3), (0.42, 1.45), (0.78, 2.08), (0, 1.8)], 0.05, 0.012).smooth(180).paint(*BLACK)
    lining = Canvas(lambda _x, _z: -0.025).patch([(0.1, 1.42), (0.39, 1.5), (0.69, 2.0), (0.1, 1.78)], 2)
    return (wing + lining.paint(*VIOLET[:2])).turn(z=-8).at(y=0.2).mirrored()


def head() -> Shape:
    skull = solid(both((0.47, -0.24, 2.1), (0.05, -0.24, 1.33), (0.2, 0.2, 2.1), (0, 0.02, 1.4)), 0.04)
    nose = solid(both((0.06, -0.22, 1.72), (0, -0.22, 1.88), (0, -0.52, 1.77)), 0.012, 1).paint(*PINK)
    whisker = extrude([(0, 1.73), (0.01, 1.66), (0.25, 1.62), (0.47, 1.8), (0.24, 1.71)], 0.06, 0.012)
    goatee = spike(0.075, 0.22).turn(x=160).at(0, -0.21, 1.42)
    hair = solid(both((0.5, -0.26, 2.14), (0, -0.27, 2.05), (0.46, -0.2, 2.03), (0.25, 0.25, 2.14),
                      (0.12, 0.18, 1.75), (0, 0, 2.19)), 0.015, 1)
    return skull.paint(*SKIN) + nose \
        + (whisker.smooth(180).at(y=-0.27).mirrored() + goatee + hair).paint(*BLACK)


def crown() -> Shape:
    """Far too small for him."""
    band = triangle_lathe([(0.15, 0), (0.19, 0.11)], 12).smooth(180)
    points = spike(0.075, 0.17).turn(x=-12).at(0, 0.125, 0.1).around(3)
    return (band + points).paint(*BRASS).turn(y=9).at(0.04, -0.04, 2.15)


def eye(side: int) -> Shape:
    def about(*corners: tuple[float, float]) -> list[tuple[float, float]]:
        return [(side * (0.15 + x), EYE_HEIGHT + z) for x, z in corners[::side]]
    rim = FACE.patch(about((-0.125, 0.075), (-0.04, -0.105), (0.03, -0.105), (0.13, 0.075)), 1)
    white = FACE.patch(about((-0.104, 0.06), (-0.032, -0.092), (0.022, -0.092), (0.107, 0.06)), 2)
    pupil = FACE.patch(oval(side * 0.128, EYE_HEIGHT - 0.008, 0.038, 0.046, 10), 3)
    # Half-closed lids make him smug where a glare would frighten.
    lid = FACE.patch(about((-0.104, 0.062), (-0.088, 0.028), (0.089, 0.028), (0.107, 0.062)), 4.5)
    x, z = side * 0.128 - 0.012, EYE_HEIGHT + 0.012
    glint = FACE.patch([(x - 0.014, z), (x, z - 0.024), (x + 0.014, z)], 4)
    shine = (white + glint).paint("#ffffff").made_of("lamp")
    return (rim + pupil).paint(INK) + shine + lid.paint(VIOLET[2])


def brows() -> Shape:
    """One is cocked."""
    brow = extrude([(-0.1, -0.005), (0.14, -0.02), (0.03, 0.05)], 0.05, 0.008).smooth(180).paint(*BLACK)
    return brow.turn(y=-14).at(0.14, -0.255, 1.98) + brow.turn(y=6).scale(-1, 1, 1).at(-0.17, -0.255, 2.02)


def mouth() -> Shape:
    z = MOUTH_HEIGHT
    return FACE.patch([(-0.1, z + 0.03), (0, z - 0.11), (0.1, z + 0.03)], 1).paint("#7c2335", "#4d1829") \
        + FACE.patch([(-0.088, z + 0.025), (-0.064, z - 0.01), (0.064, z - 0.01), (0.088, z + 0.025)], 2) \
        .paint("#ffffff")


def sceptre() -> Shape:
    """Gripped at the origin."""
    rod = tube([(0, 0, -0.35), (0, 0, 0.42)], 0.03, 3).smooth(180).paint(*BRASS)
    gem = triangle_lathe([(0, 0.36), (0.14, 0.5), (0, 0.78)], 10).smooth(180).paint(*PINK)
    return rod + gem


def glove() -> Shape:
    """Centred on the palm, with its fingers up."""
    return triangle_lathe([(0, -0.1), (0.07, -0.09), (0.13, 0.03), (0, 0.15)], 16).smooth(180).paint(*LILAC)


def boot() -> Shape:
    """Stands under the ankle at the origin."""
    foot = solid(both((0.11, 0.1, 0), (0.09, -0.14, 0), (0, -0.42, 0.08), (0, 0.02, 0.26)), 0.015, 1)
    return foot.paint(*BLACK) + spike(0.04, 0.09).turn(x=20).at(0, -0.34, 0.08).paint(*BRASS)
