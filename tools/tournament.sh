#!/usr/bin/env bash
# Plays two controllers against each other over many seeds, each seed from both sides, and counts the wins.
set -euo pipefail
if [[ $# -lt 4 || ! $4 =~ ^[1-9][0-9]*$ ]]; then
    echo "usage: $0 LEVEL CONTROLLER CONTROLLER SEEDS [OPTIONS OF GNU PARALLEL]" >&2
    exit 2
fi
level=$1 first=$2 second=$3 seeds=$4
shift 4
for tool in parallel jq; do
    command -v $tool >/dev/null || {
        echo "$0: error: this needs the package $tool" >&2
        exit 1
    }
done

sides=("$first,$second")
[[ $first == "$second" ]] || sides+=("$second,$first")
results=$(parallel --quote --keep-order --halt now,fail=1 "$@" \
    "${MYRIAD:-build/release/myriad}" run "$level" --seconds 1800 --threads 1 --json --seed '{1}' --players '{2}' \
    :::: <(seq "$seeds") ::: "${sides[@]}")

[[ $results ]] || {
    echo "$0: error: no result came back; leave out options that divert the output, such as --results" >&2
    exit 1
}

jq -rs '
    def tally(what): group_by(.)[] | "\(what) \(.[0]): \(length)";
    def spread: sort | "least \(.[0]), median \(.[length / 2 | floor]), most \(.[-1])";
    [.[] | .winner as $winner | .players[] | select(.player == $winner)] as $winners
    | "matches: \(length)",
      "won within 30 minutes: \($winners | length)",
      ($winners | map(.controller) | tally("won by")),
      ($winners | map(.player) | tally("won from start")),
      "minutes: \(map(.ticks / 180 | round / 10) | spread)",
      "largest army: \(map([.players[].peak_army] | max) | spread)"' <<<"$results"
