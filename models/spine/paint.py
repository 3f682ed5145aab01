"""Paints the robot's parts, at two pixels for each unit of its skeleton."""

from dataclasses import dataclass

from PIL import Image, ImageDraw

PIXELS_PER_UNIT = 2
OVERSAMPLING = 4
INK = "#2E2840"

Box = tuple[float, float, float, float]


@dataclass(frozen=True)
class Finish:
    plate: str
    shade: str
    trim: str
    round_head: bool


FINISHES = {
    "copper": Finish("#FF9A48", "#D8662C", "#FFE070", round_head=False),
    "mint": Finish("#6FE0C0", "#2FA4A0", "#FF7A8A", round_head=True),
}


class Part:
    """A picture that is drawn in units, from its top left."""

    def __init__(self, width: int, height: int) -> None:
        self.size = (width, height)
        self.scale = PIXELS_PER_UNIT * OVERSAMPLING
        self.image = Image.new("RGBA", (width * self.scale, height * self.scale))

    def box(self, box: Box, radius: float, fill: str, outlined: bool = True) -> "Part":
        left, top, right, bottom = (round(edge * self.scale) for edge in box)
        ImageDraw.Draw(self.image).rounded_rectangle(
            (left, top, right, bottom), radius * self.scale, fill, INK if outlined else None, 2 * self.scale
        )
        return self

    def pixels(self) -> Image.Image:
        """With straight alpha."""
        return self.image.convert("RGBa").reduce(OVERSAMPLING).convert("RGBA")


def head(finish: Finish) -> Part:
    part = Part(92, 72).box((1, 26, 91, 48), 6, finish.trim)
    part.box((8, 2, 84, 70), 32 if finish.round_head else 12, finish.plate)
    return part.box((24, 20, 78, 54), 15 if finish.round_head else 8, INK)


def body(finish: Finish) -> Part:
    part = Part(64, 76).box((10, 50, 54, 74), 10, finish.shade).box((2, 2, 62, 60), 16, finish.plate)
    return part.box((34, 26, 52, 44), 8, finish.trim)


def limb(fill: str) -> Part:
    return Part(46, 18).box((1, 1, 45, 17), 7, fill)


def glow() -> Part:
    part = Part(48, 48)
    for step in range(1, 23):
        part.box((step, step, 48 - step, 48 - step), 23.5 - step, f"#FFD870{round(200 * (step / 22) ** 2):02X}", False)
    return part


def eyes(top: float, bottom: float) -> Part:
    radius = min(4.5, (bottom - top) / 2 - 0.5)
    part = Part(36, 20)
    for left in (3, 23):
        part.box((left, top, left + 10, bottom), radius, "#A0F4FF", False)
    return part


def paint_all() -> dict[str, Part]:
    scarf = Part(72, 18).box((1, 1, 71, 17), 5, "#FF5550")
    parts = {
        "eyes-open": eyes(2, 18),
        "eyes-shut": eyes(9, 13),
        "antenna": Part(34, 14).box((1, 5, 24, 9), 1, INK).box((21, 1, 33, 13), 5.5, "#FFE070"),
        "glow": glow(),
        "collar": Part(54, 16).box((1, 1, 53, 15), 6, "#FF5550"),
        "scarf": scarf.box((54, 3, 58, 15), 0, "#FFF2D8", False),
        "hand": Part(22, 22).box((1, 1, 21, 21), 9, "#F6FCFF"),
        "foot": Part(36, 18).box((1, 1, 35, 17), 7, "#505C94"),
    }
    for name, finish in FINISHES.items():
        parts |= {
            f"{name}/head": head(finish),
            f"{name}/body": body(finish),
            f"{name}/limb-near": limb(finish.plate),
            f"{name}/limb-far": limb(finish.shade),
        }
    return parts
