"""Things to collect and carry. Each has its origin at its centre."""

from collections.abc import Callable

from forms import chamfered, facing_front, glowing, leaf, rectangle, rounded, square_lathe, star, stud
from palette import BRASS, CREAM, GOLD, NIGHT, STEEL
from sculpt import Shape, ball, box, circle, emit, extrude, join, lathe, loft, torus, tube

SPROUT = ("#35a845", "#b6f05c")


def _emit(shape: Shape, reach: float = 0.1) -> None:
    emit("body", shape.shade(reach, 0.4, ground=False))


def _sprout(size: float) -> Shape:
    stem = tube([(0, 0, 0), (0.03, 0, 0.3), (0, 0, 0.55)], [0.17, 0.1, 0.09], 5)
    leaves = leaf(1.15, 0.72).turn(x=50).turn(y=-24) + leaf(0.85, 0.56).turn(x=-50).turn(y=-24).turn(z=180)
    return (stem + leaves.at(z=0.45)).scale(size).paint(*SPROUT)


def seed() -> None:
    nut = lathe([(0, -0.325), (0.035, -0.285), (0.125, -0.24), (0.195, -0.15), (0.22, -0.05), (0.205, 0.05)],
                14, 180).paint("#ff8a0e", "#ffc222", "#ffec7a").made_of("lamp")
    hem = [(x, y, 0.0 if k % 2 else -0.022) for k, (x, y) in enumerate(star(0.245, 0.24, 10))]
    dome = [[(x, y, z) for x, y in circle(r, 20, 90)]
            for r, z in ((0.19, 0.01), (0.262, 0.035), (0.235, 0.095), (0.15, 0.152))]
    cap = loft([dome[0], hem, *dome[1:], [(0, 0, 0.178)]], False, 80).paint("#c9661a", "#f09a26", "#ffc84a")
    scale = stud(0.036, 4).scale(1.15, 1, 0.6).paint("#ffd24a", "#fff2a0")
    cap += scale.turn(y=64).at(x=0.25, z=0.066).around(10) \
        + scale.turn(y=34).at(x=0.19, z=0.127).around(10).turn(z=18)
    glint = ball(1, 6, 4).scale(0.024, 0.012, 0.048).turn(x=18).at(y=-0.2, z=-0.12).turn(z=-28)
    _emit(nut + cap + _sprout(0.17).at(z=0.155) + glint.paint("#fffdf0").made_of("lamp").around(2))


def energy() -> None:
    bulb = lathe([(0.025, 0), (0.055, 0.035), (0.125, 0.095), (0.145, 0.155), (0.125, 0.215)], 12, 180)
    sand = bulb.paint("#12c4f0", "#35e6ff", "#d8ffff") + bulb.scale(1, 1, -1).paint("#06aee8", "#7cf5ff")
    end = lathe([(0, 0.205), (0.195, 0.205), (0.215, 0.228), (0.195, 0.255), (0.11, 0.258), (0, 0.275)], 12)
    end = end.paint("#1388b8", "#5fe0f0")
    post = tube([(0.17, 0, -0.21), (0.19, 0, 0), (0.17, 0, 0.21)], [0.015, 0.022, 0.015], 5, caps=False)
    collar = torus(0.04, 0.018, 8, 4).paint(*GOLD)
    _emit(sand.made_of("lamp") + end.mirrored(2) + post.paint(*GOLD).around(3).turn(z=90) + collar)


def key() -> None:
    bow = facing_front(torus(0.125, 0.052, 14, 6)).at(z=0.173)
    stem = lathe([(0, -0.35), (0.045, -0.33), (0.045, -0.04), (0.08, -0.02), (0.08, 0.005), (0.04, 0.03)], 8)
    teeth = join(box((length, 0.065, 0.08), 0.018).at(length / 2, 0, z)
                 for length, z in ((0.19, -0.27), (0.15, -0.16)))
    _emit(glowing(bow + stem + teeth))


def padlock() -> None:
    case = extrude(rounded(rectangle(-0.33, -0.4, 0.33, 0.1), 0.13, 3), 0.26, 0.045)
    arc = [(x, 0, z + 0.16) for x, z in circle(0.185, 12)[:7]]
    shackle = tube([(0.185, 0, 0.05), *arc, (-0.185, 0, 0.05)], 0.058, 8, caps=False).paint(*STEEL)
    hole = [(x, z - 0.09) for x, z in circle(0.07, 10, -54)[:9]] + [(-0.06, -0.29), (0.06, -0.29)]
    face = extrude(hole, 0.012, back=False).paint(NIGHT[0])
    face += facing_front(stud(0.03, 6)).at(x=0.22, z=-0.15).at(z=0.15).mirrored(2).at(z=-0.15) \
        .mirrored().paint(*BRASS)
    _emit(glowing(case) + shackle + face.at(y=-0.13).mirrored(1))


def deme() -> None:
    hopper = square_lathe([(0.045, -0.09), (0.105, 0.03), (0.105, 0.06)]).paint("#1f8f4e", "#6fdc5c")
    lip = square_lathe([(0.1, 0.05), (0.122, 0.058), (0.122, 0.085), (0.1, 0.097), (0.085, 0.08)])
    spade = extrude([(0, -0.2), (0.065, -0.135), (0.06, -0.085), (-0.06, -0.085), (-0.065, -0.135)], 0.04,
                    0.012)
    grip = tube([(0.1, 0, 0.04), (0.175, 0, 0.035), (0.165, 0, -0.05), (0.06, 0, -0.055)], 0.017, 5)
    window = box((0.055, 0.19, 0.055), 0.01).turn(y=45).paint("#a5ff55", "#f2ffb0").made_of("lamp")
    _emit(hopper + (lip + spade + grip).paint(*BRASS) + window + _sprout(0.11).at(z=0.075), 0.06)


def osei() -> None:
    bell = square_lathe([(0.14, -0.09), (0.1, -0.035), (0.085, 0.065), (0.05, 0.105)], 0.3)
    lip = square_lathe([(0.135, -0.118), (0.155, -0.105), (0.14, -0.082)], 0.3).paint(*BRASS)
    loop = facing_front(torus(0.047, 0.018, 4, 5)).at(z=0.138).paint(*BRASS)
    drop = lathe([(0, -0.05), (0.035, -0.035), (0.046, 0), (0.025, 0.04), (0, 0.085)], 8, 180)
    drop = drop.paint("#2fd0ff", "#e0ffff").made_of("lamp")
    emblems = drop.scale(0.7, 0.35, 0.7).turn(x=-8).at(y=-0.093).around(4)
    _emit(bell.paint("#1c5fd0", "#58bdff") + lip + loop + drop.at(z=-0.155) + emblems, 0.06)


def acea() -> None:
    light = square_lathe([(0.062, -0.15), (0.085, 0.04)], caps=False).paint("#ff7fbe", "#ffd6ea") \
        .made_of("lamp")
    foot = square_lathe([(0.085, -0.2), (0.095, -0.18), (0.07, -0.145)]).paint(*CREAM)
    roof = square_lathe([(0.105, 0.03), (0.125, 0.05), (0.06, 0.085), (0.025, 0.115)])
    bars = tube([(0.062, 0.062, -0.15), (0.085, 0.085, 0.04)], 0.014, 4, caps=False).around(4).paint(*CREAM)
    heart = [(0, -0.04), (0.04, 0.005), (0.036, 0.028), (0.016, 0.034), (0, 0.018)]
    heart += [(-x, z) for x, z in heart[3:0:-1]]
    hearts = extrude(heart, 0.012, back=False).turn(x=7).at(y=-0.076, z=-0.05).around(4)
    loop = tube([(x, 0, z + 0.148) for x, z in [*chamfered(0.1, 0.08, 0.018), (0.05, 0.022)]], 0.012, 4)
    _emit(light + foot + roof.paint("#f070ae", "#ffe3f0") + bars + loop.paint(*BRASS)
          + hearts.paint("#ffffff").made_of("lamp"), 0.06)


MODELS: dict[str, Callable[[], None]] = {
    f"parts/{make.__name__}": make for make in (seed, energy, key, padlock, deme, osei, acea)
}
