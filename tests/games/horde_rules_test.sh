#!/usr/bin/env bash
# Horde's mechanics work, a colony that does nothing falls, an ally gets a colony, and the last stand is as large as it says.
# Usage: horde_rules_test.sh PROGRAM
set -euo pipefail
program=$(realpath "$1")
cd "$(dirname "$0")/../.."
warden=games/horde/scripts/bots/warden.lua

run() {
    "$program" run --game games/horde --threads 1 --json "$@"
}

# expect CLAIM PATTERN RESULT
expect() {
    [[ $3 =~ $2 ]] || {
        echo "horde: error: expected that $1, but the result is $3" >&2
        exit 1
    }
}

run tests/games/horde_mechanics.level --must-win >/dev/null
expect "doing nothing loses" "The colony fell on day" "$(run holdout --option difficulty=nightmare --seconds 320)"
expect "an ally gathers" '"player": 2, "team": 1, "controller": "bot", "gathered": [1-9]' \
    "$(run holdout --players "none,$warden" --seconds 25)"
expect "over 100,000 are alive" '"alive": 1[0-9]{5},' "$(run last-stand --seconds 0.1)"
