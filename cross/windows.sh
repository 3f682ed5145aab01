#!/usr/bin/env bash
# Cross-builds everything for Windows with MinGW in build-mingw/, packs it into a zip file, and tests it under Wine.
# The arguments name the steps to run after the build: tests, window and conformance. By default it runs all.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/.."
source scripts/packages.sh
source cross/apt.sh

build=$PWD/build-mingw
libraries=(
    assimp catch2 cli11 draco fast_float fmt freetype glfw glm harfbuzz hwy imgui meshoptimizer pugixml rapidjson sdl2
    stb webp zlib
)
importers='3DS;ASE;BVH;Collada;DXF;FBX;LWO;MD2;MD3;MD5;MS3D;OFF;Ply;SMD;STL;X'

# The programs are linked statically, so the zip file must carry the licence of all that is in them.
gather_licences() {
    local prefix=$1 folder=$build/licenses
    rm -rf "$folder"
    mkdir "$folder"
    cp "$prefix"/share/licenses/*.txt "$folder"
    rm "$folder"/{catch2,sdl2}.txt
    cp /usr/share/doc/gcc-mingw-w64-base/copyright "$folder/gcc-runtime.txt"
    cp /usr/share/doc/mingw-w64-common/copyright "$folder/mingw-w64.txt"
    cp /usr/share/doc/python3-glad/copyright "$folder/glad.txt"
    copy_common_licences "$folder"
}

build_and_pack() {
    local prefix
    prefix=$(cross/libraries.sh windows cross/mingw.cmake -DASSIMP_IMPORTERS="$importers" "${libraries[@]}")
    cmake --preset mingw --log-level=WARNING -DCMAKE_FIND_ROOT_PATH="$prefix" >/dev/null
    cmake --build --preset mingw
    gather_licences "$prefix"
    rm -f "$build"/sprite3d-*.zip
    (cd "$build" && cpack -D "CPACK_INSTALLED_DIRECTORIES=$build/licenses;share/doc/sprite3d/licenses" >/dev/null)
}

install_packages "${windows_packages[@]}"
build_and_pack
# Wine keeps a Windows of its own in the cache, apart from the user's. Debian's Wine has no preloader to reserve the
# addresses that Windows needs, so a heap at a random address can end one start in thousands without a word.
WINEPREFIX=$cache/wine xvfb-run --auto-servernum --server-args="-screen 0 1280x800x24 -noreset" \
    setarch --addr-no-randomize cross/wine_checks.sh "$build" "$@"
echo "Made $(echo "$build"/sprite3d-*.zip)"
