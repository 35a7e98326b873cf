#!/usr/bin/env bash
# Each game in examples/recipes is free of errors and wins its demo, and docs/recipes.md shows its recipe as it is.
# Usage: recipes_test.sh PROGRAM
set -euo pipefail
program=$(realpath "$1")
cd "$(dirname "$0")/../.."
page=docs/recipes.md

status=0
fail() {
    echo "$1: error: $2" >&2
    status=1
}

# Prints the block of rules that follows the page's link to a game.
shown_rules() {
    awk -v link="(../$1)" 'index($0, link) { found = 1 }
        inside && /^```/ { exit }
        inside { print }
        found && /^```ini/ { inside = 1 }' $page
}

for game in examples/recipes/*; do
    "$program" check "$game" || fail "$game" "it does not pass the check"
    said=$("$program" run demo --game "$game" --must-win --seconds 60 --threads 1 2>&1) || fail "$game" "$said"
    diff <(shown_rules "$game") "$game/rules/recipe.ini" >&2 || fail $page "it differs from $game/rules/recipe.ini"
done
exit "$status"
