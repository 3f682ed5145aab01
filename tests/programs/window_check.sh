#!/usr/bin/env bash
# Works the viewer through its window, as a user would. It needs an X display and xdotool.
# usage: window_check.sh VIEWER ANIMATED_MODEL
set -euo pipefail

"$1" "$2" --size 320x240 &
viewer=$!
trap 'kill "$viewer" 2>/dev/null || true' EXIT

window_titled() {
    timeout 30 xdotool search --sync --onlyvisible --name "$1" || { echo "no window is titled '$1'" >&2 && exit 1; }
}

window=$(window_titled '\(1/[0-9]+\) - s3d-view')
xdotool windowfocus --sync "$window" mousemove --window "$window" 100 100 mousedown 1 mousemove_relative 40 10 mouseup 1
xdotool key space
window_titled 'paused at' >/dev/null
xdotool key Up
window_titled 'rest pose' >/dev/null
xdotool key Escape
wait "$viewer"
echo "The viewer opened, took keys and closed."
