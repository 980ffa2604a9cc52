"""What shows how Mellut is faring: its food, its rest and its play."""

import random
from collections.abc import Callable

from forms import beam, finish, leaf, panel, rectangle, solid_prism
from mellut_buildings import BLUE, CLAY, COBBLE
from palette import CREAM, DARK_WOOD, FOLIAGE, GOLD, GRASS, PALE_WOOD, ROPE, SOIL, STRAW, TEAL, WOOD
from sculpt import Shape, ball, blob, circle, cylinder, extrude, join, lathe, loft, torus, tube

WATER = ("#38a8e4", "#8fe4fa", "#eaffff")
PINK = ("#e8609c", "#ffb0d6")
FRUITS = (("#f07820", "#ffc04a"), GRASS[1:], ("#e8583c", "#ff9a60"), GOLD[1:])


def flowing(shape: Shape, colours: tuple[str, ...]) -> Shape:
    """Lit as if it faced the sky, so that a stream stays bright on its shaded side."""
    return shape.paint(*colours).bend_normals(lambda _p: (0, 0, 1), 0.7)


def bed() -> None:
    frame = lathe([(0.72, 0), (0.86, 0.14), (0.86, 0.27), (0.78, 0.29)], 14).paint(*WOOD)
    mattress = lathe([(0.8, 0.24), (0.72, 0.3), (0, 0.3)], 14).paint(*CREAM)
    hem = [(x, y) for x, y in circle(0.9, 14) if y < 0.01]
    quilt = extrude([(x, -y) for x, y in hem], 0.17, 0.05).turn(x=90).at(z=0.235).paint(*BLUE)
    fold = tube([(-0.86, 0, 0.29), (0.86, 0, 0.29)], 0.055, 6).paint(*PINK)
    pillow = ball(1, 10, 4).scale(0.4, 0.2, 0.11).at(0, 0.5, 0.37).paint("#dfe6ff", "#ffffff")
    rim = circle(0.83, 14)[1:7]
    head = tube([(x, y, z) for (x, y), z in zip(rim, (0.25, 0.62, 0.78, 0.78, 0.62, 0.25))], 0.06, 5)
    head += join(tube([(x, y, 0.25), (x, y, z)], 0.035, 4, False)
                 for (x, y), z in zip(rim[1:], (0.62, 0.78, 0.78, 0.62)))
    finish(frame + mattress + quilt + fold + pillow + head.paint(*PALE_WOOD), solid_prism(0.85, 0.3), 0.15,
           0.3)


def _basket() -> Shape:
    weave = join(lathe([(r, z), (r + 0.055, z + 0.06), (r + 0.04, z + 0.12)], 10, 180).paint(*STRAW[:2])
                 for r, z in ((0.26, 0), (0.3, 0.11), (0.34, 0.22)))
    inside = lathe([(0.37, 0.35), (0.26, 0.06), (0, 0.06)], 10).paint(*WOOD)
    handle = tube([(x, 0, 0.35 + z * 1.1) for x, z in circle(0.39, 12)[:7]], 0.03, 4, False)
    return weave + inside + (torus(0.39, 0.04, 10, 4).at(z=0.35) + handle).paint(*PALE_WOOD)


def _fruit(radius: float) -> Shape:
    """A heap that rests about the origin."""
    places = [*((x, y, 0) for x, y in circle(radius * 1.6, 5)), (0, 0, radius)]
    return join(ball(radius, 6, 4).paint(*FRUITS[k % len(FRUITS)]).at(*p) for k, p in enumerate(places)) \
        + leaf(radius * 1.2, radius * 0.8).turn(y=-30).at(z=radius * 1.9).paint(*FOLIAGE[1:])


def basket_empty() -> None:
    finish(_basket(), reach=0.15, strength=0.4)


def basket_fruit() -> None:
    finish(_basket(), None, 0.15, 0.4, _fruit(0.14).at(z=0.39))


def feast() -> None:
    cloth = loft([[(x * 1.03, y * 1.03, 0.34 + 0.1 * (k % 2)) for k, (x, y) in enumerate(circle(1.3, 20))],
                  *([(x, y, z) for x, y in circle(r, 20)] for r, z in ((1.32, 0.6), (1.25, 0.65))),
                  [(0, 0, 0.65)]], False).paint(BLUE[1], BLUE[2], CREAM[1])
    table = cloth + lathe([(0.7, 0), (0.4, 0.15), (0.5, 0.6)], 8).paint(*DARK_WOOD)
    stool = cylinder(0.26, 0.32, 0.05, 7).paint(*WOOD).at(x=1.75).around(5)
    dish = lathe([(0.2, 0), (0.32, 0.06), (0, 0.03)], 8).paint(*TEAL)
    cake = cylinder(0.36, 0.22, 0.04, 10).paint(*PINK)
    cake += cylinder(0.24, 0.2, 0.04, 10).at(z=0.22).paint(*CREAM)
    cake += blob(0.08, 1).at(z=0.48).paint(*FRUITS[2])
    loaf = ball(1, 7, 4).scale(0.24, 0.11, 0.1).at(y=0.1, z=0.11).mirrored(1).paint(*CLAY)
    pie = lathe([(0.25, 0.04), (0.27, 0.13), (0.2, 0.13), (0, 0.2)], 8).paint(*STRAW)
    jug = lathe([(0.1, 0), (0.17, 0.15), (0.08, 0.34), (0.12, 0.42), (0, 0.36)], 7, 100).paint(*BLUE)
    courses = (dish + _fruit(0.11).at(z=0.14), dish + loaf, jug, dish + pie, dish + loaf, jug)
    spread = cake + join(each.at(x=0.85).turn(z=60 * k - 60) for k, each in enumerate(courses))
    finish(table + stool, solid_prism(1.3, 0.65), 0.2, 0.3, spread.at(z=0.65))


def _row(plant: Callable[[random.Random], Shape], soil: tuple[str, ...]) -> None:
    rng = random.Random(2)
    ridge = tube([(x, 0, 0) for x in (-1.5, -1.35, -0.5, 0.5, 1.35, 1.5)], (0, 0.36, 0.4, 0.38, 0.36, 0), 8)
    plants = join(plant(rng).scale(rng.uniform(0.85, 1.15)).turn(z=rng.uniform(0, 360)).at(k * 0.58, 0, 0.1)
                  for k in range(-2, 3))
    finish(ridge.scale(1, 1, 0.4).paint(*soil), strength=0, unshaded=plants.made_of("leaf"))


def _blade(length: float, droop: float) -> Shape:
    return tube([(0, 0, 0), (length * 0.55, 0, length * 0.4), (length, 0, length * (0.4 - droop))],
                (0.015, 0.06, 0), 3, False).scale(1, 1.5, 1)


def crops() -> None:
    def maize(_rng: random.Random) -> Shape:
        green = tube([(0, 0, 0), (0, 0, 0.8)], (0.045, 0.03), 4, False)
        green += join(_blade(0.48 - 0.03 * k, 0.1).at(z=0.08 + 0.13 * k).turn(z=137 * k) for k in range(5))
        cob = lathe([(0, 0), (0.09, 0.1), (0.08, 0.28), (0, 0.38)], 5, 180).paint(*GOLD[1:])
        return green.paint(*GRASS) + cob.at(z=0.72)
    _row(maize, SOIL)


def crops_dry() -> None:
    def withered(rng: random.Random) -> Shape:
        top = rng.uniform(0.45, 0.6)
        stalk = tube([(0, 0, 0), (0.03, 0, top * 0.8), (0.16, 0, top), (0.28, 0, top * 0.6)],
                     (0.04, 0.03, 0.03, 0), 4, False)
        stalk += join(_blade(0.26, 0.95).at(z=0.2 + 0.09 * k).turn(z=100 + 110 * k) for k in range(3))
        return stalk.paint("#80583a", "#c8a060")
    _row(withered, ("#96704c", "#cfae7c"))


def fountain() -> None:
    basin = lathe([(1.9, 0), (1.8, 0.4)], 16).paint(*COBBLE)
    basin += lathe([(1.8, 0.38), (1.96, 0.46), (1.88, 0.6), (1.62, 0.6), (1.55, 0.35)], 16, 80).paint(*CREAM)
    stem = lathe([(0.5, 0.35), (0.24, 0.7), (0.3, 1.15)], 10, 100).paint(*CREAM)
    stem += lathe([(0.28, 1.1), (0.8, 1.3), (0.95, 1.55), (0.82, 1.56)], 12, 100).paint(*TEAL)
    stem += lathe([(0.22, 1.5), (0.12, 1.8), (0.22, 2)], 8, 100).paint(*CREAM)
    pools = lathe([(1.58, 0.43), (1.3, 0.43), (0, 0.43)], 16) \
        .recolour(lambda p, _n, _c: WATER[1] if p.xy.length > 1.5 else WATER[0])
    pools += lathe([(0.85, 1.53), (0, 1.53)], 12).paint(WATER[0])
    jets = tube([(0, 0, 2), (0.14, 0, 2.45), (0.4, 0, 2.5), (0.6, 0, 2.15), (0.66, 0, 1.5)],
                (0.06, 0.07, 0.075, 0.065, 0.04), 4, False).around(5)
    jets += tube([(0.8, 0, 1.54), (1.05, 0, 1.52), (1.2, 0, 1.1), (1.25, 0, 0.4)], 0.06, 4, False).around(5)
    foam = lathe([(0.2, 0.43), (0, 0.55)], 6, 180).at(x=1.25).around(5).paint(WATER[2])
    finish(basin + stem, solid_prism(1.9, 0.6, 10) + solid_prism(0.5, 2), 0.3, 0.4,
           pools + flowing(jets, ("#c8f4ff", "#60c8f4", "#a8ecff")) + foam)


def washing() -> None:
    def height(x: float) -> float:
        return 1.75 + 0.06 * x * x
    pole = tube([(2, 0, 0), (2, 0, 2.1)], (0.08, 0.06), 6, False).paint(*WOOD)
    pole += ball(0.11, 6, 4).at(2, 0, 2.15).paint(*TEAL)
    line = tube([(x / 2, 0, height(x / 2)) for x in range(-4, 5)], 0.018, 3, False).paint(*ROPE)
    smock = [(-0.3, -0.75), (0.3, -0.75), (0.22, -0.26), (0.36, -0.34), (0.46, -0.16), (0.22, 0), (-0.22, 0),
             (-0.46, -0.16), (-0.36, -0.34), (-0.22, -0.26)]
    sock = [(-0.07, 0), (-0.07, -0.38), (0.17, -0.42), (0.18, -0.3), (0.07, -0.26), (0.07, 0)]
    peg = beam((0, 0, -0.07), (0, 0, 0.08), 0.04, 0.08, PALE_WOOD)
    clothes = join((extrude(outline, 0.04).paint(*colours).turn(x=-8).made_of("leaf") + peg)
                   .turn(y=-7 * x).at(x, 0, height(x))
                   for x, outline, colours in ((-1.35, smock, BLUE[1:]), (0.62, smock, PINK),
                                               (-0.36, rectangle(-0.42, -1, 0.42, 0), ("#cfe0ff", "#ffffff")),
                                               (1.28, sock, GOLD[1:]), (1.6, sock, GOLD[1:])))
    clothes = clothes.bend_normals(lambda _p: (0, 0, 1), 0.3)
    finish(pole.mirrored() + line + clothes, solid_prism(0.1, 2.1, 4).at(x=2).mirrored(), strength=0)


def kite() -> None:
    """Its string is pegged at the origin."""
    corners = ((0, 0.7), (-0.65, 0.15), (0, -0.95), (0.65, 0.15))
    sail = join(panel([(0, 0.15), corners[k - 1], corners[k]]).paint(*colours).two_sided()
                for k, colours in enumerate((GOLD[1:], PINK, GOLD[1:], PINK)))
    sail += join(tube([(x, 0, z) for x, z in corners[k::2]], 0.025, 3) for k in range(2)).paint(*WOOD)
    trail = ((0, 0, -0.95), (0.22, 0, -1.35), (0.1, 0, -1.8), (0.45, 0, -2.2), (0.9, 0, -2.35))
    bow = panel([(0, 0), (0.2, -0.11), (0.2, 0.11)]).mirrored().two_sided()
    sail += tube(trail, 0.014, 3, False).paint(*ROPE) \
        + join(bow.turn(y=-20 * k).at(*p).paint(*(TEAL, GOLD)[k % 2][1:]) for k, p in enumerate(trail[1:]))
    string = tube([(2.5 * t, 0, 0.3 + 5.7 * t ** 1.4) for t in (k / 6 for k in range(7))], 0.014, 3, False)
    flying = sail.turn(x=12, y=-18).at(2.5, 0, 6) + string.paint(*CREAM)
    peg = tube([(0, 0, 0), (0, 0, 0.45)], 0.05, 5).paint(*WOOD)
    peg += torus(0.07, 0.04, 6, 4).at(z=0.3).paint(*ROPE)
    finish(peg + flying.bend_normals(lambda _p: (0, 0, 1), 0.6).made_of("leaf"), strength=0)


def rowboat() -> None:
    """Floats with its origin about 0.15 under water."""
    def shell(profile: list[tuple[float, float]]) -> Shape:
        return lathe(profile, 14, 70).warp(lambda p: (p.x * (1 + 0.2 * p.y), p.y * 1.9,
                                                      p.z * (1 + 0.55 * min(p.y, 0) ** 2)), 70)
    hull = shell([(0.45, 0), (0.7, 0.2), (0.78, 0.38)]).paint(*BLUE[:2])
    hull += shell([(0.78, 0.38), (0.8, 0.5)]).paint(*CREAM)
    hull += shell([(0.8, 0.5), (0.85, 0.55), (0.8, 0.6), (0.72, 0.56)]).paint(*PALE_WOOD)
    hull += shell([(0.72, 0.56), (0.58, 0.22), (0, 0.2)]).paint(*WOOD)
    seats = join(beam((-w, y, 0.44), (w, y, 0.44), 0.07, 0.32, PALE_WOOD)
                 for y, w in ((-0.45, 0.6), (0.6, 0.68)))
    oar = tube([(0, 0, 0), (1.3, 0, 0)], 0.035, 5) + ball(1, 6, 4).scale(0.32, 0.12, 0.03).at(x=1.45)
    oars = oar.paint(*PALE_WOOD).turn(y=10, z=48).at(0.25, -0.5, 0.8).mirrored()
    finish(hull + seats + oars, solid_prism(0.75, 0.45).scale(1, 1.9, 1), 0.25, 0.3)


def tree_dead() -> None:
    wood = tube([(0, 0, -0.1), (0, 0, 0.4), (0.15, 0, 1.4), (-0.1, 0.05, 2.3), (0.2, 0, 3.2), (0.1, 0, 4)],
                (0.52, 0.33, 0.26, 0.21, 0.12, 0), 7, False)
    bough = tube([(0, 0, 0), (0.6, 0.1, 0.25), (0.95, 0, 0.85), (1.5, 0.1, 1.15)],
                 (0.16, 0.12, 0.08, 0), 5, False)
    bough += tube([(0.6, 0.1, 0.25), (1.1, 0.3, 0.25), (1.4, 0.35, 0)], (0.08, 0.055, 0), 4, False)
    bough += tube([(0.95, 0, 0.85), (0.85, -0.15, 1.45)], (0.06, 0), 4, False)
    wood += join(bough.scale(size).turn(z=turn).at(z=z)
                 for size, turn, z in ((1.1, -10, 1.5), (1.05, 170, 1.9), (0.8, 80, 2.3), (0.7, 270, 2.6)))
    wood += tube([(0.15, 0, 0.35), (0.55, 0.05, 0.1), (0.95, 0, 0)], (0.2, 0.13, 0), 4, False).around(4)
    finish(wood.paint("#8a6c5c", "#b49c84", "#dcc8ac"), solid_prism(0.35, 2.6, 6), 0.3, 0.3)


MODELS: dict[str, Callable[[], None]] = {
    f"props/{make.__name__}": make for make in (bed, basket_empty, basket_fruit, feast, crops, crops_dry,
                                                fountain, washing, kite, rowboat, tree_dead)
}
