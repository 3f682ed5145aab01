#!/usr/bin/env bash
# Installs and packs a finished build, and builds a user's program against the library in each way.
# usage: check.sh BUILD_FOLDER
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=$(cd "$1" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
unset DISPLAY WAYLAND_DISPLAY

fail() {
    echo "$1" >&2
    exit 1
}

quietly() {
    "$@" >"$work/log" 2>&1 || fail "$(cat "$work/log")"
}

echo "Packages"
quietly cpack --config "$build/CPackConfig.cmake" -B "$work/packages"
depends=$(dpkg-deb --field "$work"/packages/sprite3d_*.deb Depends)
for needed in libassimp[0-9] libglfw3 libglm-dev; do
    [[ $depends == *$needed* ]] || fail "the .deb does not depend on $needed: $depends"
done
quietly apt-get install --simulate --no-install-recommends "$work"/packages/sprite3d_*.deb

echo "The programs, from the tarball"
mkdir "$work/prefix" "$work/game"
tar -xf "$work"/packages/sprite3d-*.tar.gz -C "$work/prefix" --strip-components=1
dpkg-deb --extract "$work"/packages/sprite3d_*.deb "$work/deb"
for documents in "$work"/{prefix,deb/usr}/share/doc/sprite3d; do
    "$root/tests/packaging/check_licenses.sh" "$documents/licenses" assimp cli11 draco fast_float fmt freetype glad \
        glfw glm harfbuzz hwy imgui meshoptimizer pugixml rapidjson stb webp zlib
    cmp "$root/LICENSE" "$documents/LICENSE"
    cmp "$root/models/ui-LICENSE.txt" "$documents/models/ui-LICENSE.txt"
done
version=$(dpkg-deb --field "$work"/packages/sprite3d_*.deb Version)
grep -qF "\"version\": \"$version\"" "$root/vcpkg.json" || fail "vcpkg.json is not of version $version"
if grep -rlF "$root" "$work/prefix"; then fail "those files name the checkout"; fi
cd "$work/game"
ln -s "$work/prefix/share/sprite3d/models" models
quietly "$work/prefix/bin/s3d-convert" models/hero.c3b hero.glb
quietly "$work/prefix/bin/s3d-info" --strict hero.glb
quietly "$work/prefix/bin/s3d-view" models --contact-sheet sheet.png

cp "$root"/tests/packaging/game/* "$root/examples/first.cpp" .
(cd "$root" && "$build/examples/example-first" "$work/expected.png")

# usage: build_game WAY COMPONENTS [OPTION...]
build_game() {
    echo "$1, for $2"
    quietly cmake -S . -B build -G Ninja -DCMAKE_CXX_COMPILER_LAUNCHER=ccache -DWAY="$1" -DCOMPONENTS="$2" "${@:3}"
    quietly cmake --build build
    build/count
    if [[ $(ldd build/count) =~ libE?GL|assimp ]]; then fail "sprite3d::formats links GL or Assimp"; fi
    if [[ $2 == *import* ]]; then build/convert; fi
    if [[ $2 == *import* && ! -s build/converted/hero.glb ]]; then fail "the build has converted no model"; fi
    if [[ $2 == *app* ]]; then
        build/first build/first.png
        /usr/bin/python3 "$root/tests/packaging/same_picture.py" build/first.png "$work/expected.png"
    fi
    rm -rf build
}

bare=(-DCMAKE_DISABLE_FIND_PACKAGE_{hwy,glfw3,assimp,PkgConfig}"=ON")
quietly cmake --install "$build" --prefix "$work/installed"
build_game find_package "app;import" -DCMAKE_PREFIX_PATH="$work/installed"
build_game find_package formats -DCMAKE_PREFIX_PATH="$work/prefix" "${bare[@]}"

# The library is built from source three times below, which Clang does in half the time.
if command -v clang++-19 >/dev/null; then export CC=clang-19 CXX=clang++-19; fi

# A repository of the tree as it is now, committed or not.
git init --quiet --initial-branch=main "$work/origin"
git -C "$root" ls-files -z --cached --others --exclude-standard |
    tar -C "$root" --null -T - -c | tar -x -C "$work/origin"
git -C "$work/origin" add --all
git -C "$work/origin" -c user.name=check -c user.email= commit --quiet --message=Snapshot
build_game FetchContent app -DFROM="file://$work/origin"

# Where FetchContent had it, so that ccache knows the files.
sources=$PWD/build/_deps/sprite3d-src
git clone --quiet "$work/origin" "$sources"
build_game add_subdirectory app -DFROM="$sources"
git clone --quiet "$work/origin" "$sources"
build_game add_subdirectory formats -DFROM="$sources" "${bare[@]}"
