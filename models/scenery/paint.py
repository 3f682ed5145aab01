"""Paints the sky and the paving of the examples into this folder."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Array = NDArray[np.float64]

FOLDER = Path(__file__).parent
HORIZON = np.array([0.98, 0.84, 0.72])  # The examples' fog has this colour.
ZENITH = np.array([0.24, 0.46, 0.82])
# As a camera inside sees each face: the way to its middle, and its up.
FACES = {
    "right": ((1, 0, 0), (0, 1, 0)),
    "left": ((-1, 0, 0), (0, 1, 0)),
    "top": ((0, 1, 0), (0, 0, 1)),
    "bottom": ((0, -1, 0), (0, 0, -1)),
    "front": ((0, 0, -1), (0, 1, 0)),
    "back": ((0, 0, 1), (0, 1, 0)),
}


def ramp(start: float, end: float, value: Array) -> Array:
    share: Array = np.clip((value - start) / (end - start), 0, 1)
    return share * share * (3 - 2 * share)


def mix(first: Array, second: Array, share: Array) -> Array:
    return first + (second - first) * share[..., None]


def noise(x: Array, y: Array, period: int, octaves: int) -> Array:
    """From 0 to 1. It repeats at whole numbers."""
    total = np.zeros_like(x)
    for octave in range(octaves):
        cells = period << octave
        lattice = np.random.RandomState(octave + period).rand(cells, cells)
        column, row = np.floor(x * cells).astype(int), np.floor(y * cells).astype(int)
        across, down = ramp(0, 1, x * cells - column), ramp(0, 1, y * cells - row)
        for right, lower in ((0, 0), (1, 0), (0, 1), (1, 1)):
            weight = (across if right else 1 - across) * (down if lower else 1 - down)
            total += lattice[(row + lower) % cells, (column + right) % cells] * weight / 2**octave
    return total / (2 - 0.5 ** (octaves - 1))


def grid(side: int) -> tuple[Array, Array]:
    centres = (np.arange(side) + 0.5) / side
    x, y = np.meshgrid(centres, centres)
    return x, y


def save(name: str, colors: Array) -> None:
    Image.fromarray(np.round(np.clip(colors, 0, 1) * 255).astype(np.uint8)).save(FOLDER / name, optimize=True, quality=92)


def paint_sky(ahead: Array, up: Array) -> Array:
    x, y = grid(512)
    way = ahead + np.cross(ahead, up) * (2 * x - 1)[..., None] + up * (1 - 2 * y)[..., None]
    way /= np.linalg.norm(way, axis=-1, keepdims=True)
    height = np.maximum(way[..., 1], 0)
    clear = mix(HORIZON, ZENITH, 1 - np.exp(-5.5 * height))
    density = noise(way[..., 0] / (height + 0.16) / 8, way[..., 2] / (height + 0.16) / 8, 9, 5)
    cloud = mix(np.array([1, 0.96, 0.92]), np.array([0.86, 0.8, 0.86]), ramp(0.6, 0.78, density))
    return mix(clear, cloud, ramp(0.52, 0.64, density) * ramp(0.01, 0.1, height))


def paint_paving() -> tuple[Array, Array]:
    """Colours and normals of stones that tile."""
    side, cells = 512, 5
    x, y = grid(side)
    chance = np.random.RandomState(4)
    seeds = (np.stack(grid(cells), axis=-1).reshape(-1, 2) + chance.uniform(-0.33, 0.33, (cells * cells, 2)) / cells)
    offsets = (np.stack([x, y], axis=-1)[:, :, None] - seeds + 0.5) % 1 - 0.5
    distances = np.linalg.norm(offsets, axis=-1)
    # A soft minimum over the gaps to all other stones rounds the corners.
    gaps = distances - distances.min(axis=-1, keepdims=True)
    inside = -np.log(np.maximum(np.exp(-gaps / 0.012).sum(axis=-1) - 1, 1e-9)) * 0.012
    grain = noise(x, y, 12, 4)

    tints = np.array([0.74, 0.69, 0.62]) * chance.uniform(0.88, 1.08, (cells * cells, 1))
    stone = tints[distances.argmin(axis=-1)] * (0.9 + 0.2 * grain)[..., None]
    colors = mix(np.array([0.36, 0.42, 0.25]), stone, ramp(0.002, 0.011, inside))

    heights = 4.5 * ramp(0, 0.036, inside) + 3 * grain
    to_right = (np.roll(heights, -1, axis=1) - np.roll(heights, 1, axis=1)) / 2
    upwards = (np.roll(heights, 1, axis=0) - np.roll(heights, -1, axis=0)) / 2
    normals = np.stack([-to_right, -upwards, np.ones_like(heights)], axis=-1)
    return colors, normals / np.linalg.norm(normals, axis=-1, keepdims=True) / 2 + 0.5


def main() -> None:
    for name, (ahead, up) in FACES.items():
        save(f"sky_{name}.png", paint_sky(np.array(ahead, float), np.array(up, float)))
    colors, normals = paint_paving()
    save("paving.jpg", colors)
    save("paving_normals.jpg", normals)


if __name__ == "__main__":
    main()
