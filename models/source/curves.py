"""Easing and interpolation."""

import math
from typing import Sequence

Key = tuple[float, float]


def clamp(value: float, low: float = 0, high: float = 1) -> float:
    return max(low, min(high, value))


def ease(start: float, end: float, value: float) -> float:
    """Goes smoothly from 0 at `start` to 1 at `end`."""
    share = clamp((value - start) / (end - start))
    return share * share * (3 - 2 * share)


def wave(phase: float) -> float:
    """A cosine that peaks at every whole phase."""
    return math.cos(math.tau * phase)


def hermite(start: float, start_slope: float, end: float, end_slope: float, share: float) -> float:
    rest = 1 - share
    return start + (end - start) * ease(0, 1, share) + share * rest * (start_slope * rest - end_slope * share)


def spline(keys: Sequence[Key], at: float) -> float:
    """A smooth curve through the keys that never overshoots them, and is level beyond both ends."""

    def slope(index: int) -> float:
        if index in (0, len(keys) - 1):
            return 0
        (x0, y0), (x1, y1), (x2, y2) = keys[index - 1:index + 2]
        before, after = (y1 - y0) / (x1 - x0), (y2 - y1) / (x2 - x1)
        return 2 * before * after / (before + after) if before * after > 0 else 0

    for index, ((x0, y0), (x1, y1)) in enumerate(zip(keys, keys[1:])):
        if at < x1:
            span = x1 - x0
            return hermite(y0, slope(index) * span, y1, slope(index + 1) * span, clamp((at - x0) / span))
    return keys[-1][1]
