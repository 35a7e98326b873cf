#!/bin/sh
# Makes a save with one upgrade researched, one in a queue and one in a waiting command, and a replay that orders them.
# Usage: make-upgrades.sh PROGRAM NAME, as in `make-upgrades.sh build/release/myriad version-1-upgrades`
set -eu
here=$(dirname "$0")
game=$(mktemp -d)
trap 'rm -r "$game"' EXIT
mkdir "$game/rules"
printf '[unit lab]\nhealth = 9\nfootprint = 2\nmodel = none\nmakes = a, b, c, d\n' >"$game/rules/lab.ini"
printf '[upgrade %s]\ntime = 2\naffects = all\narmour = 1\n' a b c d >>"$game/rules/lab.ini"
printf 'MYRIAD_LEVEL 1\nsize 16 16\nspawn 1 lab 8 8\nscript lab.lua\n' >"$game/lab.level"
cat >"$game/lab.lua" <<'LUA'
function make(name) order.make(units.find(), name) end
function on_start() make("b") make("c") timer.after(3, make, "d") end
LUA
"$1" run "$game/lab.level" --game "$game" --seconds 3 --save "$here/$2.save" --record "$here/$2.replay"
