#!/usr/bin/env bash
# Follows docs/first-game.md word for word in an empty folder: it saves the files that the page gives, makes its edits,
# runs its commands, and looks for the output that it shows.
# Usage: first_game_test.sh PROGRAM
set -euo pipefail
program=$1
page=$(realpath "$(dirname "$0")/../../docs/first-game.md")
# shellcheck disable=SC2034 # The page's commands use it.
examples=$(realpath "$(dirname "$0")/../../examples")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export XDG_CONFIG_HOME=$scratch/settings XDG_DATA_HOME=$scratch/data SDL_AUDIODRIVER=dummy
said=$scratch/said

fail() {
    echo "failed: $1" >&2
    cat "$said" >&2
    exit 1
}

# A command that opens a window is left to draw, and is then closed.
myriad() {
    [[ $1 == play || $1 == edit ]] || { "$program" "$@"; return; }
    "$program" "$@" &
    local game=$!
    until xdotool search --onlyvisible --name 'Sky Pirates' >/dev/null 2>&1; do
        kill -0 $game || return 1
        sleep 0.1
    done
    sleep 1.5
    kill $game
    wait $game
}

# Only a block whose output the page shows may fail.
settle() {
    [[ -z $failed ]] || fail "$failed"
}

# Usage: follow KIND TEXT, where `lead` is the sentence before the block.
follow() {
    local line
    if [[ $1 == text ]]; then
        while read -r line; do grep -qxF -- "$line" "$said" || fail "the output lacks: $line"; done <<<"$2"
        [[ $2 != *error:* ]] || failed=''
        return
    fi
    settle
    if [[ $1 == sh ]]; then
        : >"$said"
        while read -r line; do eval "$line" >>"$said" 2>&1 </dev/null || failed=$line; done <<<"$2"
        ! grep -q error: "$said" || failed=${failed:-$2}
    elif [[ $lead =~ ^(Save\ this\ as|Add\ this\ to)\ \`([^\`]+)\`:$ ]]; then
        mkdir -p "$(dirname "${BASH_REMATCH[2]}")"
        printf '%s\n' "$2" >>"${BASH_REMATCH[2]}"
    else
        fail "nothing says what to do with: $2"
    fi
}

failed='' lead='' kind='' block=''
while IFS= read -r text; do
    if [[ -n $kind && $text == '```' ]]; then
        follow "$kind" "${block%$'\n'}"
        kind=''
    elif [[ -n $kind ]]; then
        block+=$text$'\n'
    elif [[ $text == '```'* ]]; then
        kind=${text#'```'} block=''
    elif [[ $text =~ ^Change\ \`([^\`]+)\`\ to\ \`([^\`]+)\`\ in\ \`([^\`]+)\` ]]; then
        sed -i "s/${BASH_REMATCH[1]}/${BASH_REMATCH[2]}/" "${BASH_REMATCH[3]}"
    elif [[ $text =~ ^Put\ \`([^\`]+)\`\ after\ the\ line\ \`([^\`]+)\`\ in\ \`([^\`]+)\` ]]; then
        grep -qF "${BASH_REMATCH[2]}" "${BASH_REMATCH[3]}" || fail "there is no such line: $text"
        sed -i "/${BASH_REMATCH[2]}\$/a ${BASH_REMATCH[1]}" "${BASH_REMATCH[3]}"
    elif [[ -n $text ]]; then
        lead=$text
    fi
done <"$page"
settle

[[ $(head -n 5 rules/lancer.ini | grep -c .) == 5 && $(grep -vc '^model' rules/lancer.ini) == 5 ]] || fail "the unit is not five lines"
for player in 1 2; do
    grep -q ",$player,lancer," ../record.csv || fail "the computer built no lancer as player $player"
done
[[ -s ../lancer.png && $("$program" model models/lancer.obj --json | jq .triangles) == 4 ]] || fail "the model is not the page's"
[[ -z $("$program" check . 2>&1) ]] || fail "the game has a file that nothing uses"
"$program" pack . -o ../packed >"$said" 2>&1 || fail "the game cannot be packed"
[[ $(find ../packed -path '*/music/calm/*' -name '*.opus' -printf '%f') == shanty.opus ]] || fail "the tune is not the only one"
for file in ash.jpg serif.ttf lancer.png pirates.campaign; do
    [[ -n $(find ../packed -name $file) ]] || fail "the pack lacks $file"
done
