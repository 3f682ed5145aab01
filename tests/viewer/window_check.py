"""Works the viewer through its window, as a user would, and checks what it shows. Needs an X display and xdotool.

usage: window_check.py VIEWER MODELS_FOLDER
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageChops, ImageGrab

PATIENCE = 60
# The middle of the picture, in a window of 800x600.
PICTURE = (205, 120, 595, 500)


def xdotool(*words: object) -> str:
    done = subprocess.run(["xdotool", *map(str, words)], check=True, capture_output=True, text=True, timeout=PATIENCE)
    return done.stdout.strip()


def expect(what: str, holds: Callable[[], bool]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not holds():
        if time.monotonic() > deadline:
            sys.exit(f"FAILED: {what}")
        time.sleep(0.1)
    print(f"ok: {what}")


def grab(box: tuple[int, int, int, int] = PICTURE) -> Image.Image:
    return ImageGrab.grab(box, xdisplay=os.environ["DISPLAY"]).convert("RGB")


def differs(a: Image.Image, b: Image.Image) -> bool:
    histogram: list[int] = ImageChops.difference(a, b).convert("L").histogram()
    return sum(histogram[16:]) > 300


def count(image: Image.Image, matches: Callable[[int, int, int], bool]) -> int:
    return sum(matches(*pixel) for pixel in image.getdata())


def is_fur(red: int, green: int, blue: int) -> bool:
    return red > 150 and red > green + 40 > blue + 70


class Viewer:
    def __init__(self, program: str, model: Path) -> None:
        self.process = subprocess.Popen([program, str(model), "--size", "800x600"])
        self.window = xdotool("search", "--sync", "--onlyvisible", "--name", "s3d-view")
        xdotool("windowmove", self.window, 0, 0, "windowfocus", "--sync", self.window)

    def title(self) -> str:
        return xdotool("getwindowname", self.window)

    def cpu_ticks(self) -> list[str]:
        return Path(f"/proc/{self.process.pid}/stat").read_text().split()[13:15]

    def rests(self) -> bool:
        before = self.cpu_ticks()
        time.sleep(0.6)
        return self.cpu_ticks() == before

    def at_rest(self) -> Image.Image:
        expect("it rests", self.rests)
        return grab()

    def drag(self, start: tuple[int, int], end: tuple[int, int]) -> None:
        for step in (("mousemove", *start), ("mousedown", 1), ("mousemove", *end), ("mouseup", 1)):
            xdotool(*step)
            # A frame draws again and again while a button is down, so there is no rest to wait for.
            time.sleep(1)


def check(viewer: Viewer, model: Path) -> None:
    expect("it opens the model in its first clip", lambda: viewer.title() == "hero.c3b - idle - s3d-view")
    expect("the hero shows", lambda: count(grab(), is_fur) > 2000)
    xdotool("key", "space")
    front = viewer.at_rest()

    viewer.drag((400, 200), (460, 200))
    turned = viewer.at_rest()
    expect("a drag orbits", lambda: differs(turned, front))

    xdotool("key", "Up", "Up")
    expect("the keys switch clips", lambda: "- attack -" in viewer.title())
    start = viewer.at_rest()
    viewer.drag((300, 554), (365, 554))
    swinging = viewer.at_rest()
    expect("the timeline scrubs", lambda: differs(swinging, start))

    whole = model.read_bytes()
    model.write_bytes(whole[: len(whole) // 2])
    expect("a cut file shows an error", lambda: count(grab((205, 30, 595, 80)), lambda r, g, b: r > 3 * g) > 5000)
    expect("and leaves the model", lambda: not differs(grab(), swinging))

    model.write_bytes(whole)
    texture = model.with_suffix(".png")
    painted = texture.read_bytes()
    Image.new("RGB", (8, 8), "lime").save(texture)
    expect("a new texture is loaded", lambda: count(grab(), lambda r, g, b: g > 100 > r + b) > 5000)
    texture.write_bytes(painted)
    expect("a reload keeps camera, clip and time", lambda: not differs(grab(), swinging))

    xdotool("key", "Right")
    expect("an arrow opens the next file", lambda: viewer.title() == "sword.c3b - s3d-view")
    xdotool("key", "q")
    expect("it quits with 0", lambda: viewer.process.poll() == 0)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for name in ("hero.c3b", "hero.png", "sword.c3b"):
            shutil.copy(Path(sys.argv[2], name), folder)
        model = Path(folder, "hero.c3b")
        viewer = Viewer(sys.argv[1], model)
        try:
            check(viewer, model)
        finally:
            viewer.process.kill()


if __name__ == "__main__":
    main()
