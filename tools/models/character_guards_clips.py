"""How Worf's guards move."""

from character_rig import SIDES, Clip, Pose, curve, wave


def glare(pose: Pose, openness: float, frown: float) -> None:
    """`frown` is in degrees, and looks worried when negative."""
    # Depth shrinks with height, to keep the eyes on the slope of the face.
    pose.scale("lids", 1, openness, openness)
    for suffix, side in SIDES:
        pose.turn(f"brow_{suffix}", y=-side * frown)
        pose.move(f"brow_{suffix}", z=-0.0008 * frown)


def gape(pose: Pose, amount: float) -> None:
    pose.turn("head", x=-24 * amount)
    pose.turn("jaw", x=12 * amount)


def ears(pose: Pose, back: float, droop: float) -> None:
    for suffix, side in SIDES:
        pose.turn(f"ear_{suffix}", x=-back, y=side * droop)


def hound_idle(pose: Pose, t: float) -> None:
    pant = wave(t, 5)
    curious = curve(t, (0.2, 0), (0.3, 1), (0.5, 1), (0.6, -0.7), (0.8, -0.7), (0.9, 0))
    pose.stretch("torso", 0.018 * pant)
    gape(pose, 0.25 + 0.08 * pant)
    for bone in ("head", "jaw"):
        pose.turn(bone, y=9 * curious, z=14 * curious)
    pose.turn("tongue", x=14 + 8 * wave(t, 5, 0.2))
    pose.move("tongue", y=-0.06, z=0.035)
    pose.turn("tail", y=30 * wave(t, 6))
    ears(pose, 4 * wave(t, 5, 0.3), 0)
    pose.turn("ear_l", y=25 * max(curious, 0))
    glare(pose, 1, -8 * abs(curious))


def paws(pose: Pose, t: float, reach: float, stagger: float, cycles: int = 1) -> None:
    """Front and hind pairs alternate, and the right side lags by `stagger`."""
    for suffix, side in SIDES:
        for end, lag in (("front", 0.0), ("hind", 0.5)):
            lag += stagger * (side < 0)
            swing = wave(t, cycles, lag)
            lift = max(wave(t, cycles, lag - 0.25), 0)
            pose.move(f"{end}_{suffix}", y=-reach * swing, z=reach * (0.6 * lift + 0.3 * swing ** 2))
            pose.turn(f"{end}_{suffix}", x=-260 * reach * swing)


def hound_run(pose: Pose, t: float) -> None:
    pose.move("root", z=0.06 + 0.06 * wave(t))
    pose.turn("torso", x=8 - 9 * wave(t, 1, -0.2))
    pose.stretch("torso", 0.05 * wave(t))
    gape(pose, 0.5 + 0.6 * wave(t))
    ears(pose, 35 + 18 * wave(t, 1, 0.3), 5)
    pose.turn("tail", x=18 * wave(t, 1, 0.3))
    paws(pose, t, 0.15, 0.08)
    glare(pose, 1, 8)


def hound_strain(pose: Pose, t: float) -> None:
    tug = wave(t)
    pose.move("torso", y=-0.03 - 0.04 * tug, z=0.07)
    pose.turn("torso", x=-8 - 5 * tug, z=7 * wave(t, 1, 0.25))
    gape(pose, 0.4 + 0.55 * wave(t, 2))
    for bone in ("head", "jaw"):
        pose.turn(bone, x=13, y=6 * wave(t, 1, 0.1))
        pose.move(bone, y=-0.04 - 0.03 * tug)
    ears(pose, 30 + 12 * wave(t, 2, 0.2), 10)
    pose.turn("tail", y=25 * wave(t, 3))
    paws(pose, t, 0.09, 0.5, 2)
    for suffix, _ in SIDES:
        pose.move(f"front_{suffix}", y=-0.1, z=0.11)
        pose.turn(f"front_{suffix}", x=-35)
    glare(pose, 0.8, 14)


def hound_sleep(pose: Pose, t: float) -> None:
    breath = wave(t)
    pose.move("torso", z=-0.125)
    pose.stretch("torso", -0.06 + 0.03 * breath)
    gape(pose, 0.12 * breath)
    for bone in ("head", "jaw"):
        pose.turn(bone, x=14, y=8)
        pose.move(bone, y=-0.08, z=-0.07)
    ears(pose, -10, 62 + 5 * wave(t, 1, 0.15))
    pose.turn("tail", x=-30, z=25)
    glare(pose, 0.04, -22)
    for suffix, side in SIDES:
        pose.move(f"front_{suffix}", x=side * 0.07, y=-0.12)
        pose.move(f"hind_{suffix}", x=side * 0.07)
        pose.turn(f"hind_{suffix}", z=side * 50)


def puff(pose: Pose, amount: float) -> None:
    for suffix, _ in SIDES:
        pose.scale(f"cheek_{suffix}", 1 + amount * 0.7, 1 + amount * 1.3, 1 + amount * 0.7)


def turret_idle(pose: Pose, t: float) -> None:
    pose.stretch("torso", 0.02 * wave(t, 2))
    pose.turn("torso", y=2.5 * wave(t), z=5 * wave(t, 1, 0.25))
    pose.turn("flag", y=6 * wave(t, 2, 0.2), z=22 * wave(t, 3))
    puff(pose, 0.12 * wave(t, 2, 0.1))
    glare(pose, 1, 5 * wave(t))


def turret_fire(pose: Pose, t: float) -> None:
    """The shot leaves a quarter of the way through."""
    breath = curve(t, (0, 0), (0.19, 1), (0.31, -0.4), (0.7, 0))
    kick = curve(t, (0.19, 0), (0.37, 1), (0.72, -0.2), (1, 0))
    pose.stretch("torso", -0.12 * breath)
    pose.move("torso", y=0.09 * kick)
    pose.turn("torso", x=-13 * kick)
    pose.scale("nozzle", 1 + 0.5 * kick, 1 - 0.3 * breath, 1 + 0.5 * kick)
    pose.turn("flag", x=35 * kick)
    puff(pose, breath)
    glare(pose, 1 - 0.7 * max(breath, 0), 14 * breath)


def keel_over(pose: Pose, t: float, degrees: float, flatness: float) -> float:
    """Tips the frame about X, bounces and settles squashed. Returns how far it has fallen, 0 to 1."""
    fallen = min(t / 0.5, 1) ** 2
    pose.turn("frame", x=degrees * fallen, y=10 * wave(t, 2) * (1 - fallen))
    pose.move("root", z=curve(t, (0.58, 0), (0.73, 0.08), (0.88, 0)))
    pose.scale("root", z=curve(t, (0.46, 1), (0.57, flatness * 0.8), (0.73, 0.9), (0.9, flatness * 0.9),
                               (1, flatness)))
    glare(pose, curve(t, (0, 1), (0.15, 1.2), (0.5, 1.2), (0.65, 0.08)), curve(t, (0, 0), (0.2, -35)))
    return fallen


def turret_topple(pose: Pose, t: float) -> None:
    fallen = keel_over(pose, t, -104, 0.55)
    pose.scale("nozzle", y=1 - 0.35 * fallen)
    pose.turn("nozzle", x=curve(t, (0.55, 0), (1, 25)))
    pose.turn("flag", y=50 * fallen)
    puff(pose, -0.3 * fallen)
    pose.turn("leg_1", x=-15 * fallen)
    pose.turn("leg_2", x=55 * fallen, y=20 * fallen)
    pose.turn("leg_3", x=55 * fallen, y=-20 * fallen)


def bearer_idle(pose: Pose, t: float) -> None:
    look = curve(t, (0.1, 0), (0.2, 1), (0.4, 1), (0.55, -1), (0.75, -1), (0.85, 0))
    pose.turn("torso", y=2 * wave(t))
    pose.stretch("torso", 0.015 * wave(t, 2))
    pose.turn("head", z=24 * look)
    pose.turn("plume", y=12 * wave(t, 2, 0.2))
    pose.move("shield", z=-0.02 + 0.01 * wave(t, 2, 0.15))
    pose.turn("key", y=360 * t)
    glare(pose, 0.85, -6)


def bearer_alert(pose: Pose, t: float) -> None:
    pose.move("torso", z=0.02 + 0.02 * wave(t, 4))
    pose.turn("torso", x=4, y=3 * wave(t, 2))
    pose.move("head", z=0.05 + 0.015 * wave(t, 4, 0.2))
    pose.turn("plume", x=20, y=18 * wave(t, 2, 0.2))
    pose.stretch("plume", 0.3)
    pose.move("shield", y=-0.05, z=0.04)
    pose.turn("shield", x=-4, y=-5 * wave(t, 2, 0.1))
    pose.turn("key", y=360 * t)
    glare(pose, 1.1, 14)
    for suffix, side in SIDES:
        step = max(side * wave(t, 2), 0)
        pose.move(f"foot_{suffix}", x=side * 0.04, z=0.07 * step)
        pose.turn(f"foot_{suffix}", x=-18 * step)


def bearer_topple(pose: Pose, t: float) -> None:
    """Pushed from behind, he lands on his shield, and his key runs down."""
    fallen = keel_over(pose, t, 90, 0.55)
    pose.scale("shield", y=1 - 0.5 * fallen)
    pose.move("shield", y=0.06 * fallen)
    pose.turn("head", x=-25 * fallen)
    pose.scale("key", y=1 - 0.25 * fallen)
    pose.turn("key", y=540 * t * (2 - t))
    pose.turn("plume", x=curve(t, (0, 0), (0.45, -30), (0.7, 70), (1, 55)))
    for suffix, side in SIDES:
        pose.move(f"foot_{suffix}", x=side * 0.08 * fallen, y=-0.05 * fallen)
        pose.turn(f"foot_{suffix}", x=35 * fallen + 30 * side * wave(t, 3) * (1 - t))


CHAINED = {
    "idle": Clip(2.4, hound_idle),
    "run": Clip(0.4, hound_run),
    "strain": Clip(0.6, hound_strain),
    "sleep": Clip(3, hound_sleep),
}
TURRET = {
    "idle": Clip(2, turret_idle),
    "fire": Clip(0.4, turret_fire, loop=False),
    "topple": Clip(0.6, turret_topple, loop=False, tumbles=True),
}
SHIELD = {
    "idle": Clip(3, bearer_idle),
    "alert": Clip(0.8, bearer_alert),
    "topple": Clip(0.6, bearer_topple, loop=False, tumbles=True),
}
