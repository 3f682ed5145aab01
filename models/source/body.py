"""Everything below the chin."""

import math

from mathutils import Matrix, Vector

from atlas import Finish
from curves import ease
from shapes import Y, Z, ball, circle, loft, rounded_square
from skeleton import BONES, FIST_CENTRE, SCARF, TAIL
from skin import Part, Weights, bending, rigid, torso

HEEL, TOE = -0.05, 0.115  # where the flat of the sole ends, along Z


def tunic() -> list[Part]:
    cloth = loft(Finish.TUNIC, 14, axis=Y, rings=[
        (0, 0.34, 0, 0, 0),
        (0, 0.28, 0, 0.19, 0.158),
        (0, 0.35, 0, 0.171, 0.142),
        (0, 0.43, 0, 0.142, 0.12),
        (0, 0.52, 0.004, 0.143, 0.122),
        (0, 0.61, 0, 0.128, 0.104),
        (0, 0.7, 0, 0.07, 0.07),
    ]).mapped(lambda point: (math.atan2(abs(point.x), point.z) / math.pi, (point.y - 0.28) / 0.4))
    belt = loft(Finish.BELT, 14, axis=Y, rings=[
        (0, 0.405, 0, 0.14, 0.12), (0, 0.41, 0, 0.162, 0.139), (0, 0.455, 0, 0.153, 0.132), (0, 0.46, 0, 0.13, 0.11),
    ])
    buckle = loft(Finish.GOLD, 8, axis=Z, outline=rounded_square, rings=[
        (0, 0.432, 0.12, 0.04, 0.036), (0, 0.432, 0.147, 0.036, 0.032), (0, 0.432, 0.156, 0, 0),
    ])
    pouch = loft(Finish.POUCH, 8, axis=Y, outline=rounded_square, rings=[
        (0, -0.05, 0, 0, 0), (0, -0.043, 0, 0.04, 0.024), (0, 0.028, -0.006, 0.042, 0.027), (0, 0.042, -0.012, 0, 0),
    ]).placed(Matrix.Translation((0.122, 0.395, 0.116)) @ Matrix.Rotation(math.radians(42), 4, Y))
    return [(shape, torso) for shape in (cloth, belt, buckle, pouch)]


def scarf() -> list[Part]:
    def sag_in_front(point: Vector) -> Vector:
        return point - Y * 0.16 * point.z

    collar = loft(Finish.SCARF, 12, axis=Y, rings=[
        (0, 0.61, 0, 0.1, 0.09),
        (0, 0.622, 0.005, 0.152, 0.142),
        (0, 0.66, 0.005, 0.176, 0.165),
        (0, 0.7, 0.005, 0.16, 0.15),
        (0, 0.73, 0, 0.09, 0.09),
    ]).warped(sag_in_front)
    long_end = loft(Finish.SCARF_END, 6, across=Y, rings=[
        (-0.07, 0.66, -0.12, 0.025, 0.016),
        (-0.16, 0.645, -0.19, 0.04, 0.016),
        (-0.25, 0.605, -0.215, 0.052, 0.015),
        (-0.34, 0.59, -0.25, 0.056, 0.014),
        (-0.42, 0.605, -0.26, 0.04, 0.012),
        (-0.49, 0.645, -0.265, 0, 0),
    ])
    short_end = loft(Finish.SCARF_END, 6, across=Y, rings=[
        (-0.07, 0.655, -0.13, 0.025, 0.016),
        (-0.125, 0.595, -0.185, 0.04, 0.016),
        (-0.185, 0.52, -0.215, 0.048, 0.015),
        (-0.25, 0.475, -0.245, 0.036, 0.012),
        (-0.31, 0.465, -0.265, 0, 0),
    ])
    knot = ball(Finish.SCARF, (-0.085, 0.66, -0.145), (0.046, 0.042, 0.042), sides=6)
    flutter = bending("chest", *SCARF, reach=0.06)
    return [(collar, rigid("chest")), (knot, rigid("chest")), (long_end, flutter), (short_end, flutter)]


def tail() -> Part:
    def ruffled(angle: float) -> tuple[float, float]:
        across, front = circle(angle)
        reach = 1 + 0.04 * math.cos(6 * angle)
        return across * reach, front * reach

    brush = loft(Finish.TAIL, 12, outline=ruffled, rings=[
        (0, 0.385, -0.09, 0.035, 0.035),
        (0.02, 0.355, -0.19, 0.056, 0.056),
        (0.065, 0.35, -0.28, 0.098, 0.095),
        (0.125, 0.385, -0.355, 0.132, 0.128),
        (0.19, 0.455, -0.41, 0.152, 0.146),
        (0.24, 0.545, -0.435, 0.148, 0.142),
        (0.272, 0.635, -0.445, 0.12, 0.115),
        (0.3, 0.71, -0.455, 0.08, 0.076),
        (0.338, 0.77, -0.475, 0.04, 0.038),
        (0.395, 0.81, -0.505, 0, 0),
    ])
    return brush, bending("hips", *TAIL, reach=0.09)


def arm(side: str) -> list[Part]:
    """Modelled along the Y of its bones. An arm is symmetric about them, so both sides take the same shapes."""
    upper_arm, forearm, hand = (f"{name}.{side}" for name in ("upper_arm", "forearm", "hand"))
    sleeve = loft(Finish.SLEEVE, 8, axis=Y, rings=[
        (0, -0.035, 0, 0.02, 0.02), (0, 0.01, 0, 0.052, 0.054), (0, 0.1, 0, 0.059, 0.06), (0, 0.101, 0, 0.025, 0.025),
    ])
    fur = loft(Finish.ARM, 8, [(0, 0.08, 0, 0.04, 0.04), (0, 0.128, 0, 0.04, 0.04), (0, 0.2, 0, 0.036, 0.036)])
    gauntlet = loft(Finish.LEATHER, 8, axis=Y, rings=[
        (0, 0.066, 0, 0.025, 0.025), (0, 0.067, 0, 0.055, 0.055), (0, 0.135, 0, 0.034, 0.034),
    ])
    fist = ball(Finish.LEATHER, FIST_CENTRE, (0.053, 0.056, 0.056), bands=5)
    thumb = ball(Finish.LEATHER, (0, 0.022, 0.045), (0.024, 0.03, 0.024), sides=6, bands=3)
    elbow = bending(upper_arm, forearm, reach=0.04)
    return [
        (sleeve.placed(BONES[upper_arm].matrix), bending("chest", upper_arm, reach=0.035)),
        (fur.placed(BONES[upper_arm].matrix), elbow),
        (gauntlet.placed(BONES[forearm].matrix), rigid(forearm)),
        (fist.placed(BONES[hand].matrix), rigid(hand)),
        (thumb.placed(BONES[hand].matrix), rigid(hand)),
    ]


def leg(side: str) -> list[Part]:
    trousers = loft(Finish.TROUSERS, 8, axis=-Y, rings=[
        (0.075, 0.35, 0, 0.058, 0.06), (0.083, 0.265, 0, 0.063, 0.066), (0.085, 0.22, 0, 0.058, 0.06),
        (0.087, 0.165, 0, 0.045, 0.047),
    ])
    cuff = loft(Finish.CUFF, 10, axis=Y, rings=[
        (0.088, 0.135, 0, 0.045, 0.045), (0.088, 0.145, 0, 0.068, 0.07), (0.087, 0.182, 0, 0.071, 0.073),
        (0.087, 0.19, 0, 0.04, 0.04),
    ])
    sole_centre, sole_reach = (TOE + HEEL) / 2, (TOE - HEEL) / 2
    boot = loft(Finish.BOOT, 10, axis=Y, rings=[
        (0.09, 0, sole_centre, 0, 0),
        (0.09, 0, sole_centre, 0.06, sole_reach),
        (0.09, 0.028, 0.036, 0.069, 0.1),
        (0.09, 0.068, 0.032, 0.064, 0.092),
        (0.09, 0.098, 0.006, 0.053, 0.06),
        (0.088, 0.15, 0, 0.054, 0.055),
    ]).mapped(lambda point: (0.5, point.y / 0.15))
    thigh, shin, foot = (f"{name}.{side}" for name in ("thigh", "shin", "foot"))

    def ankle(point: Vector) -> Weights:
        above = ease(0.07, 0.14, point.y)
        return {shin: above, foot: 1 - above}

    parts = [(trousers, bending(thigh, shin, reach=0.05)), (cuff, rigid(shin)), (boot, ankle)]
    return [(shape if side == "L" else shape.mirrored(), skin) for shape, skin in parts]


def parts() -> list[Part]:
    return [*tunic(), *scarf(), tail(), *arm("L"), *arm("R"), *leg("L"), *leg("R")]
