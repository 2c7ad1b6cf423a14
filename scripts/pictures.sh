#!/usr/bin/env bash
# Takes the README's pictures. It needs a display and ImageMagick; `./run pictures` provides both.
#
#   scripts/pictures.sh AMBLE
set -euo pipefail

amble=$(realpath "$1")
scripts=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
pictures=$scripts/../docs/pictures
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cd "$scratch"

# Plays the script on standard input.
play() { "$amble" --script - --fps 20 --set render.quality=high --set window.hints=off "$@"; }

still() {
    play --size 1280x720 --screenshot still.png "${@:2}"
    convert still.png -strip -quality 88 "$pictures/$1.jpg"
}

{
    grep -v screenshot "$scripts/tour.txt"
    for ((frame = 0; frame < 126; frame++)); do
        printf '%de-2 screenshot frame%03d.png\n' $((5 * frame)) "$frame"
    done
} | play --size 704x396
convert -delay 5 -loop 0 frame*.png -quality 62 "$pictures/tour.webp"

still meadow --spawn 0.6,6.5 --heading 165 --set camera.field_of_view=48 \
    --set camera.pivot_height=1.55 <<<$'0 mouse 930 -48\n0 scroll 1\n0 press W\n0.8 end'
still dusk --spawn 9.6,15.5 --heading 20 --set sun.heading=-4 --set sun.elevation=9 \
    <<<$'0 mouse 60 -50\n0.1 end'
still overlay --spawn 21.4,15 <<<$'0 tap F3\n0 pad 0 connect\n0 pad 0 stick Left 0 -0.6
0 mouse 330 0\n0.2 tap Space\n1.2 tap Escape\n1.3 end'
bytes=$(cat "$pictures"/* | wc -c)
echo "the pictures come to $bytes bytes, of 3000000 allowed"
((bytes < 3000000))
