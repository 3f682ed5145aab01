"""Writes robot.json, robot.atlas and robot.png into the folder above, in the form of a Spine 4.2 export."""

import json
import math
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PIL import Image

from paint import FINISHES, Part, paint_all

Json = dict[str, Any]

FOLDER = Path(__file__).parent.parent
PAGE = (512, 512)
LIMB = 32
SIDES = {"far": 0.5, "near": 0.0}  # Each with its place in a stride.


def write_atlas(parts: dict[str, Part]) -> None:
    page = Image.new("RGBA", PAGE)
    lines = ["robot.png", f"size: {PAGE[0]}, {PAGE[1]}", "filter: Linear, Linear"]
    x = y = shelf = 2
    for name, part in sorted(parts.items(), key=lambda entry: -entry[1].size[1]):
        pixels = part.pixels()
        if x + pixels.width > PAGE[0]:
            x, y = 2, shelf
        page.paste(pixels, (x, y))
        lines += [name, f"  bounds: {x}, {y}, {pixels.width}, {pixels.height}"]
        x, shelf = x + pixels.width + 2, max(shelf, y + pixels.height + 2)
    assert shelf <= PAGE[1], "the parts do not fit on the page"
    page.save(FOLDER / "robot.png", optimize=True)
    (FOLDER / "robot.atlas").write_text("\n".join(lines) + "\n")


def bones() -> list[Json]:
    def bone(name: str, parent: str, **setup: float | str) -> Json:
        return {"name": name, "parent": parent, **setup}

    tree = [
        {"name": "root"},
        bone("body", "root", y=72),
        bone("head", "body", y=62),
        bone("antenna", "head", x=-6, y=64, rotation=98, length=27),
        bone("scarf1", "body", x=-14, y=60, rotation=195, length=34),
        bone("scarf2", "scarf1", x=34, length=34),
    ]
    for side, x in (("far", 10), ("near", -10)):
        tree += [
            bone(f"thigh-{side}", "body", x=x, rotation=-80, length=LIMB),
            bone(f"shin-{side}", f"thigh-{side}", x=LIMB, length=LIMB),
            bone(f"foot-{side}", f"shin-{side}", x=LIMB, inherit="onlyTranslation"),
            bone(f"step-{side}", "root", x=x, y=12),
            bone(f"arm-{side}", "body", x=1.4 * x, y=42, rotation=-90, length=LIMB),
            bone(f"forearm-{side}", f"arm-{side}", x=LIMB, rotation=45, length=LIMB),
            bone(f"hand-{side}", f"forearm-{side}", x=LIMB),
        ]
    return tree


def slots() -> list[Json]:
    def slot(name: str, bone: str = "", attachment: str = "", **setup: str) -> Json:
        return {"name": name, "bone": bone or name, "attachment": attachment or name, **setup}

    def limbs(side: str, *names: str) -> list[Json]:
        return [slot(f"{name}-{side}") for name in names]

    return [
        *limbs("far", "arm", "forearm", "hand", "thigh", "shin", "foot"),
        slot("scarf", "scarf1"),
        slot("body"),
        *limbs("near", "thigh", "shin", "foot"),
        slot("antenna"),
        slot("glow", "antenna", blend="additive"),
        slot("head"),
        slot("eyes", "head", "eyes-open"),
        slot("collar", "body"),
        *limbs("near", "arm", "forearm"),
        {"name": "held", "bone": "hand-near"},
        *limbs("near", "hand"),
        slot("hitbox", "body"),
    ]


def scarf(bone_names: list[str]) -> Json:
    """A strip that bends between two bones."""
    first, columns = bone_names.index("scarf1"), 6
    mesh: Json = {"type": "mesh", "uvs": [], "vertices": [], "triangles": []}
    for column in range(columns + 1):
        u = column / columns
        weight = round(min(max(2 * u - 0.5, 0), 1), 2)
        for v in (0, 1):
            x, y = round(72 * u), 9 - 18 * v
            mesh["uvs"] += [round(u, 4), v]
            mesh["vertices"] += [2, first, x, y, round(1 - weight, 2), first + 1, x - 34, y, weight]
    for corner in range(0, 2 * columns, 2):
        mesh["triangles"] += [corner, corner + 1, corner + 2, corner + 2, corner + 1, corner + 3]
    return mesh


def skins(parts: dict[str, Part], bone_names: list[str]) -> list[Json]:
    def region(path: str, x: float = 0, y: float = 0) -> Json:
        return {"path": path, "x": x, "y": y, "width": parts[path].size[0], "height": parts[path].size[1]}

    def skin(name: str, by_slot: Json, **several: Json) -> Json:
        return {"name": name, "attachments": {slot: {slot: one} for slot, one in by_slot.items()} | several}

    shared = {
        "scarf": scarf(bone_names),
        "antenna": region("antenna", 16),
        "glow": region("glow", 27),
        "collar": region("collar", 0, 60),
        "hitbox": {"type": "boundingbox", "vertexCount": 4, "vertices": [-34, -10, 34, -10, 44, 132, -44, 132]},
    }
    for side in SIDES:
        shared |= {f"hand-{side}": region("hand"), f"foot-{side}": region("foot", 6, -4)}
    every = [skin("default", shared, eyes={name: region(name, 6, 33) for name in ("eyes-open", "eyes-shut")})]
    for name in FINISHES:
        plates = {"head": region(f"{name}/head", 0, 34), "body": region(f"{name}/body", 0, 26)}
        for side in SIDES:
            for limb in ("arm", "forearm", "thigh", "shin"):
                plates[f"{limb}-{side}"] = region(f"{name}/limb-{side}", LIMB / 2)
        every.append(skin(name, plates))
    return every


def cycle(seconds: float, values: Callable[[float], Json], phase: float = 0) -> list[Json]:
    """Samples a function of an angle over one whole turn."""
    steps = 16
    return [
        {"time": round(seconds * step / steps, 4)}
        | {name: round(value, 1) + 0 for name, value in values(math.tau * (step / steps + phase)).items()}
        for step in range(steps + 1)
    ]


def sway(seconds: float, middle: float, reach: float, phase: float = 0, beats: int = 1) -> Json:
    return {"rotate": cycle(seconds, lambda angle: {"value": middle + reach * math.cos(beats * angle)}, phase)}


def clips() -> Json:
    stride, breath = 0.8, 2.4
    walk = {
        "body": {"translate": cycle(stride, lambda angle: {"y": -2 - 3 * math.cos(2 * angle)})},
        "head": sway(stride, -2, 2, 0.1, 2),
        "antenna": sway(stride, 6, 10, 0.2, 2),
        "scarf1": sway(stride, -12, 9, 0, 2),
        "scarf2": sway(stride, 0, 24, -0.12, 2),
    }
    for side, phase in SIDES.items():
        step = cycle(stride, lambda angle: {"x": 24 * math.cos(angle), "y": max(-16 * math.sin(angle), 0)}, phase)
        walk |= {f"step-{side}": {"translate": step}, f"arm-{side}": sway(stride, 0, -38, phase)}
    idle = {
        "body": {"translate": cycle(breath, lambda angle: {"y": 1.5 * math.cos(angle)})},
        "scarf1": sway(breath, 25, 5),
        "scarf2": sway(breath, 15, 10, -0.15),
    }
    blink = [{"time": 1.6, "name": "eyes-shut"}, {"time": 1.75, "name": "eyes-open"}]
    steps = [{"time": stride * SIDES[side], "name": "step", "string": side} for side in ("near", "far")]
    return {
        "idle": {"bones": idle, "slots": {"eyes": {"attachment": blink}}},
        "walk": {"bones": walk, "events": steps},
        "wave": {"bones": {"arm-far": sway(0.6, 100, 6), "forearm-far": sway(0.6, 10, 24)}},
    }


def main() -> None:
    parts, tree = paint_all(), bones()
    write_atlas(parts)
    legs = [
        {"name": side, "bones": [f"thigh-{side}", f"shin-{side}"], "target": f"step-{side}", "bendPositive": False}
        for side in SIDES
    ]
    skeleton = {
        "skeleton": {"spine": "4.2.00"},
        "bones": tree,
        "slots": slots(),
        "ik": legs,
        "skins": skins(parts, [bone["name"] for bone in tree]),
        "events": {"step": {}},
        "animations": clips(),
    }
    members = (f"{json.dumps(name)}: {json.dumps(value)}" for name, value in skeleton.items())
    (FOLDER / "robot.json").write_text("{\n" + ",\n".join(members) + "\n}\n")


if __name__ == "__main__":
    main()
