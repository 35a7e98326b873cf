# shellcheck shell=bash
# What the tests of the real window share. It moves to a scratch folder, which also holds the player's files. At the
# exit it ends the processes in $game, $others and $server.
scratch=$(mktemp -d)
cd "$scratch" || exit
server='' others='' game=''
# shellcheck disable=SC2086 # one word for each process
clean_up() {
    kill -KILL $game $others 2>/dev/null || true
    kill $server 2>/dev/null || true
    wait
    rm -rf "$scratch"
}
trap clean_up EXIT
touch trace errors
export SDL_AUDIODRIVER=dummy XDG_CONFIG_HOME=$scratch/config XDG_DATA_HOME=$scratch/data

fail() {
    echo "failed: $1" >&2
    tail -n 40 trace errors >&2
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

start_xvfb() {
    Xvfb -displayfd 3 -screen 0 800x600x24 -fbdir . -noreset -nolisten tcp 3>display 2>/dev/null &
    server=$!
    await "the display started" test -s display
    DISPLAY=:$(cat display)
    export DISPLAY SDL_VIDEODRIVER=x11
}

# Whether Xvfb's screen has more than so many. Its file starts with a header and a palette.
screen_has_colours() {
    (($(tail -c $((800 * 600 * 4)) Xvfb_screen0 | od -An -tx4 -w4 | sort -u | wc -l) > $1))
}

# The game takes this signal as it takes the close button.
close_game() {
    kill "$game"
    wait "$game" || fail "the game exited with $?"
    game=''
}
