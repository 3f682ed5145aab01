"""The sword, in the space of the bone hand.R: the grip runs through the fist, and the blade points along Z."""

from dataclasses import replace

from mathutils import Matrix

from atlas import Finish
from shapes import Shape, Z, ball, loft
from skeleton import FIST_CENTRE


def shapes() -> list[Shape]:
    blade = loft(Finish.BLADE, 4, [
        (0, 0, 0.08, 0.014, 0.038), (0, 0, 0.17, 0.014, 0.037), (0, 0, 0.42, 0.016, 0.052), (0, 0, 0.54, 0, 0),
    ])
    guard = loft(Finish.GOLD, 6, [
        (0, -0.112, 0.118, 0, 0),
        (0, -0.085, 0.09, 0.018, 0.02),
        (0, -0.045, 0.08, 0.019, 0.014),
        (0, 0, 0.082, 0.027, 0.026),
        (0, 0.045, 0.08, 0.019, 0.014),
        (0, 0.085, 0.09, 0.018, 0.02),
        (0, 0.112, 0.118, 0, 0),
    ]).mapped(lambda point: (0.5, (point.z - 0.05) / 0.05))
    jewel = ball(Finish.SCARF, (0, 0, 0.084), (0.035, 0.017, 0.017), sides=6)
    grip = loft(Finish.GRIP, 6, [(0, 0, -0.075, 0.016, 0.017), (0, 0, 0.075, 0.016, 0.017)], axis=Z)
    pommel = ball(Finish.GOLD, (0, 0, -0.085), (0.024, 0.026, 0.024))
    in_fist = Matrix.Translation(FIST_CENTRE)
    return [shape.placed(in_fist) for shape in (replace(blade, faceted=True), guard, jewel, grip, pommel)]
