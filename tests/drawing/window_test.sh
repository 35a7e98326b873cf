#!/usr/bin/env bash
# Plays from the main menu to an attack in the real window, on a display of its own, and follows the game's trace.
# Usage: window_test.sh PROGRAM vulkan|gles
set -euo pipefail
myriad=$1 api=$2
# shellcheck source=tests/drawing/playing.bash
source "$(dirname "$0")/playing.bash"

trace_outgrows() {
    (($(wc -l <trace) > $1))
}

relay_was_hurt() {
    awk -F, '$4 == "relay" && $5 == 56 && NF == 9 { if (!full) full = $8; hurt += $8 < full } END { exit !hurt }' trace
}

write_small_game "$(dirname "$myriad")/game"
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
focus_window Myriad
play_from_menu_to_gathering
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
