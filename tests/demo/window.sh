#!/bin/sh
# Usage: window.sh TITLE [KEY TITLE]... -- PROGRAM [ARGUMENT]...
# Runs the program in a real window, which must lie on the screen. Resizes it, presses each key and waits for the title
# that follows it. Then Esc must end the program with exit code 0.
# With no window manager SFML 2.5.1 misplaces a window. Set MOVE_WINDOW for a program that does not correct that.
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

is_on_screen() {
    eval "$(xdotool getwindowgeometry --shell "$window")"
    [ $((Y + HEIGHT)) -le "$(xdotool getdisplaygeometry | cut -d ' ' -f 2)" ]
}

window=$(find_window "$title")
[ -z "${MOVE_WINDOW:-}" ] || xdotool windowmove "$window" 0 0
tries=0
until is_on_screen; do
    [ $((tries += 1)) -lt 300 ] || { echo "the window, at y = $Y, hangs off the screen" >&2 && exit 1; }
    sleep 0.1
done
xdotool windowsize "$window" 700 500 windowfocus --sync "$window"
printf %s "$steps" | while read -r key title; do
    xdotool key "$key"
    find_window "$title" >/dev/null
done
xdotool key Escape
wait "$program"
trap - EXIT
