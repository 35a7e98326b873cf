#!/usr/bin/env bash
# The counters that the tooltips of Crowns promise hold at equal cost.
# Usage: crowns_counters_test.sh PROGRAM
set -euo pipefail
here=$(dirname "$0")
"$1" run "$here/crowns_counters.level" --game "$here/../../games/crowns" --threads 1 --must-win
