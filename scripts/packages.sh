# shellcheck shell=bash
# shellcheck disable=SC2034  # The lists are read by the scripts that source this file.
# The Debian packages that each job needs, and how to get the missing ones.

build_packages=(
    g++ cmake ninja-build ccache pkg-config
    catch2 libassimp-dev libcli11-dev libegl-dev libfast-float-dev libfmt-dev libglfw3-dev libglm-dev libhwy-dev
    libimgui-dev libmeshoptimizer-dev libpugixml-dev libsdl2-dev libstb-dev python3-glad rapidjson-dev zlib1g-dev
    libastcenc-dev libdraco-dev libfreetype-dev libharfbuzz-dev libwebp-dev
    fonts-dejavu-core libegl-mesa0 libgl1 libgl1-mesa-dri libgles2
)
web_packages=(ccache cmake fonts-roboto-unhinted fonts-wqy-microhei git ninja-build python3-glad)
docs_packages=(doxygen doxygen-awesome-css python3)
packing_packages=(dpkg-dev file)
sanitizer_packages=(clang-19 libclang-rt-19-dev llvm-19)
benchmark_packages=(libglx-dev libogre-1.12-dev libtinyobjloader-dev xauth xvfb)
arm_packages=(ccache clang-19 cmake lld-19 ninja-build pkg-config python3-glad qemu-user)
windows_packages=(
    ccache cmake g++-mingw-w64-x86-64-posix ninja-build python3-glad unzip wine wine64
    fonts-dejavu-core libgl1 libgl1-mesa-dri libglx-mesa0 xauth xdotool xvfb
    gltfpack python3-numpy python3-pil
)
# Unlike earlier ones, clang-tidy 22 passes over system headers, which makes it three times as fast.
check_packages=(
    clang-format-19 clang-tidy-22 git gltfpack mypy python3-numpy python3-pil shellcheck x11-utils xauth xdotool xvfb
)

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

as_root() {
    if [[ $EUID -eq 0 ]]; then "$@"; else sudo "$@"; fi
}

list_needs() {
    cat >&2 <<'TEXT'
This is not a Debian or Ubuntu system, so nothing is installed for you. The build needs:

  tools       a C++20 compiler, CMake 3.25, Ninja, and glad 2 (pip install glad2)
  libraries   Assimp, Catch2, CLI11, Dear ImGui, fast_float, fmt, GLFW, glm, Highway, meshoptimizer, pugixml,
              rapidjson, SDL2, stb and zlib (vcpkg.json lists them)
  optional    Draco and libwebp, for files that use them; FreeType and HarfBuzz, for TrueType fonts;
              astcenc, to write ASTC textures
  to draw     OpenGL 3.3 or OpenGL ES 3.0; without a display, EGL too
  benchmarks  Ogre 1.12, tinyobjloader, and X11 or Xvfb

TEXT
}

install_packages() {
    if ! has_apt; then
        list_needs
        return
    fi
    local package missing=()
    for package in "$@"; do
        if ! dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed; then
            missing+=("$package")
        fi
    done
    if [[ ${#missing[@]} -eq 0 ]]; then return; fi

    echo "Installing: ${missing[*]}" >&2
    if [[ $EUID -ne 0 ]] && ! command -v sudo >/dev/null; then
        echo "That needs root, and there is no sudo. Install them with apt-get, and run this again." >&2
        exit 1
    fi
    # One broken third-party source fails the update, although the packages that matter can still be had.
    as_root apt-get update -qq || echo "The package lists could not all be updated; trying with what is there." >&2
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends \
        -o Dpkg::Use-Pty=0 "${missing[@]}" >/dev/null
}
