#!/bin/sh
# Usage: window.sh TITLE [KEY TITLE]... -- PROGRAM [ARGUMENT]...
# Runs the program in a real window, resizes it, presses each key and waits for the title that follows it.
# Then Esc must end the program with exit code 0.
set -eu

title=$1
shift
steps=""
while [ "$1" != -- ]; do
    steps="$steps$1 $2
"
    shift 2
done
shift

"$@" &
program=$!
trap 'kill "$program" 2>/dev/null || true' EXIT

find_window() {
    timeout 60 xdotool search --sync --onlyvisible --name "^$1\$" || { echo "no window is titled \"$1\"" >&2 && exit 1; }
}

window=$(find_window "$title")
xdotool windowsize "$window" 700 500 windowfocus --sync "$window"
printf %s "$steps" | while read -r key title; do
    xdotool key "$key"
    find_window "$title" >/dev/null
done
xdotool key Escape
wait "$program"
trap - EXIT
