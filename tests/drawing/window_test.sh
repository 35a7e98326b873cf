#!/usr/bin/env bash
# Plays from the main menu to an attack in the real window, on a display of its own, and follows the game's trace.
# Usage: window_test.sh PROGRAM vulkan|gles
set -euo pipefail
myriad=$1 api=$2
# shellcheck source=tests/drawing/desktop.bash
source "$(dirname "$0")/desktop.bash"

# Whether the last whole sample has LEAST or more units that meet an awk CONDITION on the trace's columns.
# Usage: units LEAST CONDITION
units() {
    tail -n 1000 trace | awk -F, -v least="$1" '
        $1 != tick { tick = $1; whole = found; found = 0 }
        { player = $3; type = $4; x = $5; z = $6; order = $9 }
        '"$2"' { found++ }
        END { exit whole < least }'
}

# The window may lag behind the trace, so a player does again what has not yet had its effect.
# Usage: insist WHAT LEAST CONDITION XDOTOOL_COMMAND...
insist() {
    await "$1" try_once "${@:2}"
}

try_once() {
    xdotool "${@:3}"
    for _ in {1..20}; do
        if units "$1" "$2"; then return 0; fi
        sleep 0.1
    done
    return 1
}

trace_outgrows() {
    (($(wc -l <trace) > $1))
}

relay_was_hurt() {
    awk -F, '$4 == "relay" && $5 == 56 && NF == 9 { if (!full) full = $8; hurt += $8 < full } END { exit !hurt }' trace
}

# The default game, with no battle behind its menu, and one small map on which a forest keeps the opponent away. The
# camera starts on the core, 40 tiles away. Across the screen's middle a tile is then 1/25.6 of the window's height.
mkdir -p game/levels
for part in rules effects models sounds; do cp -r "$(dirname "$myriad")/game/$part" game; done
cat >game/levels/a.level <<END
MYRIAD_LEVEL 1
size 96 64
start 1 30 30
start 2 88 56
spawn 0 ore-vein 22 30
spawn 0 ore-vein 88 48
spawn 2 relay 56 30
blocked
$(for _ in {1..64}; do printf '%066dXXXXXXXXXXXXXX%016d\n' 0 0; done | tr 0 .)
END

start_xvfb

status=0
VK_DRIVER_FILES=none.json timeout 120 "$myriad" --game game --gpu vulkan 2>errors || status=$?
if ((status != 1)) || ! grep -q "no Vulkan driver" errors; then fail "a missing driver was not explained"; fi

# A file would appear only once it is whole.
mkfifo pipe
cat pipe >trace &
others=$!
"$myriad" --game game --size 400x300 --gpu "$api" --validate --trace pipe --every 6 2>errors &
game=$!
await "the window opened" xdotool search --onlyvisible --name '^Myriad$' >window
window=$(tail -n 1 window)
# There is no window manager to hand over the keyboard.
xdotool windowfocus --sync "$window" mousemove 390 200

insist "Enter led through the menus to a match" 1 'player == 1 && type == "core"' key Return
# Not sooner, since SDL centres the window again while it sets it up.
xdotool windowmove --sync "$window" 0 0
await "the window showed the map" screen_has_colours 500
await "the workers were at work" units 4 'player == 1 && order == "gather"'
insist "the boxed workers stopped" 4 'player == 1 && type == "worker" && order == "idle"' \
    mousemove 70 85 mousedown 1 mousemove 330 200 mouseup 1 key s
insist "they gathered at a right click" 4 'player == 1 && order == "gather"' mousemove 106 148 click 3
xdotool key ctrl+5 equal equal equal equal
insist "one began a barracks" 1 'player == 1 && (order == "build" || type == "barracks")' \
    key e mousemove 288 155 click 1
await "it stood where the click was" units 1 'player == 1 && type == "barracks" && x == 37.5 && z == 30.5'
# Calling a group ends whatever mode a repeated try has left on.
insist "it trained troopers" 3 'player == 1 && type == "trooper"' key 5 mousemove 288 148 click 1 key shift+q

# Keys by their X codes, which are places: Ctrl is 37, the top row starts at 10, and P and H are 33 and 43.
setxkbmap fr
insist "AZERTY's top row held a group" 3 'player == 1 && type == "trooper" && order == "hold"' \
    key F2 37+10 mousemove 200 85 click 1 key 10 43
setxkbmap ru
insist "a Cyrillic top row held a group" 3 'player == 1 && type == "trooper" && order == "patrol"' \
    key F2 37+11 mousemove 200 85 click 1 key 11 33 click 1
setxkbmap us

xdotool windowunmap --sync "$window"
await "the game went on while hidden" trace_outgrows $(($(wc -l <trace) + 100))
xdotool windowmap --sync "$window" windowfocus --sync "$window"
xdotool windowmove "$window" 0 0 windowsize --sync "$window" 600 400
# The relay's place on the minimap, once the HUD has grown with the window.
insist "an attack-move by the minimap set out" 1 'player == 1 && type == "trooper" && x > 46' \
    key F2 a mousemove 63 343 click 1
await "the relay was hurt" relay_was_hurt

close_game
[[ ! -s errors ]] || fail "the game complained"
