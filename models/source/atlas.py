"""The one texture that the hero and the sword share, and where each paint lies in it."""

from dataclasses import dataclass
from enum import Enum

import paints
import palette as p
from curves import clamp
from paints import Paint, gradient

WIDTH, HEIGHT = 512, 256
MARGIN = 4  # texels that repeat a tile's edge, so that filtering does not reach its neighbour


@dataclass(frozen=True)
class Tile:
    left: int
    bottom: int
    width: int
    height: int
    paint: Paint

    def locate(self, u: float, v: float) -> tuple[float, float]:
        """Where the tile's own (u, v) lies in the atlas."""
        return ((self.left + MARGIN + clamp(u) * (self.width - 2 * MARGIN)) / WIDTH,
                (self.bottom + MARGIN + clamp(v) * (self.height - 2 * MARGIN)) / HEIGHT)

    def texel(self, x: int, y: int) -> p.Colour:
        return self.paint(clamp((x + 0.5 - MARGIN) / (self.width - 2 * MARGIN)),
                          clamp((y + 0.5 - MARGIN) / (self.height - 2 * MARGIN)))


class Finish(Enum):
    FACE = Tile(0, 0, 256, 192, paints.face)
    EYE = Tile(256, 0, 128, 128, paints.eye)
    EAR = Tile(384, 0, 128, 128, paints.ear)
    TUNIC = Tile(256, 128, 128, 128, paints.tunic)
    TAIL = Tile(384, 128, 64, 128, paints.tail)
    BLADE = Tile(448, 128, 64, 64, paints.blade)
    NOSE = Tile(448, 192, 32, 64, paints.nose)
    SLEEVE = Tile(480, 192, 16, 64, paints.sleeve)
    GRIP = Tile(496, 192, 16, 64, paints.grip)
    SCARF_END = Tile(0, 192, 32, 64, paints.scarf_end)
    SCARF = Tile(32, 192, 32, 64, gradient(p.RED_SHADE, p.RED))
    BOOT = Tile(64, 192, 16, 64, paints.boot)
    POUCH = Tile(80, 192, 32, 64, paints.pouch)
    CREAM = Tile(112, 192, 16, 64, gradient(p.CREAM, p.CREAM))
    FORELOCK = Tile(128, 192, 16, 64, gradient(p.FUR_LIGHT, p.FUR_LIGHT))
    ARM = Tile(144, 192, 16, 64, gradient(p.FUR_SHADE, p.FUR))
    CUFF = Tile(160, 192, 16, 64, gradient(p.CREAM_SHADE, p.CREAM))
    TROUSERS = Tile(176, 192, 16, 64, gradient(p.NAVY_SHADE, p.NAVY))
    LEATHER = Tile(192, 192, 16, 64, gradient(p.LEATHER_SHADE, p.LEATHER))
    BELT = Tile(208, 192, 16, 64, gradient(p.COCOA, p.COCOA_LIGHT))
    GOLD = Tile(224, 192, 16, 64, gradient(p.GOLD_SHADE, p.GOLD))
    INK = Tile(240, 192, 16, 64, gradient(p.INK, p.INK))


def pixels() -> list[float]:
    """RGBA, the bottom row first."""
    channels = [1.0] * (WIDTH * HEIGHT * 4)
    for finish in Finish:
        tile: Tile = finish.value
        for y in range(tile.height):
            for x in range(tile.width):
                start = ((tile.bottom + y) * WIDTH + tile.left + x) * 4
                channels[start:start + 3] = tile.texel(x, y)
    return channels
