#!/usr/bin/env bash
# Cross-builds libraries from Debian's sources into a cached prefix, and prints its path.
#
#   cross/libraries.sh PLATFORM TOOLCHAIN_FILE [-DOPTION=VALUE...] LIBRARY...
#
# PLATFORM names the prefix. The options go to the project in cross/libraries. A build finds the libraries once it has
# the prefix in CMAKE_FIND_ROOT_PATH. Their licences are in its folder share/licenses.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
# shellcheck source=scripts/packages.sh
source "$here/../scripts/packages.sh"
# shellcheck source=cross/apt.sh
source "$here/apt.sh"

declare -A source_packages=(
    [assimp]=assimp [draco]=draco [fmt]=fmtlib [freetype]=freetype [glfw]=glfw3 [harfbuzz]=harfbuzz [hwy]=highway
    [imgui]=imgui [meshoptimizer]=meshoptimizer [pugixml]=pugixml [sdl2]=libsdl2 [webp]=libwebp [zlib]=zlib
)
declare -A header_packages=(
    [catch2]=catch2 [cli11]=libcli11-dev [fast_float]=libfast-float-dev [glm]=libglm-dev [rapidjson]=rapidjson-dev
    [stb]=libstb-dev [utfcpp]=libutfcpp-dev
)

# Unpacks a library's source package, with Debian's patches, into $sources/LIBRARY.
fetch_source() {
    local library=$1 download
    download=$(mktemp -d "$cache/download.XXXXXX")
    (cd "$download" && private_apt_get "$cache/apt-sources" source --download-only "${source_packages[$library]}")
    # apt has checked the files against the signed lists.
    dpkg-source -q --no-check --extract "$download"/*.dsc "$download/tree"
    mv "$download/tree" "$sources/$library"
    rm -r "$download"
}

fetch_missing_sources() {
    local library listed=no
    for library in "$@"; do
        if [[ -z ${source_packages[$library]:-} || -d $sources/$library ]]; then continue; fi
        if [[ $listed == no ]]; then list_release "$cache/apt-sources" deb-src; fi
        listed=yes
        echo "Fetching the source of $library"
        fetch_source "$library"
    done
}

copy_licences() {
    local library folder=$prefix/share/licenses
    mkdir -p "$folder"
    for library in "$@"; do
        if [[ -n ${source_packages[$library]:-} ]]; then
            cp "$sources/$library/debian/copyright" "$folder/$library.txt"
        else
            cp "/usr/share/doc/${header_packages[$library]}/copyright" "$folder/$library.txt"
        fi
    done
    copy_common_licences "$folder"
}

build() {
    local library packages=(ccache cmake dpkg-dev ninja-build)
    for library in "${libraries[@]}"; do
        if [[ -n ${header_packages[$library]:-} ]]; then
            packages+=("${header_packages[$library]}")
        elif [[ -z ${source_packages[$library]:-} ]]; then
            echo "There is no recipe for $library, only for: ${!source_packages[*]} ${!header_packages[*]}"
            exit 2
        fi
    done
    install_packages "${packages[@]}"
    (flock 9 && fetch_missing_sources "${libraries[@]}") 9>"$sources.lock"

    echo "Building for $platform: ${libraries[*]}"
    cmake --fresh -S "$here/libraries" -B "$prefix-build" -G Ninja --log-level=WARNING --toolchain "$toolchain" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_COMPILER_LAUNCHER=ccache -DCMAKE_CXX_COMPILER_LAUNCHER=ccache \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DSOURCES="$sources" -DLIBRARIES="$(IFS=';' && echo "${libraries[*]}")" \
        "${options[@]}" >/dev/null
    cmake --build "$prefix-build" -- -k 0
    rm -rf "$prefix"
    cmake --install "$prefix-build" >/dev/null
    copy_licences "${libraries[@]}"
}

if [[ $# -lt 3 ]]; then
    echo "usage: $0 PLATFORM TOOLCHAIN_FILE [-DOPTION=VALUE...] LIBRARY..." >&2
    exit 2
fi
platform=$1
toolchain=$(realpath "$2")
options=()
libraries=()
for argument in "${@:3}"; do
    if [[ $argument == -D* ]]; then options+=("$argument"); else libraries+=("$argument"); fi
done
if [[ " ${libraries[*]} " == *" assimp "* ]]; then libraries+=(utfcpp); fi

sources=$cache/sources
prefix=$cache/$platform
mkdir -p "$sources"
exec 8>"$prefix.lock"
flock 8

recipe=$({ cat "$here"/libraries/* "$toolchain" && echo "${@:3}"; } | sha256sum)
if [[ ! -f $prefix/recipe || $(<"$prefix/recipe") != "$recipe" ]]; then
    build >&2 8>&-
    echo "$recipe" >"$prefix/recipe"
fi
echo "$prefix"
