"""How much each bone moves a point."""

from typing import Callable

from mathutils import Vector

from curves import ease
from shapes import Shape
from skeleton import BONES

Weights = dict[str, float]
Skin = Callable[[Vector], Weights]
Part = tuple[Shape, Skin]


def rigid(bone: str) -> Skin:
    return lambda _: {bone: 1}


def hand_over(weights: Weights, bone: str, share: float) -> Weights:
    return {name: weight * (1 - share) for name, weight in weights.items()} | {bone: share}


def bending(*bones: str, reach: float) -> Skin:
    """Passes from each bone to the next, within `reach` of their joint."""

    def weigh(point: Vector) -> Weights:
        weights = {bones[0]: 1.0}
        share = 1.0
        for name in bones[1:]:
            bone = BONES[name]
            share = min(share, ease(-reach, reach, (point - bone.start).dot(bone.span.normalized())))
            weights = hand_over(weights, name, share)
        return weights

    return weigh


def torso(point: Vector) -> Weights:
    """Bends with the back, while the skirt follows the thighs so that they do not poke through it."""
    skirt = 0.65 * ease(0.4, 0.27, point.y)
    left = ease(-0.08, 0.08, point.x)
    weights = hand_over(bending("hips", "spine", "chest", reach=0.06)(point), "thigh.L", skirt)
    return weights | {"thigh.L": skirt * left, "thigh.R": skirt * (1 - left)}
