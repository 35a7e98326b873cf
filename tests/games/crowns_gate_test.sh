#!/usr/bin/env bash
# A villager of Crowns cuts a gate into a straight wall, and not into a wall's end.
# Usage: crowns_gate_test.sh PROGRAM
set -euo pipefail
here=$(dirname "$0")
"$1" run "$here/crowns_gate.level" --game "$here/../../games/crowns" --threads 1 --seconds 60 --must-win
