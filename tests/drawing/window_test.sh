#!/usr/bin/env bash
# Plays in the real window, on a display of its own, and follows the units in the game's trace.
# Usage: window_test.sh PROGRAM
set -euo pipefail
myriad=$1
scratch=$(mktemp -d)
cd "$scratch"
server='' game=''
trap 'kill $game $server 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT
touch trace errors

fail() {
    echo "failed: $1" >&2
    tail -n 11 trace errors >&2
    exit 1
}

# Usage: await WHAT COMMAND...
await() {
    local deadline=$((SECONDS + 120))
    until "${@:2}"; do
        [[ -z $game ]] || kill -0 "$game" || fail "the game ended before $1"
        ((SECONDS < deadline)) || fail "waited in vain until $1"
        sleep 0.1
    done
}

# Whether the last whole sample has COUNT units of TYPE that are under ORDER within REACH of X, Z.
# Usage: units COUNT TYPE ORDER X Z REACH
units() {
    tail -n 30 trace | awk -F, -v count="$1" -v type="$2" -v order="$3" -v x="$4" -v z="$5" -v reach="$6" '
        $1 != tick { tick = $1; whole = found; found = 0 }
        $4 == type && $9 == order && ($5 - x) ^ 2 + ($6 - z) ^ 2 < reach ^ 2 { found++ }
        END { exit whole != count }'
}

trace_outgrows() {
    (($(wc -l <trace) > $1))
}

screen_is_colourful() {
    (($(od -An -tx4 -w4 Xvfb_screen0 | sort -u | wc -l) > 500))
}

# Usage: pointer X Y [XDOTOOL_COMMAND...]
pointer() {
    xdotool mousemove --window "$window" "$@"
}

# The camera starts on the middle trooper, 48 tiles away. Across the screen's middle a tile is then 1/30.72 of the
# window's height.
cat >a.level <<END
MYRIAD_LEVEL 1
size 96 64
spawn 1 trooper 47 31 3 3
spawn 1 tank 48 38
END

Xvfb -displayfd 3 -screen 0 800x600x24 -fbdir . -noreset -nolisten tcp 3>display 2>/dev/null &
server=$!
await "the display started" test -s display
DISPLAY=:$(cat display)
export DISPLAY SDL_VIDEODRIVER=x11

status=0
VK_DRIVER_FILES=none.json "$myriad" play a.level 2>errors || status=$?
if ((status != 1)) || ! grep -q "no Vulkan driver" errors; then fail "a missing driver was not explained"; fi

# A file would appear only once it is whole.
mkfifo pipe
cat pipe >trace &
"$myriad" play a.level --size 400x300 --validate --trace pipe --every 3 2>errors &
game=$!
await "the game started" units 9 trooper idle 48 32 2
window=$(xdotool search --sync --onlyvisible --name '^Myriad$')
await "the window showed the map" screen_is_colourful

pointer 170 120 mousedown 1
pointer 230 175 mouseup 1
pointer 300 150 click 3
await "the boxed troopers went to the click" units 9 trooper idle 58.2 32 4
units 1 tank idle 48 38 0.1 || fail "the tank moved, though it was outside the box"

xdotool windowunmap --sync "$window"
await "the game went on while hidden" trace_outgrows $(($(wc -l <trace) + 50))
# There is no window manager to hand the keyboard back.
xdotool windowmap --sync "$window" windowfocus --sync "$window"
xdotool windowmove "$window" 0 0 windowsize --sync "$window" 600 400
pointer 300 200 key F3 F3 h
await "the troopers held" units 9 trooper hold 58.2 32 4
pointer 200 200 key a click 1
await "they went to a click in the resized window" units 9 trooper idle 40.3 32 4

# SDL takes this signal as it takes the close button.
kill "$game"
wait "$game" || fail "the game exited with $?"
game=''
[[ ! -s errors ]] || fail "the game complained"
