"""How the townsfolk and Worf move. Distances are shares of a limb, so that one clip fits every build."""

import math

from mathutils import Vector

from character_folk_body import HIDDEN, SHRUNK
from character_rig import SIDES, Clip, Pose, blend, curve, wave
from character_xylos_clips import foot, hand
from sculpt import Vec

RAISED = (0.98, -0.35, 0.68)


def _leg(pose: Pose) -> float:
    return float(pose.bones["hips"].head.z)


def _arm(pose: Pose) -> Vec:
    return pose.bones["mitten_l"].head - pose.bones["arm_l"].head


def _hanging(pose: Pose) -> Vec:
    return _arm(pose).normalized() * 0.97


def _reach(pose: Pose, side: int, way: Vec, bend: Vec = (0.6, 0.7, -0.4)) -> None:
    """Puts a hand `way` from its shoulder, in arm's lengths, given as for the left one."""
    hand(pose, side, pose.bones["arm_l"].head + Vector(way) * _arm(pose).length, bend)


def _express(pose: Pose, brows: float, mouth: float, width: float = 1) -> None:
    pose.move("brows", z=0.012 * brows)
    pose.scale("mouth", width, mouth, mouth)


def _stand(pose: Pose) -> None:
    for _, side in SIDES:
        foot(pose, side, out=0.01)


def idle(pose: Pose, t: float) -> None:
    glance = curve(t, (0.1, 0), (0.2, -1), (0.4, -1), (0.55, 0.8), (0.75, 0.8), (0.88, 0))
    pose.move("hips", x=0.03 * _leg(pose) * wave(t), z=0.02 * _leg(pose) * (wave(t, 2) - 1))
    pose.turn("chest", x=-1.5 * wave(t, 2), y=-2 * wave(t), z=5 * glance)
    pose.turn("head", x=-3 + 2 * wave(t, 2, 0.15), y=-4 * glance, z=20 * glance)
    _express(pose, abs(glance) * 0.6, 0.7)
    for _, side in SIDES:
        _reach(pose, side, _hanging(pose) + Vector((0.03, -0.06, 0.03)) * (1 + wave(t, 2, 0.12)))
    _stand(pose)


def _waddle(pose: Pose, t: float, lift: float) -> None:
    leg = _leg(pose)
    pose.move("hips", x=0.04 * leg * wave(t), z=0.04 * leg * (wave(t, 2, 0.25) - 0.6))
    pose.turn("hips", y=3 * wave(t), z=-6 * wave(t, 1, -0.25))
    for _, side in SIDES:
        u = (t + (0 if side > 0 else 0.5)) % 1
        # The planted foot goes back at an even pace, or it would skate.
        back = 4 * u - 1 if u < 0.5 else math.cos(math.tau * (u - 0.5))
        swing = max(-wave(u), 0)
        foot(pose, side, back=0.42 * leg * back, up=lift * leg * swing, point=25 * swing * back)


def walk(pose: Pose, t: float) -> None:
    _waddle(pose, t, 0.22)
    swing = wave(t, 1, -0.25)
    pose.turn("chest", x=3, z=12 * swing)
    pose.turn("head", x=-4 + 2 * wave(t, 2), y=-4 * wave(t, 1, 0.1), z=-6 * swing)
    pose.turn("hat", x=3 * wave(t, 2, 0.2))
    _express(pose, 0, 0.8)
    for _, side in SIDES:
        _reach(pose, side, _hanging(pose) + Vector((0, 0.42 * side * swing, 0.1 * swing ** 2)))


def talk(pose: Pose, t: float) -> None:
    stress = curve(t, (0, 0), (0.15, 1), (0.45, 1), (0.6, 0))
    shrug = curve(t, (0.5, 0), (0.65, 1), (0.85, 1), (1, 0))
    pose.move("hips", z=0.02 * _leg(pose) * (wave(t, 4) - 1))
    pose.turn("chest", x=4 * stress - 3 * shrug, z=-9 * stress)
    pose.turn("head", x=-3 + 4 * wave(t, 4, 0.1), y=7 * shrug - 4 * stress, z=7 * stress)
    _express(pose, shrug + 0.4 * stress, 0.7 + 0.35 * wave(t, 9) + 0.15 * wave(t, 4), 0.9 + 0.12 * wave(t, 7))
    open_hand = (0.8, -0.5, -0.05)
    pointing = blend(_hanging(pose), (0.62, -0.72, 0.05 + 0.14 * wave(t, 4)), stress)
    _reach(pose, 1, blend(pointing, open_hand, shrug), (0.4, 0.3, -0.8))
    _reach(pose, -1, blend(_hanging(pose), open_hand, shrug), (0.4, 0.3, -0.8))
    _stand(pose)


def cheer(pose: Pose, t: float) -> None:
    air = max(1 - ((t - 0.55) / 0.32) ** 2, 0)
    crouch = curve(t, (0, 0.9), (0.08, 1), (0.3, -0.6), (0.55, 0), (0.85, -0.3), (1, 0.9))
    pose.stretch("root", -0.1 * crouch)
    pose.move("root", z=0.55 * _leg(pose) * air)
    pose.move("hips", z=-0.08 * _leg(pose) * crouch)
    pose.turn("chest", x=7 * crouch - 3, y=3 * wave(t))
    pose.turn("head", x=-9, y=5 * wave(t, 1, 0.2))
    pose.move("hat", z=0.05 * max(wave(t, 1, 0.5), 0))
    _express(pose, 1, 1.25, 1.2)
    for _, side in SIDES:
        _reach(pose, side, blend((0.75, -0.5, 0.2), RAISED, air), (0.8, 0, -0.8))
        foot(pose, side, back=0.07 * air, up=0.04 * air, point=40 * air, out=0.01 + 0.05 * air)


def greet(pose: Pose, t: float) -> None:
    """Waves the left hand, since the right may be holding something."""
    swing = wave(t, 3)
    pose.move("hips", x=-0.05 * _leg(pose), z=0.02 * _leg(pose) * (wave(t, 3, 0.2) - 1))
    pose.turn("chest", y=-8 + 2 * swing)
    pose.turn("head", x=-5, y=-6 + 3 * wave(t, 3, 0.15))
    _express(pose, 1, 1.15, 1.15)
    _reach(pose, 1, (1.02 + 0.2 * swing, -0.4, 0.78 - 0.22 * swing), (0.8, 0, -0.8))
    _reach(pose, -1, _hanging(pose))
    _stand(pose)


def _seat(pose: Pose, t: float, wiggle: float) -> None:
    """On whatever is at the origin, with legs out."""
    leg = _leg(pose)
    for _, side in SIDES:
        foot(pose, side, back=-1.1 * leg, up=0.025, point=-65 + wiggle * side * wave(t, 2), out=0.2 * leg)


def sit(pose: Pose, t: float) -> None:
    glance = curve(t, (0.15, 0), (0.3, 1), (0.5, 1), (0.65, -0.6), (0.85, -0.6), (1, 0))
    pose.move("hips", z=-0.68 * _leg(pose))
    pose.turn("chest", x=-2 + 1.5 * wave(t, 2), y=2 * wave(t))
    pose.turn("head", x=-6, y=4 * wave(t, 1, 0.1), z=14 * glance)
    _express(pose, 0.5, 0.8)
    for _, side in SIDES:
        _reach(pose, side, (0.35, -0.7, -0.6), (1, 0.2, 0))
    _seat(pose, t, 14)


def sick(pose: Pose, t: float) -> None:
    """Sits green in the face, with a thermometer in the mouth, and nods off."""
    nod = curve(t, (0, 0), (0.7, 1), (0.8, -0.3), (1, 0))
    pose.move("hips", z=-0.76 * _leg(pose))
    pose.turn("hips", x=-5, y=2 * wave(t))
    pose.turn("chest", x=11 + 3 * nod + 1.5 * wave(t, 2))
    pose.turn("head", x=1 + 7 * nod, y=10 + 4 * wave(t, 1, 0.1))
    pose.turn("hat", y=6)
    pose.move("gloom", y=-HIDDEN)
    pose.move("mouth", y=HIDDEN)
    pose.scale("complexion", SHRUNK, SHRUNK, SHRUNK)
    pose.scale("pallor", 1 / SHRUNK, 1 / SHRUNK, 1 / SHRUNK)
    _reach(pose, 1, (0.55, -0.35, -0.8))
    _reach(pose, -1, (0.1, -0.8, -0.5 + 0.05 * wave(t, 2)), (1, 0, 0))
    _seat(pose, t, 4)


def _swagger(pose: Pose, t: float) -> None:
    """Chest out and nose in the air."""
    pose.turn("chest", x=-5)
    pose.turn("head", x=-3)
    pose.turn("cape", x=6 + 3 * wave(t, 2, 0.2))


def _pose_with_sceptre(pose: Pose, bob: float) -> None:
    _reach(pose, 1, (0.46, -0.45, -0.6), (1, 0.2, 0.5))
    _reach(pose, -1, (0.62, -0.5, -0.35 + bob))


def worf_idle(pose: Pose, t: float) -> None:
    _swagger(pose, t)
    idle(pose, t)
    _pose_with_sceptre(pose, 0.03 * wave(t, 2))
    foot(pose, 1, point=-16 * max(wave(t, 6), 0), out=0.01)


def worf_walk(pose: Pose, t: float) -> None:
    _swagger(pose, t)
    _waddle(pose, t, 0.45)
    pose.turn("chest", x=-3, z=10 * wave(t, 1, -0.25))
    pose.turn("head", y=-5 * wave(t, 1, 0.1))
    pose.turn("hat", y=8 * wave(t, 1, 0.3))
    pose.turn("cape", x=10)
    _pose_with_sceptre(pose, 0.18 * wave(t, 2))


def worf_talk(pose: Pose, t: float) -> None:
    _swagger(pose, t)
    talk(pose, t)
    _reach(pose, -1, (0.62, -0.5, -0.3 + 0.08 * wave(t, 4)))


def worf_cheer(pose: Pose, t: float) -> None:
    pose.turn("cape", x=18 + 14 * wave(t, 1, 0.55))
    cheer(pose, t)


def laugh(pose: Pose, t: float) -> None:
    shake, lean = wave(t, 6), 0.75 + 0.25 * wave(t)
    _swagger(pose, t)
    pose.stretch("root", 0.025 * shake)
    pose.move("hips", y=-0.06 * lean, z=-0.02)
    pose.turn("chest", x=-12 * lean + 2 * shake, z=5 * wave(t))
    pose.turn("head", x=-18 * lean + 4 * wave(t, 6, 0.15))
    pose.move("hat", z=0.05 + 0.05 * wave(t, 6, 0.3))
    pose.turn("cape", x=14 * lean)
    _express(pose, 2, 1.35 + 0.25 * shake, 1.2)
    _reach(pose, 1, (0.0, -0.75, -0.5 + 0.04 * shake), (1, 0, 0))
    _reach(pose, -1, (0.8, -0.3, 0.4 + 0.07 * shake), (0.6, 0, -0.8))
    _stand(pose)


def shock(pose: Pose, t: float) -> None:
    """Starts back with his arms up and his crown in the air, and stays so."""
    start = curve(t, (0, 0), (0.14, 1.2), (0.3, 1))
    hop = curve(t, (0, 0), (0.16, 1), (0.36, 0))
    tremble = wave(t, 9) * (1 - t)
    pose.move("root", z=0.3 * hop)
    pose.stretch("root", 0.12 * hop)
    pose.move("hips", y=0.1 * start, z=-0.04 * start)
    pose.turn("chest", x=-13 * start, y=2 * tremble)
    pose.turn("head", x=6 * start, z=5 * tremble)
    pose.move("hat", z=curve(t, (0, 0), (0.3, 0.55), (0.6, 0.04)))
    pose.turn("hat", y=18 * start)
    pose.turn("cape", x=16 * start + 25 * hop)
    pose.scale("eyes", 1 + 0.12 * start, 1, 1 + 0.35 * start)
    _express(pose, 4 * start, 1 + 0.6 * start, 1 - 0.15 * start)
    for _, side in SIDES:
        _reach(pose, side, blend(_hanging(pose), (0.85, -0.45, 0.45 + 0.05 * tremble), start), (0.6, 0, -0.8))
        foot(pose, side, out=0.1 * start, point=25 * hop)


def slump(pose: Pose, t: float) -> None:
    """Sits beaten, with his crown askew, and sighs."""
    sigh = curve(t, (0, 0), (0.3, 1), (0.45, 1), (0.7, 0))
    pose.move("hips", z=-0.78 * _leg(pose))
    pose.turn("chest", x=15 - 6 * sigh)
    pose.turn("head", x=8 - 7 * sigh, y=9, z=5 * wave(t))
    pose.move("hat", x=0.2, z=-0.02)
    pose.turn("hat", y=28)
    pose.turn("cape", x=6)
    pose.scale("eyes", z=0.65)
    pose.turn("mouth", y=180)
    pose.move("mouth", z=-0.08)
    _express(pose, -1, 0.5, 0.7)
    for _, side in SIDES:
        _reach(pose, side, (0.6, -0.25, -0.8))
        foot(pose, side, back=-1.25 * _leg(pose), up=0.06, point=-62, out=0.18)


FOLK = {"idle": Clip(4, idle), "walk": Clip(0.7, walk), "talk": Clip(2.4, talk), "cheer": Clip(0.7, cheer),
        "wave": Clip(1.5, greet), "sit": Clip(4, sit)}
WARFIAN = {**FOLK, "sick": Clip(4, sick)}
WORF = {"idle": Clip(4, worf_idle), "walk": Clip(1, worf_walk), "talk": Clip(2.4, worf_talk),
        "cheer": Clip(0.9, worf_cheer), "laugh": Clip(1.5, laugh), "shock": Clip(1.2, shock, loop=False),
        "slump": Clip(4, slump)}
