"""Skeletons, skinning and clips for the characters.

Every bone rests square to the model, so a pose reads the same for all of them: a turn about X leans
forward, about Y leans to the character's left (+X), and about Z looks to its left. In the exported
file each bone likewise rests with +Y up and +Z to the front.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import bpy
from mathutils import Euler, Matrix, Quaternion, Vector

from sculpt import Shape, Vec, emit

FRAME_RATE = 40  # Makes every multiple of 0.05 s a whole number of frames.
MAX_BONES = 24
SIDES = (("l", 1), ("r", -1))  # A bone's suffix, and the sign of its X.

Weigh = Callable[[Vec], Mapping[str, float]]


def wave(t: float, cycles: int = 1, lag: float = 0) -> float:
    """A sine that loops as `t` goes from 0 to 1. `lag` is a share of one cycle."""
    return math.sin(math.tau * (t * cycles - lag))


def curve(t: float, *keys: tuple[float, float]) -> float:
    """Eases through (time, value) keys, and holds the first and last."""
    for (start, a), (end, b) in zip(keys, keys[1:]):
        if t < end:
            u = max(t - start, 0) / (end - start)
            return a + (b - a) * u * u * (3 - 2 * u)
    return keys[-1][1]


def blend(a: Vec, b: Vec, t: float) -> Vec:
    """Unlike `Vector.lerp`, takes plain triples. It overshoots when `t` does."""
    return Vector(a) + (Vector(b) - Vector(a)) * t


def along(*stops: tuple[str, Vec]) -> Weigh:
    """Weights that pass from bone to bone along a line of (bone, position) stops."""
    def weigh(point: Vec) -> Mapping[str, float]:
        spans = []
        for (first, a), (second, b) in zip(stops, stops[1:]):
            line = Vector(b) - Vector(a)
            t = min(max((point - Vector(a)).dot(line) / line.length_squared, 0), 1)
            spans.append(((point - blend(a, b, t)).length, first, second, t))
        _, first, second, t = min(spans)
        return {first: 1} if first == second else {first: 1 - t, second: t}
    return weigh


@dataclass(frozen=True)
class Bone:
    parent: str | None
    head: Vec


class Pose:
    """One frame. Calls add up, and are in the frame of the bone's parent."""

    def __init__(self, bones: Mapping[str, Bone]) -> None:
        self.bones = bones
        self.moves = {name: Vector() for name in bones}
        self.turns = {name: Quaternion() for name in bones}
        self.scales = {name: Vector((1, 1, 1)) for name in bones}

    def move(self, bone: str, x: float = 0, y: float = 0, z: float = 0) -> None:
        self.moves[bone] += Vector((x, y, z))

    def turn(self, bone: str, x: float = 0, y: float = 0, z: float = 0) -> None:
        self.turns[bone] = Euler([math.radians(a) for a in (x, y, z)]).to_quaternion() @ self.turns[bone]

    def scale(self, bone: str, x: float = 1, y: float = 1, z: float = 1) -> None:
        self.scales[bone] *= Vector((x, y, z))

    def stretch(self, bone: str, amount: float) -> None:
        """Taller by the share `amount`, or squashed if that is negative, at the same volume."""
        girth = 1 / math.sqrt(1 + amount)
        self.scale(bone, girth, girth, 1 + amount)

    def matrix(self, bone: str | None) -> Any:
        """Takes a resting point of the bone to where it is now."""
        if bone is None:
            return Matrix()
        rest = self.bones[bone]
        local = Matrix.LocRotScale(rest.head + self.moves[bone], self.turns[bone], self.scales[bone])
        return self.matrix(rest.parent) @ local @ Matrix.Translation(-rest.head)

    def aim(self, bone: str, child: str, target: Vec) -> None:
        """Puts the head of `child` at `target`, in model space, stretching the limb if need be."""
        rest = self.bones[child].head - self.bones[bone].head
        wanted = self.matrix(self.bones[bone].parent).inverted() @ Vector(target) \
            - self.bones[bone].head - self.moves[bone]
        self.turns[bone] = rest.rotation_difference(wanted)
        self.moves[child] = rest.normalized() * wanted.length - rest

    def level(self, bone: str, x: float = 0, y: float = 0, z: float = 0) -> None:
        """Turns the bone relative to the model, whatever its parents are doing."""
        self.turns[bone] = self.matrix(self.bones[bone].parent).to_quaternion().inverted()
        self.turns[bone] @= Euler([math.radians(a) for a in (x, y, z)]).to_quaternion()


@dataclass(frozen=True)
class Clip:
    seconds: float
    act: Callable[[Pose, float], None]  # Its second argument goes from 0 to 1.
    loop: bool = True
    tumbles: bool = False  # If so, whatever part is lowest takes the height of the bone `root`.


class Figure:
    """Collects bones and the shapes that they carry."""

    def __init__(self) -> None:
        self.bones: dict[str, Bone] = {}
        self.shape = Shape()
        self.weights: list[Mapping[str, float]] = []

    def bone(self, name: str, parent: str | None, head: Vec) -> None:
        self.bones[name] = Bone(parent, Vector(head))

    def add(self, carrier: str | Weigh, *shapes: Shape) -> None:
        for shape in shapes:
            self.shape += shape
            self.weights += [{carrier: 1} if isinstance(carrier, str) else carrier(p) for p in shape.points]

    def finish(self, clips: Mapping[str, Clip], max_triangles: int) -> None:
        """Fills the scene with the armature, the mesh `body` and an action for each clip."""
        triangles = sum(len(face.ids) - 2 for face in self.shape.faces)
        if triangles > max_triangles or len(self.bones) > MAX_BONES:
            raise ValueError(f"{triangles} triangles and {len(self.bones)} bones; "
                             f"the limits are {max_triangles} and {MAX_BONES}")
        bpy.context.scene.render.fps = FRAME_RATE
        armature = self._armature()
        body = emit("body", self.shape)
        groups = {name: body.vertex_groups.new(name=name) for name in self.bones}
        for index, weights in enumerate(self.weights):
            for name, weight in weights.items():
                groups[name].add([index], weight, "REPLACE")
        body.parent = armature
        body.modifiers.new("skin", "ARMATURE").object = armature
        tracks = armature.animation_data_create().nla_tracks
        for name, clip in clips.items():
            track = tracks.new()
            track.name = name
            track.strips.new(name, 0, self._action(name, clip))

    def _armature(self) -> Any:
        armature = bpy.data.objects.new("armature", bpy.data.armatures.new("armature"))
        bpy.context.scene.collection.objects.link(armature)
        bpy.context.view_layer.objects.active = armature
        bpy.ops.object.mode_set(mode="EDIT")
        for name, bone in self.bones.items():
            made = armature.data.edit_bones.new(name)
            made.head, made.tail = bone.head, bone.head + Vector((0, 0, 0.1))
            made.parent = armature.data.edit_bones[bone.parent] if bone.parent else None
        bpy.ops.object.mode_set(mode="OBJECT")
        return armature

    def _lowest(self, pose: Pose) -> float:
        matrices = {name: pose.matrix(name) for name in self.bones}
        return float(min(sum((matrices[name] @ point).z * weight for name, weight in weights.items())
                         for point, weights in zip(self.shape.points, self.weights)))

    def _action(self, name: str, clip: Clip) -> Any:
        frames = round(clip.seconds * FRAME_RATE)
        poses = [Pose(self.bones) for _ in range(frames + 1)]
        for frame, pose in enumerate(poses):
            clip.act(pose, (frame % frames if clip.loop else frame) / frames)
            if clip.tumbles:
                pose.move("root", z=pose.moves["root"].z - self._lowest(pose))
        action = bpy.data.actions.new(name)
        action.id_root = "OBJECT"
        for bone in self.bones:
            turns = [pose.turns[bone].normalized() for pose in poses]
            for before, after in zip(turns, turns[1:]):
                if before.dot(after) < 0:
                    after.negate()
            # An upright Blender bone has its Y up and its Z to the front.
            _key(action, bone, "location", [(m.x, m.z, -m.y) for m in (p.moves[bone] for p in poses)])
            _key(action, bone, "rotation_quaternion", [(q.w, q.x, q.z, -q.y) for q in turns])
            _key(action, bone, "scale", [p.scales[bone].xzy for p in poses])
        return action


def _key(action: Any, bone: str, channel: str, samples: Sequence[Sequence[float]]) -> None:
    for index, values in enumerate(zip(*samples)):
        fcurve = action.fcurves.new(f'pose.bones["{bone}"].{channel}', index=index, action_group=bone)
        for frame, value in enumerate(values):
            fcurve.keyframe_points.insert(frame, value, options={"FAST"}).interpolation = "LINEAR"
        fcurve.update()
