"""Writes FBX files whose bytes depend on neither the machine nor the clock."""

import hashlib
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Sequence
from unittest.mock import patch

import bpy
from io_scene_fbx import export_fbx_bin, fbx_utils


def stable_hash(key: object) -> int:
    return int.from_bytes(hashlib.sha256(str(key).encode()).digest()[:7], "big")


def export(file: Path, objects: Sequence[bpy.types.Object], texture_path: str) -> None:
    for candidate in bpy.context.scene.objects:
        candidate.select_set(candidate in objects)
    dated_header = partial(export_fbx_bin.fbx_header_elements, time=datetime(2000, 1, 1))
    # The exporter has no option for these three: it writes the texture's absolute path, the time of day, and
    # identifiers from Python's salted hash.
    with (patch.object(export_fbx_bin, "_gen_vid_path", return_value=(texture_path, texture_path)),
          patch.object(export_fbx_bin, "fbx_header_elements", dated_header),
          patch.object(fbx_utils, "hash", stable_hash, create=True)):
        bpy.ops.export_scene.fbx(
            filepath=str(file),
            use_selection=True,
            apply_scale_options="FBX_SCALE_ALL",
            add_leaf_bones=False,
            bake_anim_use_nla_strips=True,
            bake_anim_use_all_actions=False,
            bake_anim_simplify_factor=0.01,  # only drops the keys of curves that stand still
        )
