#!/bin/sh
# Makes a saved game and a replay for stored_test.c, with the figures that they end on. Run it once for each
# release, with that release's program, and keep the older files for good.
# Usage: make.sh PROGRAM NAME, as in `make.sh build/release/myriad version-1-revision-1`
set -eu
here=$(dirname "$0")
"$1" run "$here/../frozen/levels/clash.level" --game "$here/../frozen" --players none,ai:hard --seed 7 --seconds 33.5 \
    --save "$here/$2.save" --record "$here/$2.replay" --json >"$here/$2.json"
