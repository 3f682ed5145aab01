#!/usr/bin/env bash
# Builds the tests of formats, animation and scene for 64-bit ARM in build-arm/, and runs them under qemu-user.
# The arguments go to ctest.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/.."
source scripts/packages.sh
source cross/apt.sh

sysroot=$cache/arm64
sysroot_packages=(
    catch2 libassimp-dev libc6-dev libcli11-dev libdraco-dev libegl-dev libegl-mesa0 libfast-float-dev libfmt-dev
    libfreetype-dev libgl1-mesa-dri libgles2 libglfw3-dev libglm-dev libharfbuzz-dev libhwy-dev libimgui-dev
    libmeshoptimizer-dev libpugixml-dev libstb-dev libstdc++-12-dev libwebp-dev rapidjson-dev zlib1g-dev
)

# Unpacks Debian's arm64 packages into a folder. Nothing is installed, and none of their scripts runs.
make_sysroot() {
    local downloads=$cache/apt-arm64 arm64=(-o APT::Architecture=arm64 -o APT::Architectures=arm64) package link
    echo "Fetching Debian's libraries for 64-bit ARM"
    list_release "$downloads" deb "${arm64[@]}"
    private_apt_get "$downloads" "${arm64[@]}" install --download-only --yes --no-install-recommends \
        "${sysroot_packages[@]}"
    rm -rf "$sysroot"
    mkdir -p "$sysroot/usr/lib"
    ln -s usr/lib "$sysroot/lib"
    for package in "$downloads"/archives/*.deb; do
        dpkg-deb --fsys-tarfile "$package" | tar --extract --keep-directory-symlink --directory "$sysroot"
    done
    find "$sysroot" -lname '/*' | while read -r link; do ln -sfnr "$sysroot$(readlink "$link")" "$link"; done
    # Some packages tell CMake of their files by absolute paths.
    # shellcheck disable=SC2016  # The variable is CMake's.
    find "$sysroot" -name '*.cmake' -type f -exec sed -i 's|\([";:]\)/usr|\1${CMAKE_SYSROOT}/usr|g' {} +
    # qemu lists the sysroot in place of /, and a search for a misspelled name lists each folder on the way to it.
    ln -s /tmp "$sysroot/tmp"
    rm -r "$downloads"
    echo "${sysroot_packages[*]}" >"$sysroot/packages"
}

install_packages "${arm_packages[@]}"
if [[ ! -f $sysroot/packages || $(<"$sysroot/packages") != "${sysroot_packages[*]}" ]]; then make_sysroot; fi

cmake --preset arm --log-level=WARNING -DCMAKE_SYSROOT="$sysroot" >/dev/null
cmake --build --preset arm
TMPDIR=/tmp ctest --preset arm --parallel "$(nproc)" "$@"
