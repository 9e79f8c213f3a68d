#!/bin/sh
# Draws the GIFs of the tutorial and the recipes again. It needs ImageMagick and a display (Xvfb needs -noreset).
# Usage: tests/docs/pictures.sh build/bin/manual-pictures
set -eu
top=$(dirname "$0")/../..
frames=$(mktemp -d)
trap 'rm -r "$frames"' EXIT

"$1" "$top/demo/art" "$frames"
for name in tutorial-strip tutorial-steer tutorial-strike recipes-hero; do
    convert -delay 4 -loop 0 "$frames/$name"-*.png +dither -layers Optimize "$top/docs/images/$name.gif"
done
