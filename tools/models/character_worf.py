"""Worf: all triangles, and very pleased about it."""

from collections.abc import Callable

import worf_likeness as likeness
from character_face import INK, arc
from character_folk_body import LINE, MAX_TRIANGLES, Build, add_arms, add_legs, add_trunk, skeleton
from character_folk_clips import WORF
from character_guards import BLACK, VIOLET
from character_rig import SIDES


def worf() -> None:
    build = Build((0.2, 0, 0.55), (0.28, 0, 1.28), (0.72, 0, 0.86), 1.45, 0.08, 3)
    figure = skeleton(build)
    # His violet is painted in, so he needs no tint; one given will still darken or shift it.
    add_trunk(figure, build, likeness.robe().made_of("tint"), likeness.trimmings())
    add_arms(figure, build, likeness.glove(), VIOLET[:2])
    add_legs(figure, build, likeness.boot(), BLACK[1])
    figure.add("hand_r", likeness.sceptre().at(*figure.bones["hand_r"].head))
    figure.add("chest", likeness.collar())
    figure.add("head", likeness.head())
    figure.bone("cape", "chest", (0, 0.15, 1.42))
    figure.add("cape", likeness.cape())
    face = likeness.FACE
    features = (("eyes", face.point(0, likeness.EYE_HEIGHT), likeness.eye(1) + likeness.eye(-1)),
                ("mouth", face.point(0, likeness.MOUTH_HEIGHT + 0.03), likeness.mouth()),
                ("brows", face.point(0, 1.97), likeness.brows()), ("hat", (0, 0, 2.15), likeness.crown()))
    for name, place, shape in features:
        figure.bone(name, "head", place)
        figure.add(name, shape)
    for _, side in SIDES:
        # The open eye hides this line of lashes, and a blink uncovers it.
        shut = face.stroke(arc(side * 0.152, likeness.EYE_HEIGHT, 0.075, -0.015), LINE, 0.4)
        figure.add("head", shut.paint(INK))
    figure.finish(WORF, MAX_TRIANGLES)


MODELS: dict[str, Callable[[], None]] = {"characters/worf": worf}
