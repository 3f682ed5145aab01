"""The clips that repeat: idle, walk and run."""

import math
from dataclasses import dataclass

from mathutils import Vector

from curves import Key, hermite, spline, wave
from posing import Stance

IDLE_FRAMES = 72

# Weights of the morph targets, by frame.
CALM_FACE: dict[str, list[Key]] = {"blink": [(0, 0)], "smile": [(0, 0)]}
IDLE_FACE: dict[str, list[Key]] = {"blink": [(20, 0), (23, 1), (24, 1), (28, 0)],
                                   "smile": [(34, 0), (42, 1), (58, 1), (68, 0)]}


def vec(x: float = 0, y: float = 0, z: float = 0) -> Vector:
    return Vector((x, y, z))


def idle(frame: float) -> Stance:
    """Two breaths, one shift of the weight and a flick of an ear."""
    sway = frame / IDLE_FRAMES
    breath = 2 * sway
    flick = spline([(42, 0), (45, 1), (48, -0.3), (51, 0.6), (55, -0.12), (60, 0)], frame % IDLE_FRAMES)
    ears = 2.5 * wave(breath - 0.3)
    return Stance(
        shift=vec(0.01 * wave(sway), -0.016 + 0.007 * wave(breath)),
        hips=vec(0, -6, 1.5 * wave(sway)),
        chest=vec(-2 - 2 * wave(breath - 0.1), 3, -2.5 * wave(sway - 0.05)),
        head=vec(-3 - 1.8 * wave(breath - 0.2), 5 * wave(sway - 0.1), -1 - 3.5 * wave(sway - 0.15)),
        left_step=vec(0.02, 0, 0.02),
        right_step=vec(-0.02, 0, -0.02),
        left_foot=vec(y=12),
        right_foot=vec(y=-18),
        left_wrist=vec(0.135 + 0.005 * wave(breath - 0.2), -0.175, 0.02),
        right_wrist=vec(-0.14, -0.14 + 0.006 * wave(breath - 0.2), 0.08),
        blade=vec(-32 - 3 * wave(breath - 0.3), -42),
        left_ear=vec(ears - 8 * flick, 0, -15 * flick),
        right_ear=vec(ears, 0, 2 + 2 * wave(sway - 0.3)),
        tail=vec(2 * wave(breath - 0.3), 1 - 8 * wave(sway), -3 * wave(sway - 0.1)),
        scarf=vec(0, 4 + 7 * wave(breath), 2 - 6 * wave(breath - 0.2)),
    )


@dataclass(frozen=True)
class Gait:
    """A cycle of two steps that starts as the left heel lands."""

    frames: int
    contact: float  # the share of the cycle that a foot spends on the ground
    travel: float  # how far the foot slides back in that time
    lift: float
    kick: float  # how far the lifted foot lingers behind
    toe_off: float  # degrees
    crouch: float
    bounce: float
    lowest: float  # the phase at which the hips are lowest
    lean: float  # degrees
    hands: float  # how far the wrists hang below the shoulders
    energy: float  # scales every swing
    wind: float  # 1 streams the ears, the tail and the scarf out behind

    def step(self, phase: float) -> Vector:
        """On the ground the foot keeps one speed, and it leaves and lands at that speed, so that it cannot skate."""
        phase %= 1
        front, back = 0.4 * self.travel, -0.6 * self.travel
        if phase < self.contact:
            return vec(z=front - self.travel * phase / self.contact)
        swing = (phase - self.contact) / (1 - self.contact)
        slope = -self.travel * (1 - self.contact) / self.contact
        height = self.lift * spline([(0, 0), (0.25, 1), (0.75, 0.75), (1, 0)], swing)
        trail = self.kick * spline([(0, 0), (0.45, 1), (0.9, 0)], swing)
        return vec(0, height, hermite(back, slope, front, slope, swing) - trail)

    def roll(self, phase: float) -> Vector:
        down, up = self.contact, 1 - self.contact
        return vec(spline([(0, -18), (0.25 * down, 0), (0.55 * down, 0), (down, 0.7 * self.toe_off),
                           (down + 0.25 * up, self.toe_off), (down + 0.8 * up, -8), (1, -18)], phase % 1))

    def wrist(self, sign: int, forwards: float) -> Vector:
        angle = math.radians(8 + 30 * self.energy * forwards)
        return vec(sign * 0.14, -self.hands * math.cos(angle), self.hands * math.sin(angle) + 0.02 * self.wind)

    def stance(self, frame: float) -> Stance:
        phase = frame / self.frames
        dip = 2 * (phase - self.lowest)
        stride = wave(phase)  # 1 with the left leg ahead
        weight = wave(phase - self.contact / 2)  # 1 over the left foot
        arms = wave(phase - 0.04)
        ears = -12 * self.wind + 6 * self.energy * wave(dip - 0.2)
        droop = 3 * self.energy * wave(dip - 0.2)
        return Stance(
            shift=vec(0.012 * weight / self.energy, -self.crouch - self.bounce * wave(dip)),
            hips=vec(0.7 * self.lean, -7 * self.energy * stride, 2.5 * weight),
            chest=vec(0.3 * self.lean + 1.5 * self.energy * wave(dip - 0.08), 12 * self.energy * stride, -4 * weight),
            head=vec(0.4 * self.lean - 3 + 1.6 * self.energy * wave(dip - 0.15), 2 * arms, -2 * wave(phase - 0.35)),
            left_step=self.step(phase),
            right_step=self.step(phase + 0.5),
            left_foot=self.roll(phase) + vec(y=5),
            right_foot=self.roll(phase + 0.5) + vec(y=-5),
            left_wrist=self.wrist(1, -arms),
            right_wrist=self.wrist(-1, 0.6 * arms),
            blade=vec(-28 - 8 * self.energy * wave(phase - 0.12), -35 - 10 * self.wind),
            left_ear=vec(ears, 0, -droop),
            right_ear=vec(ears, 0, droop),
            tail=vec(-9 * self.wind - 4 * self.energy * wave(dip - 0.15), 6 + 10 * wave(phase - 0.15), 6),
            scarf=vec(4 * self.wind, 2 - 9 * self.wind - 8 * wave(dip), 7 * self.energy * wave(dip - 0.2)),
        )


WALK = Gait(frames=24, contact=0.55, travel=0.264, lift=0.032, kick=0, toe_off=40, crouch=0.022, bounce=0.011,
            lowest=0.06, lean=4, hands=0.17, energy=1, wind=0.2)
RUN = Gait(frames=16, contact=0.3125, travel=0.3, lift=0.07, kick=0.07, toe_off=70, crouch=0.014, bounce=0.03,
           lowest=0.13, lean=18, hands=0.14, energy=1.7, wind=1)
