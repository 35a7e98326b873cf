#!/usr/bin/env bash
# Every shipped translation has all the English that can be shown.
# Usage: translations_are_complete.sh BUILD
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
template=$("$root/tools/list-strings.sh" "$root/game" "$1")

# One each from a TR, a table, the sim, a rule's name and a level, so that an empty list cannot pass.
for english in 'Resume' 'Army value' 'The queue is full.' 'Trooper' 'Grand battle'; do
    grep -qxF "msgid \"$english\"" <<<"$template" || {
        echo "the list lacks: $english" >&2
        exit 1
    }
done

for translation in "$root"/game/languages/*.po; do
    missing=$(msgmerge --quiet --no-fuzzy-matching "$translation" - <<<"$template" | msgattrib --no-wrap --untranslated)
    guessed=$(msgattrib --no-wrap --only-fuzzy "$translation")
    [[ -z $missing$guessed ]] || {
        echo "$translation lacks these; see docs/translating.md:" >&2
        grep '^msgid "[^"]' <<<"$missing$guessed" >&2
        exit 1
    }
done
