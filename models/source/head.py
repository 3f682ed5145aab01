"""The head. The eyes and the mouth are shapes of their own, laid on the skull."""

import math
from dataclasses import dataclass

from mathutils import Matrix, Vector
from mathutils.bvhtree import BVHTree

from atlas import Finish
from curves import ease
from shapes import Ring, Shape, Uv, X, Y, Z, ball, circle, join_rows, loft, tuft
from skeleton import BONES
from skin import Part, bending, rigid

CHIN, CROWN = 0.67, 1.14
CENTRE = Vector((0, 0.9, 0))


@dataclass(frozen=True)
class Expression:
    """Each member is a morph target. All expressions give the same triangles."""

    blink: float = 0
    smile: float = 0


def skull() -> Shape:
    """Rings from the back of the head to the snout, so that the muzzle grows out of the face without a seam."""

    def puff_cheeks(point: Vector) -> Vector:
        return Vector((point.x * (0.94 + 0.15 * ease(1.02, 0.78, point.y)), point.y, point.z))

    def wrap(point: Vector) -> Uv:
        return math.atan2(abs(point.x), point.z) / math.pi, (point.y - CHIN) / (CROWN - CHIN)

    return loft(Finish.FACE, 24, axis=Z, rings=[
        (0, 0.905, -0.238, 0, 0),
        (0, 0.905, -0.218, 0.11, 0.094),
        (0, 0.905, -0.165, 0.2, 0.168),
        (0, 0.905, -0.09, 0.257, 0.217),
        (0, 0.905, 0, 0.278, 0.235),
        (0, 0.903, 0.085, 0.267, 0.225),
        (0, 0.895, 0.155, 0.229, 0.195),
        (0, 0.873, 0.202, 0.172, 0.148),
        (0, 0.826, 0.228, 0.112, 0.088),
        (0, 0.812, 0.258, 0.079, 0.06),
        (0, 0.815, 0.29, 0.052, 0.04),
        (0, 0.825, 0.31, 0, 0),
    ]).warped(puff_cheeks).mapped(wrap)


def lay_on(surface: BVHTree, x: float, y: float, lift: float) -> Vector:
    """The point of the face that is seen at (x, y) from the front, raised by `lift`."""
    return surface.ray_cast(Vector((x, y, 1)), -Z)[0] + Z * lift


def closing(x: float, y: float, face: Expression) -> float:
    """Where a point of the eye or its lid goes: onto a hanging arc in a blink, and a little up in a smile."""
    arc = 0.888 + 7 * (x - 0.128) ** 2
    return y + (arc - y) * 0.995 * face.blink + 0.25 * max(0.92 - y, 0) * face.smile


def eye(surface: BVHTree, face: Expression) -> Shape:
    sides = 16
    rim = [circle(-math.tau * side / sides) for side in range(sides)]
    dome = [(x * reach, y * reach, lift) for reach, lift in ((1, 0.003), (0.6, 0.01)) for x, y in rim] + [(0, 0, 0.013)]
    seen = [(0.125 + 0.059 * x, 0.918 + 0.068 * y + 0.003 * x, lift) for x, y, lift in dome]
    points = [lay_on(surface, x, closing(x, y, face), lift + (0.004 - lift) * face.blink) for x, y, lift in seen]
    rows = [list(range(sides)), list(range(sides, 2 * sides)), [2 * sides] * sides]
    return Shape(Finish.EYE, points, [(0.5 + x / 2, 0.5 + y / 2) for x, y, _ in dome], join_rows(rows))


def stroke(surface: BVHTree, path: list[tuple[float, float, float]], lift: float = 0.002) -> Shape:
    """A line of ink on the face, through (x, y, half thickness)."""
    rings: list[Ring] = []
    for x, y, radius in path:
        rings.append((x, y, lay_on(surface, x, y, lift).z, radius, radius))
    return loft(Finish.INK, 3, rings, across=Z)


def open_mouth(surface: BVHTree, lip: list[tuple[float, float, float]], face: Expression) -> Shape:
    """Half of it. At rest it hides behind the line of the lip."""
    edge = [(0, lip[1][1]), *((x, y) for x, y, _ in lip[2:5])]
    drop = 0.0005 + 0.036 * face.smile
    points = [lay_on(surface, x, y - drop * down * (1 - (x / edge[-1][0]) ** 2 * 0.97), 0.002 + 0.004 * face.smile * down)
              for down in (0, 0.5, 1) for x, y in edge]
    count = len(edge)
    corners = [row * count + column for row in range(2) for column in range(count - 1)]
    triangles = [half for at in corners for half in ((at, at + count, at + count + 1), (at, at + count + 1, at + 1))]
    return Shape(Finish.SCARF, points, [(0.5, down) for down in (0, 0.3, 1) for _ in edge], triangles)


def ear() -> Shape:
    def cupped(angle: float) -> tuple[float, float]:
        across, front = circle(angle)
        return across, front - 1.25 * max(front, 0) ** 3

    upright = loft(Finish.EAR, 10, outline=cupped, axis=Y, rings=[
        (0, -0.07, 0, 0.095, 0.11),
        (0, 0.04, 0.005, 0.115, 0.11),
        (0, 0.125, 0.008, 0.11, 0.094),
        (0, 0.2, 0.01, 0.087, 0.07),
        (0, 0.27, 0.012, 0.05, 0.04),
        (0, 0.33, 0.014, 0, 0),
    ])
    return upright.placed(BONES["ear.L"].matrix @ Matrix.Rotation(math.radians(14), 4, Y))


def soft_light(point: Vector, normal: Vector) -> Vector:
    """Shades the fur as one round mass, and turns the jaw up to the light, where it would otherwise go grey."""
    outwards = (point - CENTRE).normalized()
    jaw = ease(0.98, 0.74, point.y)
    return (normal.lerp(outwards, 0.55) + Y * (0.15 + 0.85 * jaw) + Z * 0.4 * jaw * ease(-0.1, 0, point.z)).normalized()


def parts(face: Expression = Expression()) -> list[Part]:
    bare = skull()
    surface = BVHTree.FromPolygons(bare.points, bare.triangles)
    upper_lid = [(0.078, 0.961, 0), (0.102, 0.98, 0.005), (0.132, 0.984, 0.007), (0.162, 0.971, 0.008),
                 (0.18, 0.951, 0.007), (0.196, 0.944, 0)]
    lip = [(0, 0.816, 0.003), (0.003, 0.799, 0.0035), (0.02, 0.789, 0.004), (0.042, 0.79, 0.004),
           (0.062, 0.801, 0.004), (0.074, 0.819, 0)]
    lip = [(x * (1 + 0.15 * face.smile), y + 0.2 * x * face.smile, radius) for x, y, radius in lip]
    paired = [
        eye(surface, face),
        stroke(surface, [(x, closing(x, y, face), radius) for x, y, radius in upper_lid], 0.002 + 0.005 * face.blink),
        stroke(surface, lip),
        open_mouth(surface, lip, face),
        tuft(Finish.CREAM, (0.21, 0.85, 0.05), (0.31, 0.8, 0.04), (0.385, 0.85, 0.01), 0.08, 0.054, Z),
        tuft(Finish.CREAM, (0.17, 0.8, 0.05), (0.26, 0.745, 0.05), (0.35, 0.755, 0.02), 0.08, 0.052, Z),
    ]
    single = [
        bare,
        ball(Finish.NOSE, (0, 0.832, 0.304), (0.028, 0.02, 0.02)),
        tuft(Finish.FORELOCK, (0.01, 1.09, 0.08), (0.03, 1.185, 0.11), (-0.035, 1.225, 0.125), 0.034, 0.042, Z),
        tuft(Finish.FORELOCK, (-0.01, 1.09, 0.1), (-0.025, 1.155, 0.13), (-0.088, 1.168, 0.14), 0.028, 0.032, Z),
    ]
    whole = single + paired + [shape.mirrored() for shape in paired]
    return [
        *((shape.shaded(soft_light), rigid("head")) for shape in whole),
        (ear(), bending("head", "ear.L", "ear_tip.L", reach=0.07)),
        (ear().mirrored(), bending("head", "ear.R", "ear_tip.R", reach=0.07)),
    ]
