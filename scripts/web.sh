#!/usr/bin/env bash
# The commands of `./run web`: builds for the browser in build-web/, and serves or tests the result.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"
# shellcheck source=cross/apt.sh
source "$root/cross/apt.sh"

emscripten_version=4.0.9
emscripten=$cache/emscripten-$emscripten_version
build=$root/build-web
libraries=(
    assimp catch2 draco fast_float fmt freetype glm harfbuzz hwy imgui meshoptimizer pugixml rapidjson stb webp zlib
)

usage() {
    cat <<'TEXT'
usage: ./run web                    build the viewer and the arena as a static site, and serve it on this machine
       ./run web build [TARGET...]  only build it, into build-web/site, and any further targets
       ./run web test [FILE...]     run the tests of tests/web in Chromium, and lint the pages' code
       ./run web game FOLDER        build your own CMake project as a site, and serve it
The port is 8000, or else $PORT.
TEXT
}

install_emscripten() {
    if [[ -x $emscripten/bin/em++ ]]; then return; fi
    if ! command -v micromamba >/dev/null; then
        echo "Emscripten is installed from conda-forge, which needs micromamba on the PATH. It is a single file:" >&2
        echo "see \"Micromamba Installation\" in the manual of Mamba, or run: conda install micromamba" >&2
        exit 1
    fi
    echo "Installing Emscripten $emscripten_version into $emscripten" >&2
    micromamba create --quiet --yes --prefix "$emscripten" --channel conda-forge \
        "emscripten=$emscripten_version" >/dev/null
}

install_node_packages() {
    if [[ $root/web/node_modules/.package-lock.json -nt $root/web/package-lock.json ]]; then return; fi
    npm ci --prefix "$root/web" --no-audit --no-fund --loglevel=error >/dev/null
}

# Configures the project in a folder for the browser. CMake's options may follow.
configure() {
    cmake -S "$1" -B "$2" -G Ninja --log-level=WARNING --toolchain "$root/cross/web.cmake" \
        -DCMAKE_BUILD_TYPE=MinSizeRel -DCMAKE_C_COMPILER_LAUNCHER=ccache -DCMAKE_CXX_COMPILER_LAUNCHER=ccache \
        "${@:3}" >/dev/null
}

# Installs the tools, which bring Node.js, and builds the libraries into $prefix.
prepare() {
    install_packages "${web_packages[@]}"
    install_emscripten
    # On a miss, ccache would otherwise preprocess each file a second time.
    export PATH=$emscripten/bin:$PATH CCACHE_DEPEND=1
    install_node_packages
    prefix=$("$root/cross/libraries.sh" web "$root/cross/web.cmake" -DCMAKE_BUILD_TYPE=MinSizeRel "${libraries[@]}")
    configure "$root" "$build" -DCMAKE_FIND_ROOT_PATH="$prefix" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
}

# Fills a folder with the licences of all that any page may be linked with.
gather_licences() {
    local folder=$1 runtime
    runtime=$(em-config EMSCRIPTEN_ROOT)
    rm -rf "$folder"
    mkdir -p "$folder"
    cp "$prefix"/share/licenses/*.txt "$folder"
    rm "$folder/catch2.txt"
    cp "$root/LICENSE" "$folder/sprite3d.txt"
    cp /usr/share/doc/python3-glad/copyright "$folder/glad.txt"
    cp "$runtime/LICENSE" "$folder/emscripten.txt"
    cp "$runtime/system/lib/libc/musl/COPYRIGHT" "$folder/musl.txt"
    cp "$runtime/system/lib/libcxx/LICENSE.TXT" "$folder/libcxx.txt"
    copy_common_licences "$folder"
}

# Further targets may follow.
build_site() {
    cmake --build "$build" --target s3d-view-page s3d-convert-worker example-arena "$@"
    local licences=$build/site/licences package
    gather_licences "$licences"
    cp "$root/web/node_modules/@zip.js/zip.js/LICENSE" "$licences/zip.js.txt"
    for package in fonts-roboto-unhinted fonts-wqy-microhei; do
        cp "/usr/share/doc/$package/copyright" "$licences/$package.txt"
    done
    copy_common_licences "$licences"
}

# Builds a project that finds sprite3d as a package, into a folder.
build_game() {
    cmake --build "$build" --target sprite3d_app sprite3d_import
    cmake --install "$build" --prefix "$build/installed" >/dev/null
    configure "$1" "$2" -DCMAKE_FIND_ROOT_PATH="$build/installed;$prefix"
    cmake --build "$2"
}

serve() {
    if [[ ! -f $1/index.html ]]; then
        echo "There is no $1/index.html: the project must call sprite3d_add_page. See docs/web.md." >&2
        exit 1
    fi
    echo "The site is in $1. Open http://127.0.0.1:${PORT:-8000}/ and end this with Ctrl+C."
    exec python3 -m http.server --bind 127.0.0.1 --directory "$1" "${PORT:-8000}" >/dev/null
}

# Lints the JavaScript, and the C++ that is built only for the browser.
lint() {
    web/node_modules/.bin/tsc --project web
    git ls-files -z '*.js' | xargs -0 web/node_modules/.bin/eslint --config web/eslint.config.js
    run-clang-tidy-22 -p "$build" -config-file .clang-tidy -quiet -extra-arg=--target=wasm32-unknown-emscripten \
        -extra-arg=--sysroot="$(em-config CACHE)/sysroot" -extra-arg=-iwithsysroot/include/compat \
        '/(sprite3d_app|s3d-view-page|s3d-convert-worker)\.dir/'
}

run_tests() {
    # It reads what the page exports. This comes first, since Emscripten's folder has compilers too.
    if [[ -z ${S3D_INFO:-} ]]; then
        "$root/run" build s3d-info
        export S3D_INFO=$root/build/bin/s3d-info
    fi
    install_packages chromium clang-tidy-22
    prepare
    build_site s3d-tests
    build_game "$root/tests/web/game" "$build/tests/game"
    cd "$root"
    tests/packaging/check_licenses.sh "$build/site/licences" assimp draco emscripten fast_float fmt \
        fonts-roboto-unhinted fonts-wqy-microhei glad glm hwy imgui libcxx meshoptimizer musl pugixml rapidjson stb \
        utfcpp webp zip.js zlib
    lint
    if [[ $# -eq 0 ]]; then set -- tests/web/*.test.js; fi
    node --test --test-concurrency=1 --test-reporter=spec "$@"
}

case ${1:-serve} in
    serve)
        prepare
        build_site
        serve "$build/site"
        ;;
    build)
        prepare
        build_site "${@:2}"
        ;;
    test)
        run_tests "${@:2}"
        ;;
    game)
        if [[ ! -f ${2:-}/CMakeLists.txt ]]; then
            echo "./run web game needs a folder with a CMakeLists.txt." >&2
            exit 2
        fi
        prepare
        build_game "$2" "$2/build-web"
        # The folder has a name of its own, since the game may have put its own licences into the site.
        gather_licences "$2/build-web/site/sprite3d-licences"
        serve "$2/build-web/site"
        ;;
    *)
        usage >&2
        exit 2
        ;;
esac
