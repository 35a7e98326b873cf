#!/usr/bin/env bash
# Measures networked play on loopback, with a real server and real guests.
# Usage: network.sh soak|traffic|rejoin. MYRIAD names the program.
set -euo pipefail
myriad=$(realpath "${MYRIAD:-build/release/myriad}")
scratch=$(mktemp -d)
cd "$scratch"
trap 'jobs -p | xargs -r kill 2>/dev/null || true; rm -rf "$scratch"' EXIT

await() {
    until grep -qs -- "$2" "$1"; do sleep 0.01; done
}

serve() {
    "$myriad" serve "$@" --port 0 --threads 1 --json >server.out 2>server.err &
    server=$!
    await server.out token=
    url=$(head -n 1 server.out)
}

# Usage: play SECONDS SPEED CONTROLLER, with eight guests.
play() {
    serve crown --seconds "$1" --speed "$2" --seed 1
    for guest in {1..8}; do
        "$myriad" join "$url" --headless --players "$3" --threads 1 --json >"guest$guest.out" 2>/dev/null &
        last=$!
    done
    await server.err 'the match begins'
}

resident_mb() {
    awk '/^VmRSS/ { printf "%.0f", $2 / 1024 }' "/proc/$1/status" 2>/dev/null
}

sum_up() {
    wait
    tail -n 1 server.out | jq -r '"server: \(.ticks / 30) game seconds, \(.alive) units, checksum \(.checksum)"'
    jq -rs '"guests: checksums \(map(.checksum) | unique), \(map(.desyncs) | add) desyncs, \(map(.rejoins) | add) rejoins",
            "bytes of messages a game second, at most: \(map(.bytes_received * 30 / .ticks) | max | round) down, " +
            "\(map(.bytes_sent * 30 / .ticks) | max | round) up"' guest*.out
}

case ${1:-} in
soak)
    play 1800 100 ai:easy
    while server_mb=$(resident_mb $server) && guest_mb=$(resident_mb "$last") && [[ -n $server_mb && -n $guest_mb ]]; do
        echo "at $SECONDS s: server $server_mb MB, one guest $guest_mb MB"
        sleep 10
    done
    sum_up
    ;;
traffic)
    play 300 1 ai:hard
    sum_up
    ;;
rejoin)
    printf '%s\n' 'MYRIAD_LEVEL 1' 'size 600 300' 'spawn 1 trooper 20 20 128 256' 'spawn 2 trooper 156 20 128 256' \
        'order 0 1 attack-move 500 150' 'order 0 2 attack-move 10 150' >armies.level
    serve armies.level --players none,ai:easy
    "$myriad" join "$url" --headless --threads 1 --seconds 2 >/dev/null 2>first.err
    # With its limit already past, a guest leaves as soon as it is playing.
    TIMEFORMAT='rejoin among 65,536 units, from start to exit: %R s'
    for _ in 1 2 3; do
        sleep 1
        time "$myriad" join "$(grep -o 'http.*' first.err)" --headless --threads 1 --seconds 1 --json 2>/dev/null |
            jq -c '{player, ticks, alive, bytes_received}'
    done
    ;;
*)
    echo "usage: network.sh soak|traffic|rejoin" >&2
    exit 2
    ;;
esac
