"""Triangle meshes lofted through rings. Everything is in metres: X is the hero's left, Y is up, Z is ahead."""

import math
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Callable, Optional, Sequence

from mathutils import Matrix, Vector

from atlas import Finish

X, Y, Z = Vector((1, 0, 0)), Vector((0, 1, 0)), Vector((0, 0, 1))

Point = tuple[float, float, float]
Ring = tuple[float, float, float, float, float]  # centre x, y, z, half width, half depth
Outline = Callable[[float], tuple[float, float]]  # angle from the front -> (across, to the front)
Uv = tuple[float, float]
Shading = Callable[[Vector, Vector], Vector]  # a point and its true normal -> the normal to light it by


@dataclass(frozen=True)
class Shape:
    finish: Finish
    points: list[Vector]
    uvs: list[Uv]
    triangles: list[tuple[int, int, int]]
    faceted: bool = False
    shading: Optional[Shading] = None

    def warped(self, warp: Callable[[Vector], Vector]) -> "Shape":
        return replace(self, points=[warp(point) for point in self.points])

    def placed(self, matrix: Matrix) -> "Shape":
        return self.warped(lambda point: matrix @ point)

    def mapped(self, uv_of: Callable[[Vector], Uv]) -> "Shape":
        return replace(self, uvs=[uv_of(point) for point in self.points])

    def shaded(self, shading: Shading) -> "Shape":
        return replace(self, shading=shading)

    def mirrored(self) -> "Shape":
        return replace(self.placed(Matrix.Scale(-1, 4, X)), triangles=[(a, c, b) for a, b, c in self.triangles])


def circle(angle: float) -> tuple[float, float]:
    return math.sin(angle), math.cos(angle)


def rounded_square(angle: float) -> tuple[float, float]:
    across, front = circle(angle)
    reach = (across ** 4 + front ** 4) ** -0.25
    return across * reach, front * reach


def join_rows(rows: Sequence[Sequence[int]]) -> list[tuple[int, int, int]]:
    """Triangles between closed rows of indices. A row may repeat one index, to end in a point."""
    triangles = []
    for low, high in zip(rows, rows[1:]):
        for side in range(len(low)):
            following = (side + 1) % len(low)
            a, b, c, d = low[side], low[following], high[following], high[side]
            # Each half takes its own diagonal, so that a symmetric shape is shaded symmetrically.
            triangles += [(a, b, c), (a, c, d)] if side < len(low) / 2 else [(a, b, d), (b, c, d)]
    return [triangle for triangle in triangles if len(set(triangle)) == 3]


def loft(finish: Finish, sides: int, rings: Sequence[Ring], across: Vector = X, axis: Optional[Vector] = None,
         outline: Outline = circle) -> Shape:
    """A tube through the rings, which face along `axis`, or else along their path.

    A ring of no width closes the tube. An end that is left open must be buried in another shape.
    """
    centres = [Vector(ring[:3]) for ring in rings]
    distances = [0, *accumulate((end - start).length for start, end in zip(centres, centres[1:]))]
    points: list[Vector] = []
    uvs: list[Uv] = []
    rows = []
    for index, (_, _, _, width, depth) in enumerate(rings):
        along = (axis or centres[min(index + 1, len(rings) - 1)] - centres[max(index - 1, 0)]).normalized()
        front = across.cross(along).normalized()
        count = sides if width else 1
        rows.append([len(points) + side % count for side in range(sides)])
        for side in range(count):
            sideways, forwards = outline(math.tau * side / sides)
            points.append(centres[index] + along.cross(front) * sideways * width + front * forwards * depth)
            uvs.append((1 - abs(1 - 2 * side / sides) if width else 0.5, distances[index] / distances[-1]))
    return Shape(finish, points, uvs, join_rows(rows))


def ball(finish: Finish, centre: Point, radii: Point, sides: int = 8, bands: int = 4) -> Shape:
    x, y, z = centre
    latitudes = [circle(math.pi * band / bands) for band in range(bands + 1)]
    rings = [(x, y - radii[1] * drop, z, radii[0] * round(girth, 6), radii[2] * girth) for girth, drop in latitudes]
    return loft(finish, sides, rings)


def tuft(finish: Finish, root: Point, pull: Point, tip: Point, width: float, depth: float, across: Vector) -> Shape:
    """A pointed lock of fur that curves towards `pull` on its way."""
    rings: list[Ring] = []
    for share, girth in ((0, 1), (0.45, 0.85), (0.75, 0.46), (1, 0)):
        x, y, z = Vector(root).lerp(pull, share).lerp(Vector(pull).lerp(tip, share), share)
        rings.append((x, y, z, width * girth, depth * girth))
    return loft(finish, 6, rings, across)
