"""The bones, in the rest pose."""

from dataclasses import dataclass
from typing import Optional

from mathutils import Matrix, Vector

from shapes import Point, X, Z

SIDES = {"L": 1, "R": -1}  # the sign of x
TAIL = ("tail.1", "tail.2", "tail.3", "tail.4")
SCARF = ("scarf.1", "scarf.2", "scarf.3")


@dataclass(frozen=True)
class Bone:
    parent: Optional[str]
    start: Vector
    end: Vector

    @property
    def span(self) -> Vector:
        return self.end - self.start

    @property
    def matrix(self) -> Matrix:
        """From the bone's space to the model's: Y runs along the bone, and Z points ahead where it can."""
        y = self.span.normalized()
        x = y.cross(Z).normalized() if abs(y.z) < 0.7 else (X - X.project(y)).normalized()
        return Matrix.Translation(self.start) @ Matrix((x, y, x.cross(y))).transposed().to_4x4()


def chain(parent: Optional[str], names: tuple[str, ...], joints: list[Point], sign: int = 1) -> dict[str, Bone]:
    points = [Vector((sign * x, y, z)) for x, y, z in joints]
    return {name: Bone(*bone) for name, bone in zip(names, zip((parent, *names), points, points[1:]))}


def limbs(side: str) -> dict[str, Bone]:
    sign = SIDES[side]
    return {
        **chain("head", (f"ear.{side}", f"ear_tip.{side}"),
                [(0.15, 1.06, -0.01), (0.215, 1.21, -0.01), (0.29, 1.39, -0.01)], sign),
        **chain("chest", (f"upper_arm.{side}", f"forearm.{side}", f"hand.{side}"),
                [(0.115, 0.615, 0), (0.205, 0.525, 0), (0.285, 0.445, 0), (0.355, 0.375, 0)], sign),
        **chain("hips", (f"thigh.{side}", f"shin.{side}", f"foot.{side}"),
                [(0.08, 0.36, 0), (0.085, 0.22, 0), (0.09, 0.08, 0), (0.09, 0.03, 0.12)], sign),
    }


# Parents come before their children.
BONES = {
    **chain(None, ("hips", "spine", "chest", "head"),
            [(0, 0.37, 0), (0, 0.46, 0), (0, 0.55, 0), (0, 0.7, 0), (0, 1.1, 0)]),
    **limbs("L"),
    **limbs("R"),
    **chain("hips", TAIL,
            [(0, 0.38, -0.1), (0.04, 0.35, -0.24), (0.14, 0.41, -0.37), (0.25, 0.56, -0.44), (0.39, 0.8, -0.5)]),
    **chain("chest", SCARF, [(-0.07, 0.66, -0.12), (-0.17, 0.64, -0.19), (-0.27, 0.6, -0.23), (-0.46, 0.63, -0.27)]),
}

FIST_CENTRE: Point = (0, 0.045, 0)  # in the hand's space; the fist closes round a line along Z
