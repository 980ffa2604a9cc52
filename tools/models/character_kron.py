"""Kron, the talking pocket watch. His origin is the middle of his case."""

import math
from collections.abc import Callable

from character_face import INK, Canvas, arc, brighten, oval
from character_rig import SIDES, Clip, Figure, Pose, curve, wave
from sculpt import Shape, Vec, ball, circle, extrude, join, lathe, loft, mix, torus

GOLD = ("#d9821a", "#ffbe2e", "#ffe27a")
ENGRAVING = "#b8651a"
ENAMEL = ("#0d6f94", "#1cb5bd")
MOUSTACHE = ("#2c2350", "#54479a")
SEGMENTS = 24
DIAL_RADIUS = 0.172
LID_RADIUS = 0.172
EYE_HEIGHT = 0.042
SPINDLE = (0.0, -0.082, -0.032)

DIAL = Canvas(lambda x, z: -0.066 + 0.5 * (x * x + z * z))
LID = Canvas(lambda x, z: -0.082 + 1.05 * (x * x + z * z))  # Drawn from the front, then turned round.


def dome(canvas: Canvas, *radii: float) -> Shape:
    rings = [[canvas.point(x, z) for x, z in circle(r, SEGMENTS)] for r in radii]
    return loft([*rings, [canvas.point(0, 0)]], caps=False).bend_normals(canvas.normal, 1)


def clockwise(degrees: float, radius: float) -> tuple[float, float]:
    return radius * math.sin(math.radians(degrees)), radius * math.cos(math.radians(degrees))


def case() -> Shape:
    profile = [(LID_RADIUS, LID.depth(LID_RADIUS, 0)), (0.198, -0.036), (0.21, -0.006), (0.208, 0.034),
               (0.197, 0.062), (0.18, 0.068), (DIAL_RADIUS, -DIAL.depth(DIAL_RADIUS, 0))]
    band = lathe(profile, SEGMENTS, 180).turn(x=90).paint(*GOLD)
    pusher = lathe([(0.015, 0.2), (0.015, 0.22), (0.026, 0.228), (0, 0.243)], 6, 180).paint(*GOLD)
    return band + pusher.turn(y=48).mirrored()


def dial() -> Shape:
    plate = dome(DIAL, DIAL_RADIUS, 0.12).recolour(
        lambda p, _n, _c: mix("#fffaea", "#f3d9a6", (p.xz.length - 0.12) / 0.052))
    marks = (DIAL.stroke([clockwise(hour * 30, r) for r in (0.143 if bold else 0.15, 0.164)],
                         [0.0065 if bold else 0.0035] * 2, 1).paint(ENAMEL[0] if bold else ENGRAVING)
             for hour in range(12) for bold in [hour % 3 == 0])
    cheeks = DIAL.blush(oval(0.104, -0.012, 0.032, 0.024, 8), "#ffab94", lambda _p: "#fffaea").mirrored()
    return brighten(join([plate, *marks, cheeks]))


def lid() -> Shape:
    """A sunburst around an hourglass set in enamel."""
    plate = dome(LID, LID_RADIUS, 0.1).paint(mix(GOLD[0], GOLD[1], 0.3), GOLD[1], mix(GOLD[1], GOLD[2], 0.7))
    rays = join(LID.patch([clockwise(a + 9, 0.108), clockwise(a, 0.164 if a % 60 == 0 else 0.146),
                           clockwise(a - 9, 0.108)], 1) for a in range(0, 360, 30))
    setting = LID.patch(circle(0.1, 16), 1).paint(ENGRAVING) + LID.patch(circle(0.09, 16), 2).paint(*ENAMEL)
    half = [(0.005, 0.0), (0.03, 0.028), (0.033, 0.05)]
    bulb = LID.patch(half + [(-x, z) for x, z in reversed(half)], 3.5)
    sand = LID.patch([(-0.027, -0.048), (0.027, -0.048), (0, -0.02)], 4.5)
    end = LID.stroke(arc(0, 0.055, 0.043, 0, steps=2), [0.007] * 3, 4.5)
    glass = bulb.paint("#fffaea").mirrored(2) + sand.paint(GOLD[0]) + end.paint(GOLD[2]).mirrored(2)
    return join([plate, rays.paint(ENGRAVING), setting, glass]).turn(z=180)


def crown() -> Shape:
    def in_groove(centre: Vec, normal: Vec) -> bool:
        flute = math.floor(math.atan2(centre.y, centre.x) / math.tau * 16)
        return flute % 2 == 0 and centre.z > 0.24 and bool(abs(normal.z) < 0.3)
    knob = lathe([(0.02, 0.2), (0.02, 0.226), (0.045, 0.236), (0.045, 0.266), (0.03, 0.277), (0, 0.28)],
                 16, 180)
    return knob.paint(*GOLD).paint_faces(in_groove, GOLD[0])


def clock_hand(length: float) -> Shape:
    """Half of a waxed moustache, pointing along +X from the spindle."""
    outline = [(0, -0.06), (0.18, -0.2), (0.42, -0.27), (0.68, -0.23), (0.9, -0.07), (1, 0.2), (0.82, 0.04),
               (0.66, 0.0), (0.48, 0.06), (0.28, 0.12), (0.1, 0.11), (0, 0.05)]
    return extrude([(x * length, z * 0.125) for x, z in outline], 0.014, 0.004).smooth(180).paint(*MOUSTACHE)


def hover(pose: Pose, t: float) -> None:
    pose.move("case", z=0.012 * wave(t))
    pose.turn("case", y=4 * wave(t, 1, 0.2), z=5 * wave(t, 1, 0.4))
    pose.turn("ring", x=14 * wave(t, 1, 0.35))


def lift_moustache(pose: Pose, degrees: float) -> None:
    pose.turn("minute_hand", y=-degrees)
    pose.turn("hour_hand", y=degrees)


def idle(pose: Pose, t: float) -> None:
    hover(pose, t)
    tick = curve(t * 2 % 1, (0.1, 0), (0.18, 1), (0.3, -0.25), (0.42, 0))
    lift_moustache(pose, 9 * tick)
    pose.turn("crown", z=360 * curve(t, (0.5, 0), (1, 1)))
    pose.move("brow_l", z=0.01 * curve(t, (0.3, 0), (0.4, 1), (0.7, 1), (0.8, 0)))
    pose.scale("mouth", z=0.7)


def talk(pose: Pose, t: float) -> None:
    hover(pose, t)
    jaw = (0.5 + 0.5 * wave(t, 5)) * (0.8 + 0.2 * wave(t, 2))
    pose.stretch("case", 0.07 * (jaw - 0.4))
    pose.turn("case", x=5 * wave(t, 2))
    pose.scale("mouth", 1.1 - 0.3 * jaw, 1, 0.25 + 1.1 * jaw)
    pose.move("crown", z=-0.008 * jaw)
    lift_moustache(pose, 15 * jaw - 3)
    for suffix, side in SIDES:
        pose.move(f"brow_{suffix}", z=0.004 + 0.006 * wave(t, 2, 0.08 * side))
        pose.turn(f"brow_{suffix}", y=side * 8 * wave(t))


def rewind(pose: Pose, t: float) -> None:
    pose.turn("case", x=-8, y=-6 + 5 * wave(t, 2))
    pose.stretch("case", 0.03 * wave(t, 4))
    pose.turn("minute_hand", y=-720 * t)
    pose.turn("hour_hand", y=-360 * t)
    pose.move("minute_hand", y=-0.012)  # So that it passes over the other.
    pose.turn("crown", z=-720 * t)
    pose.turn("ring", z=-360 * t)
    pose.scale("mouth", 0.6, 1, 1.2)
    for suffix, side in SIDES:
        pose.turn(f"brow_{suffix}", y=-side * 22)


def kron() -> None:
    figure = Figure()
    figure.bone("case", None, (0, 0, 0))
    figure.bone("eyes", "case", (0, DIAL.depth(0.054, EYE_HEIGHT), EYE_HEIGHT))
    figure.bone("mouth", "case", DIAL.point(0, -0.085))
    figure.bone("crown", "case", (0, 0, 0.21))
    figure.bone("ring", "case", (0, 0, 0.235))
    figure.bone("minute_hand", "case", SPINDLE)
    figure.bone("hour_hand", "case", SPINDLE)
    nose = ball(0.021, 8, 4).turn(x=90).paint(*GOLD).at(*SPINDLE).at(y=-0.006, z=0.004)
    figure.add("case", case(), dial(), lid(), nose)
    figure.add("crown", crown())
    figure.add("ring", torus(0.068, 0.013, 16, 5).turn(x=90).paint(*GOLD).at(z=0.285))
    figure.add("minute_hand", clock_hand(0.15).at(*SPINDLE))
    figure.add("hour_hand", clock_hand(0.135).scale(-1, 1, 1).at(*SPINDLE))
    figure.add("mouth", DIAL.grin(-0.08, 0.046, 0.046).at(y=-0.002))
    widths = (0.003, 0.007, 0.0085, 0.007, 0.003)
    for suffix, side in SIDES:
        figure.bone(f"brow_{suffix}", "case", DIAL.point(side * 0.06, 0.118))
        brow = DIAL.stroke(arc(side * 0.06, 0.112, 0.032, 0.01, -side * 0.007), widths, 2.5)
        figure.add(f"brow_{suffix}", brow.paint(MOUSTACHE[0]))
        figure.add("eyes", DIAL.eye(side * 0.054, EYE_HEIGHT, 0.042, 0.05, ("#ffc94a", "#c26a1c", "#5c2a1c")))
        figure.add("case", DIAL.stroke(arc(side * 0.055, EYE_HEIGHT, 0.04, -0.008), widths, 0.6).paint(INK))
    figure.finish({"idle": Clip(2, idle), "talk": Clip(1.2, talk), "rewind": Clip(0.8, rewind)}, 1500)


MODELS: dict[str, Callable[[], None]] = {"characters/kron": kron}
