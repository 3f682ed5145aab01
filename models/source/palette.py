"""The colours, in sRGB. Shades lean towards red or blue, never towards grey, so that they stay lively."""

from curves import clamp

Colour = tuple[float, ...]


def rgb(code: str) -> Colour:
    return tuple(channel / 255 for channel in bytes.fromhex(code))


def mix(under: Colour, over: Colour, share: float) -> Colour:
    share = clamp(share)
    return tuple(low + (high - low) * share for low, high in zip(under, over))


FUR, FUR_LIGHT, FUR_SHADE = rgb("FF8A30"), rgb("FFAC48"), rgb("E25C26")
CREAM, CREAM_SHADE = rgb("FFF2D8"), rgb("FFDDB4")
COCOA, COCOA_LIGHT = rgb("74392F"), rgb("8A4B3A")
BLUSH = rgb("FF9484")
INK = rgb("2E1820")
WHITE = rgb("FFFFFF")
IRIS, IRIS_SHADE = rgb("58E0C4"), rgb("14506A")
TEAL, TEAL_SHADE = rgb("3CC0C0"), rgb("217EA4")
NAVY, NAVY_SHADE = rgb("505C94"), rgb("343A6A")
RED, RED_SHADE = rgb("FF5550"), rgb("C42848")
LEATHER, LEATHER_SHADE = rgb("BC7644"), rgb("824830")
GOLD, GOLD_SHADE = rgb("FFE070"), rgb("EEA034")
STEEL, STEEL_SHADE = rgb("F6FCFF"), rgb("9CC0E4")
