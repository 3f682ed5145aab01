"""Checks every #include against the table in docs/architecture.md, and that the files form no circle.

usage: check_layers.py ROOT
"""

import graphlib
import re
import sys
from pathlib import Path
from typing import Optional

# Each may include those before it.
LAYERS = ["core", "formats", "animation", "assets", "scene", "render", "input", "app", "converter", "viewer"]
FOLDERS = ["include", "src", "formats", "converter", "viewer", "examples"]
# Where the build looks for a quoted name, after the file's own folder.
SEARCHED = ["", "src", "converter", "viewer"]
# The only places that may include these libraries.
OWNERS = {"glad/": "src/render/gl/", "GLFW/": "src/app/", "EGL/": "src/app/", "assimp/": "converter/import/",
          "imgui": "viewer/", "emscripten/": "src/app/page/"}
GENERATED = {"shader_sources.h"}


def layer_of(path: str) -> str:
    first, second, *rest = path.split("/")
    if first == "include":
        return {"import": "converter", "sprite3d.h": "render", "version.h": "core"}.get(rest[0], rest[0])
    return {"src": second, "examples": "viewer"}.get(first, first)


def resolve(root: Path, source: str, name: str) -> Optional[str]:
    if name.startswith("sprite3d/"):
        return f"include/{name}"
    for folder in [Path(source).parent, *map(Path, SEARCHED)]:
        if (root / folder / name).is_file():
            return (root / folder / name).resolve().relative_to(root).as_posix()
    return None


def fault_of_own(source: str, target: str) -> Optional[str]:
    if LAYERS.index(layer_of(target)) > LAYERS.index(layer_of(source)):
        return "is of a later layer"
    if layer_of(source) == "converter" and layer_of(target) == "app":
        return "needs a window"
    if target.startswith("include/"):
        return None
    visible = {"include": (), "examples": ("examples/",), "viewer": ("viewer/", "converter/cli/")}
    return None if target.startswith(visible.get(source.split("/")[0], "")) else "is private"


def fault_of_foreign(source: str, name: str, quoted: bool) -> Optional[str]:
    if quoted and name not in GENERATED:
        return "is not in the tree"
    if source.startswith("include/") and not re.fullmatch(r"glm/.*|[a-z_]+", name):
        return "is neither glm nor the standard library"
    for library, owner in OWNERS.items():
        if name.startswith(library) and not source.startswith(owner):
            return f"belongs in {owner}"
    return None


def includes_of(file: Path) -> list[tuple[str, str]]:
    """Each with its opening mark."""
    return re.findall(r'^#include ([<"])(.*)[>"]', file.read_text(encoding="utf-8"), re.MULTILINE)


def circles_in(root: Path, files: list[Path]) -> list[str]:
    """A header and the source file of the same name count as one."""
    uses: dict[str, set[str]] = {}
    for file in files:
        source = file.relative_to(root).as_posix()
        targets = [resolve(root, source, name) for _, name in includes_of(file)]
        own = source.rpartition(".")[0]
        uses.setdefault(own, set()).update({target.rpartition(".")[0] for target in targets if target} - {own})
    try:
        graphlib.TopologicalSorter(uses).prepare()
    except graphlib.CycleError as error:
        return ["these include each other in a circle: " + ", ".join(error.args[1])]
    return []


def faults_in(root: Path, file: Path) -> list[str]:
    source = file.relative_to(root).as_posix()
    faults = []
    for mark, name in includes_of(file):
        target = resolve(root, source, name)
        fault = fault_of_own(source, target) if target else fault_of_foreign(source, name, mark == '"')
        if fault:
            faults.append(f"{source}: {name} {fault}")
    return faults


def main() -> None:
    root = Path(sys.argv[1]).resolve()
    files = [file for folder in FOLDERS for file in (root / folder).rglob("*") if file.suffix in (".cpp", ".h")]
    if not files:
        sys.exit(f"there are no sources in {root}")
    faults = [fault for file in sorted(files) for fault in faults_in(root, file)]
    sys.exit("\n".join(faults + circles_in(root, [file for file in sorted(files) if not file.is_relative_to(root / "include")])) or None)


if __name__ == "__main__":
    main()
