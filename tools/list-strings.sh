#!/usr/bin/env bash
# Prints all the English that a player can be shown, as a gettext template.
# Usage: list-strings.sh [GAME [BUILD]]
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
game=${1:-$root/game}
build=${2:-$root/build/release}

from_source() {
    cd "$root"
    find src -name '*.c' | LC_ALL=C sort |
        xgettext --files-from=- --from-code=UTF-8 --keyword --keyword=TR:2 --keyword=TR_LATER \
            --add-comments=TRANSLATORS --add-location=file --package-name=Myriad --output=-
}

of_source=$(from_source)
of_game=$("$build/tools/strings/game_strings" "$game" | msguniq --use-first)
msgcat --use-first --no-wrap <(echo "$of_source") <(echo "$of_game")
