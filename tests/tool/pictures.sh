#!/bin/sh
# Takes the manual's pictures of the editor, as its tests click through it, and of the duel. It needs Xvfb, xdotool and
# ImageMagick.
# Usage: tests/tool/pictures.sh build/test/bin/editor-tests
set -eu
top=$(dirname "$0")/../..
shots=$(mktemp -d)
trap 'rm -r "$shots"' EXIT

FLIPBOOK_SCREENSHOTS=$shots xvfb-run --auto-servernum --server-args='-noreset -screen 0 1280x720x24' \
    "$1" --gtest_filter='*Duel*:*Tutorial*'
xvfb-run --auto-servernum "$(dirname "$1")/flipbook-demo" --scene duel --autoplay --frames 160 --screenshot "$shots/duel.png"
for name in editor tutorial-editor duel; do
    convert "$shots/$name.png" -alpha off -strip "$top/docs/images/$name.png"
done
