#!/usr/bin/env bash
# Installs into a scratch prefix, and tries a player's own maps, a recipe, the desktop entry, completion and man page.
# Usage: installed_test.sh BUILD_FOLDER
set -eo pipefail
scratch=$(mktemp -d)
trap 'chmod -R u+w "$scratch"; rm -rf "$scratch"' EXIT
share="$scratch/my prefix/share"
cmake --install "$1" --prefix "$scratch/my prefix" >/dev/null
PATH="$scratch/my prefix/bin:$PATH"
mkdir -p "$scratch/work/duet folder"
cd "$scratch/work"
touch "duet file.level"

fail() {
    echo "error: $1" >&2
    exit 1
}

# Usage: completions WORD...   The last is the one being typed.
completions() {
    COMP_WORDS=(myriad "$@") COMP_CWORD=$#
    _myriad myriad "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}" || true
    printf '%s\n' "${COMPREPLY[@]}" | LC_ALL=C sort | paste -sd,
}

# Usage: offers EXPECTED WORD...
offers() {
    local found
    found=$(completions "${@:2}")
    [[ $found == "$1" ]] || fail "\`myriad ${*:2}\` completes to '$found', not '$1'"
}

# Root may write anywhere, until it gives that up.
as_player=(env XDG_DATA_HOME="$scratch/data")
((EUID)) || as_player+=(setpriv --bounding-set -dac_override)
mkdir -p "$scratch/data/myriad/Myriad/game/levels"
printf 'MYRIAD_LEVEL 1\nsize 4 4\nspawn 1 trooper 1 1\n' >"$scratch/data/myriad/Myriad/game/levels/mine.level"
! "${as_player[@]}" myriad run mine --seconds 0 &>/dev/null || fail "a game that is writable took the player's maps"
chmod a-w "$share/../lib/myriad/game"
"${as_player[@]}" myriad run mine --seconds 0 >/dev/null || fail "a game that is read-only lacks the player's maps"

myriad run demo --game "$share/doc/myriad/examples/recipes/shields" --must-win >/dev/null || fail "a recipe failed"

desktop-file-validate "$share/applications/myriad.desktop"
[[ -f $share/icons/hicolor/scalable/apps/$(sed -n 's/^Icon=//p' "$share/applications/myriad.desktop").svg ]] ||
    fail "the desktop entry's icon is not installed"

# shellcheck source=/dev/null
source "$share/bash-completion/completions/myriad"
offers pack,path pa
offers --seconds,--seed run duel --se
offers scalar,simd run --kernel s
offers gl,gles play --gpu = g
offers "duel,duet file.level,duet folder" play --validate due
offers "duet file.level,duet folder" generate -o due
offers "duet folder" --size 640x480 --game due
offers "" run --threads due
offers "" nonsense --

page=$(gunzip <"$share/man/man1/myriad.1.gz" | groff -t -man -ww -Tascii -P-cbou -rLL=200n 2>warnings)
[[ ! -s warnings ]] || fail "$(cat warnings)"
for command in $(completions "" | tr , ' '); do
    [[ $command != -* ]] || continue
    section=$(awk -v command="$command" '/^(   )?[^ ]/ { inside = $1 == "myriad" && $2 == command } inside' <<<"$page")
    [[ $section ]] || fail "the man page lacks \`$command\`"
    for flag in $(completions "$command" - | tr , ' '); do
        [[ $flag != --help ]] || continue
        grep -qE -- "^ {7}$flag( |$)" <<<"$section" || fail "the man page lacks \`$command $flag\`"
        grep -qE -- "[[\` ]${flag}[]\` ]" "$share/doc/myriad/docs/commands.md" || fail "docs/commands.md lacks $flag"
    done
done
