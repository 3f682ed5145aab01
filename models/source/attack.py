"""The sword swing: coil to the right, step in, slash across, hold, recover."""

from mathutils import Vector

from curves import ease, spline
from loops import idle
from posing import Stance
from shapes import Point

FRAMES = 30
COILED, HELD, HIT, THROUGH, SETTLED = 7, 9, 12, 14, 19

# For each field of the stance, what is added to the idle stance at each frame. A track starts from nothing at frame 0
# and is back there at its last frame, which for the trailing parts comes early enough for their last bone to catch up.
TRACKS: dict[str, tuple[dict[int, Point], int]] = {
    "shift": ({COILED: (-0.025, -0.03, -0.04), HELD: (-0.025, -0.02, -0.04), HIT: (0, -0.045, 0.065),
               THROUGH: (0.015, -0.06, 0.08), SETTLED: (0.012, -0.048, 0.07)}, FRAMES),
    "hips": ({COILED: (-4, -20, 0), HELD: (-4, -20, 0), HIT: (7, 24, 0), THROUGH: (10, 34, 0),
              SETTLED: (7, 28, 0)}, FRAMES),
    "chest": ({COILED: (-4, -24, -6), HELD: (-6, -30, -8), HIT: (5, 16, 2), THROUGH + 1: (8, 34, 5),
               SETTLED: (6, 28, 3)}, FRAMES),
    "head": ({HELD: (2, -16, -8), HIT: (5, 2, -2), THROUGH + 2: (9, 22, 5), SETTLED + 1: (5, 15, 2)}, FRAMES),
    "left_step": ({5: (0, 0, 0), HELD: (0, 0.06, 0.03), HIT: (0.01, 0, 0.13), 21: (0.01, 0, 0.13),
                   24: (0.005, 0.035, 0.06)}, 27),
    "left_foot": ({5: (0, 0, 0), HELD + 1: (-18, 0, 0), HIT + 1: (0, 0, 0)}, THROUGH),
    "right_foot": ({HELD: (0, 0, 0), THROUGH: (28, 0, 0), SETTLED: (24, 0, 0)}, 26),
    "left_wrist": ({HELD: (-0.02, 0.12, 0.13), HIT: (0.04, 0.08, -0.03), THROUGH + 1: (0.04, 0.1, -0.13),
                    SETTLED: (0.03, 0.07, -0.1)}, FRAMES),
    "right_wrist": ({COILED: (-0.08, 0.17, -0.02), HELD: (-0.08, 0.19, -0.04), HIT - 1: (-0.04, 0.15, 0.07),
                     HIT: (0.03, 0.12, 0.13), THROUGH: (0.15, 0.07, 0.145), SETTLED: (0.13, 0.06, 0.14)}, FRAMES),
    "blade": ({COILED: (-18, -38, 20), HELD: (-18, -58, 35), HIT - 1: (0, -40, 60), HIT: (14, 4, 68),
               THROUGH: (26, 46, 62), SETTLED: (24, 40, 52), 25: (10, 8, 12)}, FRAMES),
    "left_ear": ({HELD: (5, 0, 0), HIT + 1: (-20, 0, -5), 17: (12, 0, 0), 22: (-5, 0, 0)}, 28),
    "right_ear": ({HELD: (5, 0, 0), HIT + 1: (-20, 0, 5), 18: (12, 0, 0), 23: (-5, 0, 0)}, 28),
    "tail": ({5: (0, 8, 0), HELD: (3, -8, 0), HIT + 1: (-10, -14, 0), 18: (2, 12, 0), 22: (0, -3, 0)}, 25),
    "scarf": ({5: (0, -8, 0), HELD: (0, -12, 5), HIT + 1: (0, -24, -8), 18: (0, 8, 8), 23: (0, -4, -3)}, 27),
}


def offset(field: str, frame: float) -> Vector:
    keys, last = TRACKS[field] if field in TRACKS else ({}, FRAMES)
    return Vector([spline([(0, 0), *((at, key[axis]) for at, key in keys.items()), (last, 0)], frame)
                   for axis in range(3)])


def stance(frame: float) -> Stance:
    # It leaves the idle clip at its first frame and joins it there again, with the same speed.
    leaving, joining = vars(idle(frame)), vars(idle(frame - FRAMES))
    share = ease(0, SETTLED, frame)
    return Stance(**{field: leaving[field].lerp(joining[field], share) + offset(field, frame) for field in leaving})
