"""What each surface looks like: a colour for every (u, v) of the unit square.

On a lofted shape v runs along the shape, and u runs round it from the front (0) to the back (1), alike on both sides.
"""

import math
from typing import Callable

import palette as p
from curves import ease, spline
from palette import Colour, mix

Paint = Callable[[float, float], Colour]


def past(edge: float, value: float, blur: float = 0.008) -> float:
    """A step from 0 to 1, about a texel wide so that it shows no stairs."""
    return ease(edge - blur, edge + blur, value)


def band(low: float, high: float, value: float, blur: float = 0.008) -> float:
    return past(low, value, blur) - past(high, value, blur)


def oval(u: float, v: float, centre: tuple[float, float], radii: tuple[float, float], blur: float = 0.06) -> float:
    return 1 - past(1, math.hypot((u - centre[0]) / radii[0], (v - centre[1]) / radii[1]), blur)


def zigzag(value: float) -> float:
    return abs(value % 1 * 2 - 1)


def gradient(start: Colour, end: Colour) -> Paint:
    return lambda _, v: mix(start, end, ease(0, 1, v))


def face(u: float, v: float) -> Colour:
    fur = mix(mix(p.FUR_SHADE, p.FUR, ease(0, 0.55, v)), p.FUR_LIGHT, ease(0.55, 1, v) * ease(0.9, 0.2, u))
    mask_top = spline([(0, 0.36), (0.06, 0.375), (0.16, 0.45), (0.3, 0.5), (0.48, 0.46), (0.6, 0.3), (0.7, -0.1)], u)
    colour = mix(mix(p.CREAM_SHADE, p.CREAM, ease(0, 0.25, v)), fur, past(mask_top, v, 0.005))
    colour = mix(colour, p.BLUSH, 0.7 * oval(u, v, (0.255, 0.335), (0.055, 0.05), blur=0.6))
    return mix(colour, p.CREAM, oval(u, v + 0.15 * (u - 0.16), (0.16, 0.765), (0.042, 0.026), blur=0.14))  # brow


def eye(u: float, v: float) -> Colour:
    """Seen flat from the front, with the nose on the side of u = 0."""
    colour = mix(p.INK, p.WHITE, oval(u, v, (0.5, 0.46), (0.475, 0.455), blur=0.02))
    colour = mix(colour, p.INK, oval(u, v, (0.42, 0.49), (0.385, 0.455), blur=0.02))
    iris = mix(p.IRIS, p.IRIS_SHADE, ease(0.08, 0.6, v))
    colour = mix(colour, iris, oval(u, v, (0.42, 0.48), (0.335, 0.4), blur=0.025))
    colour = mix(colour, p.INK, oval(u, v, (0.41, 0.54), (0.235, 0.29), blur=0.04))
    colour = mix(colour, p.WHITE, oval(u, v, (0.52, 0.68), (0.14, 0.115)))
    return mix(colour, p.WHITE, oval(u, v, (0.28, 0.33), (0.06, 0.05), blur=0.15))


def ear(u: float, v: float) -> Colour:
    colour = mix(mix(p.FUR_SHADE, p.FUR, ease(0, 0.4, v)), p.COCOA, past(0.62 + 0.09 * zigzag(u * 4), v, 0.012))
    hollow = spline([(0, 0.31), (0.5, 0.3), (0.7, 0.21), (0.8, -0.05)], v)
    fluff = 1 - past(0.3 + 0.14 * zigzag(u * 7), v, 0.016)
    lining = mix(mix(p.BLUSH, p.CREAM_SHADE, ease(0.05, 0.34, u)), p.CREAM, fluff)
    return mix(lining, colour, past(hollow, u, 0.015))


def tail(u: float, v: float) -> Colour:
    fur = mix(mix(p.FUR_SHADE, p.FUR, ease(0, 0.4, v)), p.FUR_LIGHT, ease(0.35, 0.8, v))
    return mix(fur, mix(p.CREAM_SHADE, p.CREAM, ease(0.5, 0.75, v)), past(0.58 + 0.11 * zigzag(u * 3), v, 0.013))


def tunic(u: float, v: float) -> Colour:
    colour = mix(p.TEAL_SHADE, p.TEAL, ease(-0.3, 0.75, v))
    colour = mix(colour, p.TEAL_SHADE, 0.7 * ease(0.76, 0.92, v) + 0.6 * band(0.3, 0.5, v, 0.05))  # shadows
    colour = mix(colour, p.GOLD, band(-1, 0.075, v) + band(0.105, 0.125, v))
    return mix(colour, p.GOLD, 1 - past(1, u / 0.085 + abs(v - 0.66) / 0.1, 0.08))  # a diamond on the chest


def sleeve(_: float, v: float) -> Colour:
    return mix(mix(p.TEAL, p.TEAL_SHADE, 0.6 * v), p.GOLD, past(0.84, v, 0.015))


def scarf_end(_: float, v: float) -> Colour:
    return mix(mix(p.RED_SHADE, p.RED, ease(0, 0.5, v)), p.GOLD, band(0.7, 0.75, v, 0.012) + band(0.8, 0.85, v, 0.012))


def boot(_: float, v: float) -> Colour:
    return mix(p.COCOA, mix(p.LEATHER_SHADE, p.LEATHER, ease(0, 0.5, v)), past(0.13, v, 0.015))


def pouch(u: float, v: float) -> Colour:
    flap = past(0.45 + 0.6 * min(u, 0.3), v, 0.015)
    return mix(mix(p.LEATHER_SHADE, p.LEATHER, flap), p.GOLD, oval(u, v, (0, 0.5), (0.09, 0.11), blur=0.2))


def nose(u: float, v: float) -> Colour:
    return mix(p.INK, p.COCOA_LIGHT, oval(u, v, (0, 0.8), (0.3, 0.2), blur=0.6))


def blade(u: float, v: float) -> Colour:
    """The edges lie at u = 0 and 1, the ridge between them."""
    steel = mix(p.STEEL_SHADE, p.STEEL, 0.25 + 0.75 * v + 1 - band(0.14, 0.86, u, 0.03))
    return mix(steel, p.TEAL, band(0.42, 0.58, u, 0.03) * ease(0.8, 0.3, v))


def grip(_: float, v: float) -> Colour:
    return mix(p.RED_SHADE, p.RED, zigzag(v * 5))
