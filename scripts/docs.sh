#!/usr/bin/env bash
# Builds the manual and the API reference as a static site in build/docs. A broken link, or a public name without a
# comment, fails it.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/.."

rm -rf build/docs build/docs-work
mkdir -p build/docs build/docs-work/pages
/usr/bin/python3 scripts/docs/stage_pages.py build/docs-work/pages build/docs
VERSION=$(sed -nE 's/^#define SPRITE3D_VERSION_(MAJOR|MINOR|PATCH) //p' include/sprite3d/version.h | paste -sd .) \
    doxygen scripts/docs/Doxyfile
/usr/bin/python3 scripts/docs/check_comments.py build/docs-work/xml
echo "The manual starts at $PWD/build/docs/index.html"
