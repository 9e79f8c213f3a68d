#!/bin/sh
# Takes the manual's pictures of the editor again, as its tests click through it. It needs Xvfb, xdotool and ImageMagick.
# Usage: tests/tool/pictures.sh build/test/bin/editor-tests
set -eu
top=$(dirname "$0")/../..
shots=$(mktemp -d)
trap 'rm -r "$shots"' EXIT

FLIPBOOK_SCREENSHOTS=$shots xvfb-run --auto-servernum --server-args='-noreset -screen 0 1280x720x24' \
    "$1" --gtest_filter='*Duel*:*Tutorial*'
for name in editor tutorial-editor; do
    convert "$shots/$name.png" -alpha off -strip "$top/docs/images/$name.png"
done
