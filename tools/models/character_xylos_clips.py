"""How Xylos moves. Each clip poses the trunk first, since hands and feet are then aimed from it."""

import math

from mathutils import Vector

from character_rig import SIDES, Clip, Pose, blend, curve, wave
from sculpt import Vec

HANGING = (0.25, -0.02, 0.335)
RUN_SECONDS = 0.5
CRATE_GRIP = (0.33, -0.02, 1.13)  # The tops of the mittens meet a crate whose base is at 1.2.


def hand(pose: Pose, side: int, place: Vec, bend: Vec = (0.5, 1, -0.3), space: str | None = "chest") -> None:
    """Puts a hand at `place`, given as for the left one. The elbow points toward `bend`."""
    arm, forearm, mitten = (f"{part}_{'l' if side > 0 else 'r'}" for part in ("arm", "forearm", "mitten"))
    flip = Vector((side, 1, 1))
    shoulder = pose.matrix("chest") @ pose.bones[arm].head + pose.moves[arm]
    palm = pose.matrix(space) @ (Vector(place) * flip)
    length = (pose.bones[mitten].head - pose.bones[arm].head).length
    bow = math.sqrt(max(length ** 2 - (palm - shoulder).length_squared, 0)) / 2 + 0.025
    pose.aim(arm, forearm, blend(shoulder, palm, 0.45) + Vector(bend) * flip * bow)
    pose.aim(forearm, mitten, palm)
    if side < 0:
        pose.level("hand_r")


def foot(pose: Pose, side: int, back: float = 0, up: float = 0, point: float = 0, out: float = 0) -> None:
    """Places a foot relative to where it stands. `point` turns the toes down."""
    leg, boot = (f"{part}_{'l' if side > 0 else 'r'}" for part in ("leg", "foot"))
    pose.aim(leg, boot, pose.matrix("root") @ (pose.bones[boot].head + Vector((side * out, back, up))))
    pose.level(boot, x=point, z=side * 9)


def scarf(pose: Pose, lift: float, flutter: float, t: float, cycles: int = 1) -> None:
    """Raises the tail by `lift` degrees, and sends ripples down it."""
    # It also swings out to his left, where the camera behind sees it against the ground.
    pose.turn("scarf_1", x=lift, z=-0.25 * lift)
    for k in range(3):
        pose.turn(f"scarf_{k + 1}", x=flutter * (0.5 + 0.5 * k) * wave(t, cycles, 0.22 * k),
                  z=flutter * 0.6 * wave(t, 1, 0.2 * k))


def express(pose: Pose, brows: float, mouth: float, width: float = 1) -> None:
    pose.turn("brows", x=-brows)
    # Depth grows with height, to keep the mouth on the slope of the chin.
    pose.scale("mouth", width, mouth, mouth)


def idle(pose: Pose, t: float) -> None:
    breath = wave(t, 2)
    glance = curve(t, (0.16, 0), (0.26, 1), (0.44, 1), (0.56, -0.8), (0.74, -0.8), (0.86, 0))
    pose.move("hips", x=0.008 * wave(t), z=-0.008 + 0.007 * breath)
    pose.turn("chest", x=-2 - 1.5 * breath, z=6 * glance)
    pose.turn("head", x=-4 + 2 * wave(t, 2, 0.15), y=-4 * glance, z=22 * glance)
    pose.turn("tuft", x=7 * wave(t, 2, 0.3), y=8 * wave(t, 3))
    express(pose, 2 * abs(glance), 1 - 0.2 * abs(glance))
    scarf(pose, 8, 5, t, 2)
    for _, side in SIDES:
        hand(pose, side, Vector(HANGING) + Vector((0.008, 0, 0.008)) * wave(t, 2, 0.12))
        foot(pose, side, out=0.012)


def stride(pose: Pose, t: float, lean: float, bounce: float) -> None:
    """The legs and trunk of a run. The left foot is furthest forward at t = 0."""
    pose.move("hips", x=0.012 * wave(t), z=0.012 + bounce * wave(t, 2, 0.68))
    pose.turn("hips", x=lean, y=-3 * wave(t), z=-10 * wave(t, 1, -0.25))
    pose.turn("pack", x=10 + 12 * wave(t, 2, 0.9), y=8 * wave(t, 1, 0.15))
    scarf(pose, 62 - lean, 17, t, 2)
    for _, side in SIDES:
        u = (t + (0 if side > 0 else 0.5)) % 1
        foot(pose, side, back=0.025 - 0.215 * math.cos(math.tau * u),
             up=curve(u, (0, 0.085), (0.14, 0), (0.27, 0), (0.54, 0.19), (0.8, 0.11), (1, 0.085)),
             point=curve(u, (0, -42), (0.17, 0), (0.26, 0), (0.54, 95), (0.97, -42)))


def run(pose: Pose, t: float) -> None:
    stride(pose, t, 13, 0.036)
    swing = wave(t, 1, -0.25)
    pose.turn("chest", x=2, z=24 * swing)
    pose.turn("head", x=-12 + 3.5 * wave(t, 2, 0.05), y=3 * wave(t), z=-11 * swing)
    pose.turn("tuft", x=-18 + 16 * wave(t, 2, 0.1))
    for _, side in SIDES:
        ahead = -side * swing
        height = 0.39 + 0.07 * ahead ** 2 + 0.04 * ahead
        hand(pose, side, (0.255 - 0.03 * ahead, -0.03 - 0.17 * ahead, height))


def jump(pose: Pose, t: float) -> None:
    rise = curve(t, (0, 0), (0.55, 1))
    pose.stretch("root", curve(t, (0, -0.12), (0.3, 0.15), (1, 0.03)))
    pose.turn("chest", x=12 - 18 * rise, y=6 * rise, z=10 * rise)
    pose.turn("head", x=-9 * rise, y=5 * rise, z=-8 * rise)
    pose.turn("tuft", x=-30 * rise)
    express(pose, 3 * rise, 1 + 0.2 * rise)
    scarf(pose, 40 - 22 * rise, 8, t)
    hand(pose, -1, blend((0.27, -0.08, 0.36), (0.33, -0.13, 0.8), rise), (1, 0, -0.6))
    hand(pose, 1, blend(HANGING, (0.3, 0.12, 0.42), rise))
    foot(pose, 1, back=-0.13 * rise, up=0.11 * rise, point=-15 * rise)
    foot(pose, -1, back=0.1 * rise, up=0.02 * rise, point=55 * rise)


def fall(pose: Pose, t: float) -> None:
    pose.stretch("root", 0.04)
    pose.turn("hips", x=5, y=3 * wave(t))
    pose.turn("head", x=5, y=-3 * wave(t))
    pose.turn("pack", x=28 + 5 * wave(t, 2))
    pose.turn("tuft", y=10 * wave(t, 2))
    pose.stretch("tuft", 0.3)
    express(pose, 4, 1.25, 0.7)
    scarf(pose, 100, 15, t, 2)
    pose.turn("scarf_2", x=25)
    for _, side in SIDES:
        hand(pose, side, (0.385, 0.05 * side * wave(t), 0.65 + 0.06 * side * wave(t, 1, 0.25)), (0.3, 0, -1))
        foot(pose, side, back=0.07 * side * wave(t), up=0.035 + 0.03 * side * wave(t, 1, 0.25),
             point=20 + 20 * side * wave(t), out=0.04)


def land(pose: Pose, t: float) -> None:
    squash = curve(t, (0, 0.4), (0.2, 1), (0.75, -0.15), (1, 0))
    pose.stretch("root", -0.17 * squash)
    pose.move("hips", y=0.02 * squash, z=-0.008 - 0.06 * squash)
    pose.turn("chest", x=-2 + 14 * squash)
    pose.turn("head", x=-5 + curve(t, (0, 0), (0.4, 7), (1, 0)))
    pose.turn("tuft", x=curve(t, (0, 0), (0.4, 40), (0.8, -12), (1, 0)))
    scarf(pose, curve(t, (0, 85), (1, 8)), 8 * (1 - t), t)
    for _, side in SIDES:
        hand(pose, side, blend(HANGING, (0.34, -0.05, 0.45), squash))
        foot(pose, side, out=0.012 + 0.03 * squash)


def swim(pose: Pose, t: float) -> None:
    """A doggy paddle, lifted so that his chin and scarf clear the water line at 0.75."""
    pose.move("hips", y=0.17, z=0.245 + 0.014 * wave(t, 2))
    pose.turn("hips", x=48, z=5 * wave(t))
    pose.turn("chest", x=-10)
    pose.turn("head", x=-42, y=-4 * wave(t, 1, 0.1))
    pose.move("head", z=0.02)
    pose.turn("tuft", x=10 * wave(t, 2, 0.2))
    scarf(pose, 32, 7, t, 2)
    for _, side in SIDES:
        hand(pose, side, (0.21 + 0.04 * side * wave(t, 1, 0.25), -0.2 - 0.1 * side * wave(t),
                          0.69 - 0.065 * side * wave(t, 1, 0.25)), (0.8, 0.3, -0.5), None)
        kick = side * wave(t, 2)
        foot(pose, side, back=0.36 + 0.04 * kick, up=0.42 + 0.085 * kick, point=105 + 25 * kick)


def hold_crate(pose: Pose, bob: float) -> None:
    pose.scale("tuft", 1.2, 1.2, 0.3)
    for suffix, side in SIDES:
        pose.move(f"arm_{suffix}", x=side * 0.03, z=0.02)
        hand(pose, side, Vector(CRATE_GRIP) + Vector((0, 0, bob)), (4, -0.8, -0.6), None)


def carry(pose: Pose, t: float) -> None:
    pose.move("hips", x=0.012 * wave(t), z=-0.012 + 0.006 * wave(t, 2))
    pose.turn("hips", y=-2 * wave(t))
    pose.turn("head", x=-6, z=5 * wave(t, 1, 0.2))
    express(pose, -1.5, 0.6, 1.1)
    scarf(pose, 8, 5, t)
    hold_crate(pose, 0)
    for _, side in SIDES:
        foot(pose, side, out=0.035)


def carry_run(pose: Pose, t: float) -> None:
    stride(pose, t, 4, 0.02)
    pose.turn("chest", z=10 * wave(t, 1, -0.25))
    pose.turn("head", x=-7 + 2 * wave(t, 2), y=3 * wave(t))
    express(pose, -1.5, 0.6, 1.1)
    hold_crate(pose, 0.006 * wave(t, 2, 0.75))


def use(pose: Pose, t: float) -> None:
    thrust = curve(t, (0, 0), (0.16, -0.3), (0.42, 1.1), (0.6, 1))
    out = curve(t, (0, 0), (0.3, 1))
    pose.move("hips", y=-0.04 * thrust, z=-0.008 - 0.02 * out)
    pose.turn("chest", x=7 * thrust, z=32 * thrust)
    pose.turn("head", x=-5 - 4 * thrust, z=-27 * thrust)
    pose.turn("tuft", x=curve(t, (0.15, 0), (0.4, -25), (0.7, 18), (1, 0)))
    scarf(pose, 8 + 25 * out, 10 * out, t)
    hand(pose, -1, blend(HANGING, blend((0.25, -0.06, 0.48), (0.15, -0.4, 0.56), thrust), out), space=None)
    hand(pose, 1, blend(HANGING, (0.27, 0.04, 0.42), out))
    foot(pose, -1, back=-0.1 * out, up=0.12 * out * (1 - out), out=0.012)
    foot(pose, 1, back=0.05 * out, out=0.012)


def cheer(pose: Pose, t: float) -> None:
    crouch = curve(t, (0, 0), (0.13, 1), (0.24, -0.6), (0.45, 0), (0.6, -0.3), (0.69, 0.8), (0.85, 0))
    air = max(1 - ((t - 0.42) / 0.23) ** 2, 0)
    joy = curve(t, (0.12, 0), (0.3, 1))
    pose.stretch("root", -0.15 * crouch)
    pose.move("root", z=0.24 * air)
    pose.move("hips", z=-0.008 - 0.03 * crouch)
    pose.turn("chest", x=12 * crouch - 5 * joy, y=5 * joy * wave(t, 2, 0.1))
    pose.turn("head", x=-4 - 8 * joy, y=6 * joy * wave(t, 2, 0.25))
    pose.turn("tuft", x=25 * wave(t, 2, 0.1) * joy)
    express(pose, 4 * joy, 1 + 0.3 * joy, 1 + 0.2 * joy)
    scarf(pose, curve(t, (0.3, 8), (0.62, 90), (1, 20)), 12 * joy, t, 2)
    for _, side in SIDES:
        hand(pose, side, blend(HANGING, (0.39, -0.09, 0.79 + 0.04 * wave(t, 3)), joy), (1, 0, -0.8))
        foot(pose, side, back=0.1 * air, up=0.08 * air, point=55 * air, out=0.012 + 0.06 * air)


def dig(pose: Pose, t: float) -> None:
    """Scoops with each mitten in turn, like a puppy."""
    pose.move("hips", y=0.08, z=-0.07 + 0.01 * wave(t, 2))
    pose.turn("hips", x=34, z=6 * wave(t))
    pose.turn("chest", x=14, z=-14 * wave(t))
    pose.turn("head", x=-30 + 3 * wave(t, 2, 0.2), z=8 * wave(t))
    pose.turn("tuft", x=15 * wave(t, 2, 0.4))
    pose.turn("pack", y=10 * wave(t, 1, 0.2))
    express(pose, -1.5, 0.7)
    scarf(pose, 5, 9, t, 2)
    for _, side in SIDES:
        hand(pose, side, (0.14 - 0.03 * side * wave(t), -0.22 - 0.12 * side * wave(t),
                          0.13 - 0.075 * side * wave(t, 1, 0.25)), (1, 0.4, 0.2), None)
        foot(pose, side, back=0.07, out=0.07)


def surprise(pose: Pose, t: float) -> None:
    shock = curve(t, (0.04, 0), (0.18, 1.1), (0.3, 1), (0.72, 0.9), (1, 0))
    air = max(1 - ((t - 0.27) / 0.18) ** 2, 0)
    pose.stretch("root", curve(t, (0, 0), (0.07, -0.12), (0.18, 0.17), (0.4, 0), (0.5, -0.1), (0.65, 0)))
    pose.move("root", z=0.14 * air)
    pose.turn("hips", x=-9 * shock)
    pose.turn("head", x=-5 + 4 * shock, z=4 * shock * wave(t, 4))
    pose.stretch("tuft", 0.6 * shock)
    express(pose, 5 * shock, 1 + 0.4 * shock, 1 - 0.45 * shock)
    scarf(pose, 8 + 75 * shock, 10 * shock, t, 3)
    for _, side in SIDES:
        hand(pose, side, blend(HANGING, (0.34, -0.13, 0.66), shock), (0.6, 0.3, -1))
        foot(pose, side, back=-0.07 * air, up=0.04 * air, point=-30 * air, out=0.012 + 0.05 * shock)


CLIPS = {
    "idle": Clip(3, idle),
    "run": Clip(RUN_SECONDS, run),
    "jump": Clip(0.3, jump, loop=False),
    "fall": Clip(0.5, fall),
    "land": Clip(0.25, land, loop=False),
    "swim": Clip(0.9, swim),
    "carry": Clip(1.6, carry),
    "carry_run": Clip(RUN_SECONDS, carry_run),
    "use": Clip(0.4, use, loop=False),
    "cheer": Clip(1, cheer, loop=False),
    "dig": Clip(0.6, dig),
    "surprise": Clip(0.8, surprise, loop=False),
}
