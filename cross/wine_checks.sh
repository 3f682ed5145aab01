#!/usr/bin/env bash
# Tests a MinGW build and its zip file under Wine. It needs an X display and a WINEPREFIX, as cross/windows.sh gives.
# usage: wine_checks.sh BUILD_FOLDER [tests] [window] [conformance]
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/.."
build=$1
steps=("${@:2}")
if [[ ${#steps[@]} -eq 0 ]]; then steps=(tests window conformance); fi

# Wine takes the encoding of file names from the locale. Without the overrides it would offer to download .NET and a
# browser, and add entries to the user's menus.
export LC_ALL=C.UTF-8 WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
# The tests hold Mesa to the oldest version that is supported, but what a Windows program sets does not reach it.
export MESA_GL_VERSION_OVERRIDE=3.3 MESA_GLSL_VERSION_OVERRIDE=330

# The programs, their inputs and their outputs all lie below a folder with Chinese and a space in its name.
work=$(mktemp -d --tmpdir '精灵 3d.XXXXXX')
trap 'wineserver --kill || true; rm -rf "$work"' EXIT
# Debian's Wine also looks for its server there, so all programs must agree on it.
export TMPDIR=$work

start_wine() {
    mkdir -p "$WINEPREFIX"
    # A server that stays saves each program seconds.
    wineserver --persistent
    wine wineboot >/dev/null 2>&1
    # Wine ends its services and its desktop with the last program. The next one would start them again, and they would
    # hold its output open, so that a check waits for ever. An idle program keeps them.
    wine start /min notepad </dev/null >/dev/null 2>&1
    timeout 60 xdotool search --sync --name Notepad >/dev/null
}

# Unpacks the zip file, and puts a script for each of its programs in $work/bin, for checks that know nothing of Wine.
unpack_programs() {
    local program script
    unzip -q "$build"/sprite3d-*.zip -d "$work"
    mkdir "$work/bin"
    for program in "$work"/sprite3d-*/bin/*.exe; do
        if x86_64-w64-mingw32-objdump -p "$program" | grep -iE 'DLL Name: (lib|zlib|sdl)'; then
            echo "$program needs a library that Windows does not have" >&2
            exit 1
        fi
        script=$work/bin/$(basename "$program" .exe)
        # Windows always has a desktop, also for a check that takes the display away.
        printf '#!/usr/bin/env bash\nDISPLAY=%q exec wine %q "$@"\n' "$DISPLAY" "$program" >"$script"
        chmod +x "$script"
    done
}

check_tests() {
    ctest --preset mingw --parallel "$(nproc)"
}

check_window() {
    wine "$build/tests/s3d-tests.exe" "[window]"
    /usr/bin/python3 tests/viewer/window_check.py "$work/bin/s3d-view" \
        "$work"/sprite3d-*/share/sprite3d/models
}

check_conformance() {
    local conformance=../shared/checks/conformance.py
    if [[ ! -f $conformance ]]; then
        echo "Left out: the corpus is not beside this checkout."
        return
    fi
    cp -r ../shared/corpus "$work/corpus"
    /usr/bin/python3 "$conformance" "$work/bin" --corpus "$work/corpus"
    /usr/bin/python3 "$conformance" "$work/bin" modern packed lit fbx engine particles textures --corpus "$work/corpus"
}

start_wine
unpack_programs
for step in "${steps[@]}"; do
    printf '\n== Under Wine: %s\n' "$step"
    case $step in
        tests) check_tests ;;
        window) check_window ;;
        conformance) check_conformance ;;
        *) echo "The steps are tests, window and conformance." >&2 && exit 2 ;;
    esac
done
