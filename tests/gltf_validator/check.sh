#!/usr/bin/env bash
# Converts every model below the folders to GLB and to glTF, and has Khronos' validator judge the results.
# usage: check.sh S3D_CONVERT FOLDER...
set -euo pipefail

convert=$1
shift
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

count=0
while IFS= read -r -d '' model; do
    # A file that cannot be read has no output to judge.
    "${convert%convert}info" "$model" >/dev/null 2>&1 || continue
    count=$((count + 1))
    name=$work/$count/$(basename "$model")
    "$convert" "$model" "$name.glb" >/dev/null 2>&1 || { echo "$model: not converted" >&2 && exit 1; }
    for packing in quantize compress; do
        "$convert" "$model" "$name-$packing.glb" "--$packing" >/dev/null 2>&1 || { echo "$model: not packed" >&2 && exit 1; }
    done
    "$convert" "$model" "$name.gltf" --tangents >/dev/null 2>&1 || { echo "$model: not converted" >&2 && exit 1; }
done < <(find "$@" -type f -iregex '.*\.\(c3b\|c3t\|obj\|fbx\|gltf\|glb\)' -print0 | sort -z)

node "$(dirname "${BASH_SOURCE[0]}")/validate.js" "$work"/*/*.{glb,gltf}
