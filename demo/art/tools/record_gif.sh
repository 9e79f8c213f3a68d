#!/usr/bin/env bash
# Records the opening of the game's scripted run as a looping GIF. It needs ImageMagick and a display.
set -euo pipefail

if [[ $# -ne 2 ]]; then
    echo "usage: $0 FLIPBOOK_DEMO FILE.gif" >&2
    exit 2
fi
shots=$(mktemp -d)
trap 'rm -r "$shots"' EXIT

# By step 300 the script has rewound to its start. A GIF counts in 1/100 s, so 30 a second is 3, 3 and 4 in turn.
frames=()
for ((step = 2; step < 300; step += 2)); do
    "$1" --scene game --autoplay --frames "$step" --size 640x360 --screenshot "$shots/$step.png"
    frames+=(-delay "$((step % 6 == 0 ? 4 : 3))" "$shots/$step.png")
done
convert -loop 0 "${frames[@]}" -crop 640x320+0+14 +repage +dither +remap -layers Optimize "$2"
