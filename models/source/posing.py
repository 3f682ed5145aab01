"""Turns a stance, which is the few things an animator thinks in, into the place of every bone."""

import math
from dataclasses import dataclass
from typing import Callable

from mathutils import Euler, Matrix, Quaternion, Vector

from body import HEEL, TOE
from shapes import X, Y, Z
from skeleton import BONES, SCARF, SIDES, TAIL

LAG = 1.5  # frames by which each bone of the ears, the tail and the scarf trails the one before


@dataclass(frozen=True)
class Stance:
    """Places are in metres. Turns are degrees about X (nod forwards), Y (turn left) and Z (lean right)."""

    shift: Vector  # place of the hips, from rest
    hips: Vector  # turn
    chest: Vector  # turn, from the hips
    head: Vector  # turn, from straight ahead whatever the body does
    left_step: Vector  # place of the foot, from rest
    right_step: Vector
    left_foot: Vector  # turn, rolling over the heel or the toe
    right_foot: Vector
    left_wrist: Vector  # place, from the shoulder, turning with the chest
    right_wrist: Vector
    blade: Vector  # turn of the sword, from pointing where the chest faces with its edge down
    left_ear: Vector  # turn of each bone
    right_ear: Vector
    tail: Vector
    scarf: Vector


Motion = Callable[[float], Stance]  # by frame; it is also asked for frames before the first


def turn(degrees: Vector) -> Quaternion:
    return Euler([math.radians(angle) for angle in degrees], "ZXY").to_quaternion()


def frame_of(along: Vector, ahead: Vector) -> Quaternion:
    """The turn that takes Y to `along`, and Z as near to `ahead` as it can go."""
    y = along.normalized()
    x = y.cross(ahead).normalized()
    return Matrix((x, y, x.cross(y))).transposed().to_quaternion()


class Pose:
    """Each bone's turn away from its rest, in the model's axes. Parents must be posed before their children."""

    def __init__(self, shift: Vector) -> None:
        self.shift = shift
        self.turns: dict[str, Quaternion] = {}

    def joint(self, name: str) -> Vector:
        bone = BONES[name]
        if bone.parent is None:
            return bone.start + self.shift
        return self.joint(bone.parent) + self.turns[bone.parent] @ (bone.start - BONES[bone.parent].start)

    def matrix(self, name: str) -> Matrix:
        """From the bone's space to the model's."""
        return Matrix.LocRotScale(self.joint(name), self.turns[name] @ BONES[name].matrix.to_quaternion(), None)

    def bend(self, name: str, degrees: Vector) -> None:
        parent = BONES[name].parent
        self.turns[name] = self.turns[parent] @ turn(degrees) if parent else turn(degrees)

    def aim(self, name: str, along: Vector, ahead: Vector) -> None:
        self.turns[name] = frame_of(along, ahead) @ BONES[name].matrix.to_quaternion().inverted()

    def reach(self, upper: str, lower: str, target: Vector, hinge: Vector, bow: int) -> None:
        """Ends a limb as near the target as it can, bowed ahead like a knee (1) or back like an elbow (-1)."""
        span = target - self.joint(upper)
        first, second = BONES[upper].span.length, BONES[lower].span.length
        distance = min(span.length, first + second)
        along = (distance ** 2 + first ** 2 - second ** 2) / (2 * distance)
        aside = math.sqrt(max(first ** 2 - along ** 2, 0))
        to_middle = span.normalized() * along + span.cross(hinge).normalized() * aside * bow
        for name, direction in ((upper, to_middle), (lower, span.normalized() * distance - to_middle)):
            self.aim(name, direction, direction.cross(hinge))


def plant_leg(pose: Pose, side: str, step: Vector, foot: Vector) -> None:
    ankle = BONES[f"foot.{side}"].start
    pivot = Vector((0, -ankle.y, TOE if foot.x > 0 else HEEL))
    heading = turn(Y * foot.y)
    target = ankle + step + heading @ pivot - turn(foot) @ pivot
    pose.reach(f"thigh.{side}", f"shin.{side}", target, hinge=heading @ X, bow=1)
    pose.turns[f"foot.{side}"] = turn(foot)


def place_arm(pose: Pose, side: str, wrist: Vector) -> None:
    chest = pose.turns["chest"]
    elbow_towards = Vector((0.35 * SIDES[side], -0.6, -1))
    target = pose.joint(f"upper_arm.{side}") + chest @ wrist
    pose.reach(f"upper_arm.{side}", f"forearm.{side}", target, hinge=chest @ wrist.cross(elbow_towards), bow=-1)
    pose.bend(f"hand.{side}", Vector())


def pose_at(motion: Motion, frame: float) -> Pose:
    stance = motion(frame)
    pose = Pose(stance.shift)
    pose.bend("hips", stance.hips)
    pose.bend("spine", stance.chest / 2)
    pose.bend("chest", stance.chest / 2)
    pose.turns["head"] = turn(stance.head)
    plant_leg(pose, "L", stance.left_step, stance.left_foot)
    plant_leg(pose, "R", stance.right_step, stance.right_foot)
    place_arm(pose, "L", stance.left_wrist)
    place_arm(pose, "R", stance.right_wrist)
    sword = pose.turns["chest"] @ turn(stance.blade)
    pose.aim("hand.R", sword @ -Y, sword @ Z)

    for link, name in enumerate(("ear", "ear_tip")):
        pose.bend(f"{name}.L", motion(frame - link * LAG).left_ear)
        pose.bend(f"{name}.R", motion(frame - link * LAG).right_ear)
    for link, name in enumerate(TAIL):
        pose.bend(name, motion(frame - link * LAG).tail)
    for link, name in enumerate(SCARF):
        pose.bend(name, motion(frame - link * LAG).scarf)
    return pose
