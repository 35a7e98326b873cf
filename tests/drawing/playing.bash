# shellcheck shell=bash
# Plays a small game in a window of 400x300 with xdotool, and follows it in the file `trace`.
# shellcheck source=tests/drawing/desktop.bash
source "$(dirname "${BASH_SOURCE[0]}")/desktop.bash"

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

# The default game, with no battle behind its menu, and one small map on which a forest keeps the opponent away. The
# camera starts on the core, 40 tiles away. Across the screen's middle a tile is then 1/25.6 of the window's height.
# Usage: write_small_game DEFAULT_GAME
write_small_game() {
    mkdir -p game/levels
    for part in rules effects models sounds voices; do cp -r "$1/$part" game; done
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
}

# Sets $window. There is no window manager to hand over the keyboard.
# Usage: focus_window TITLE
focus_window() {
    await "the window opened" xdotool search --onlyvisible --name "^$1\$" >window
    window=$(tail -n 1 window)
    xdotool windowfocus --sync "$window" mousemove 390 200
}

play_from_menu_to_gathering() {
    insist "Enter led through the menus to a match" 1 'player == 1 && type == "core"' key Return
    # Not sooner, since SDL centres the window again while it sets it up.
    xdotool windowmove --sync "$window" 0 0
    await "the window showed the map" screen_has_colours 500
    await "the workers were at work" units 4 'player == 1 && order == "gather"'
    insist "the boxed workers stopped" 4 'player == 1 && type == "worker" && order == "idle"' \
        mousemove 70 85 mousedown 1 mousemove 330 200 mouseup 1 key s
    insist "they gathered at a right click" 4 'player == 1 && order == "gather"' mousemove 106 148 click 3
}
