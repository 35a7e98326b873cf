#!/usr/bin/env bash
# A real server and real guests, on loopback.
# Usage: processes_test.sh SCENE PROGRAM TOOLS_FOLDER
set -euo pipefail
scene=$1 myriad=$2 tools=$3
scratch=$(mktemp -d)
cd "$scratch"
export XDG_DATA_HOME=$scratch/data
trap 'jobs -p | xargs -r kill -9 2>/dev/null || true; rm -rf "$scratch"' EXIT

fail() {
    echo "failed: $1" >&2
    tail -n 20 ./*.out ./*.err >&2
    exit 1
}

# Usage: await FILE PATTERN
await() {
    local deadline=$((SECONDS + 60))
    until grep -qs -- "$2" "$1"; do
        ((SECONDS < deadline)) || fail "$1 never said: $2"
        sleep 0.05
    done
}

# Usage: serve LEVEL FLAG...
serve() {
    rm -f server.out server.err
    "$myriad" serve "$@" --port 0 --threads 1 --json >server.out 2>server.err &
    server=$!
    await server.err token=
    watch_url=$(grep -o 'http.*token=.*' server.err)
    url=$(head -n 1 server.out)
    port=${url##*:}
    port=${port%%/*}
}

declare -A guests
# Usage: join NAME URL FLAG...
join() {
    "$myriad" join "${@:2}" --name "$1" --headless --threads 1 --json >"$1.out" 2>"$1.err" &
    guests[$1]=$!
}

# Usage: holds NAME JQ_CONDITION
holds() {
    tail -n 1 "$1.out" | jq -e "$2" >/dev/null || fail "for $1, this is not so: $2"
}

# Usage: all_agree NAME...
all_agree() {
    local name
    wait "$server" || fail "the server failed"
    for name; do
        wait "${guests[$name]}" || fail "$name failed"
        holds "$name" "[.ticks, .checksum, .winner, .desyncs] == $(tail -n 1 server.out | jq -c '[.ticks, .checksum, .winner, 0]')"
    done
}

# Usage: refused CAUSE ARGUMENT...
refused() {
    ! timeout 60 "$myriad" "${@:2}" 2>refused.err || fail "this was not refused: ${*:2}"
    grep -q -- "$1" refused.err || fail "the refusal does not say: $1"
}

scene_plain() {
    printf 'MYRIAD_LEVEL 1\nsize 70 30\nspawn 1 tank 3 5 3 3\nspawn 2 trooper 60 20 2 2\nspawn 3 trooper 40 2\n' >fight.level
    echo 'function on_start() order.move(units.find {side = "mine"}, {20, 15}) end' >bot.lua
    serve fight.level --players none,none,ai:easy --speed 20 --record server.replay
    [[ $url == http://127.0.0.1:* ]] || fail "it listens on $url"
    refused "token is not this match's" join "${url%=*}=$(printf '0%.0s' {1..32})" --headless
    refused "the port is in use" serve fight.level --port "$port"
    refused "ask the host for the watch link" join "$url" --watch --headless
    join watcher "$watch_url" --watch
    await server.err watcher
    join ann "$url" --players ai:hard --record ann.replay
    await server.err ann
    join bob "$url" --players bot.lua
    all_agree ann bob watcher
    holds ann '.winner == 1 and .player == 1'
    for replay in server ann; do
        "$myriad" replay $replay.replay --verify --json >replayed.out
        holds replayed ".checksum == $(jq .checksum ann.out)"
    done
    refused "could not reach a match" join "$url" --headless
}

scene_rough() {
    serve duel --seconds 14
    "$tools/rough_proxy" "$port" >proxy.out &
    await proxy.out '[0-9]'
    join near "$url" --players ai:normal
    join far "http://127.0.0.1:$(cat proxy.out)/?${url#*\?}" --players ai:hard
    all_agree near far
    holds far '.rejoins >= 1 and .delay_ms > 200 and all(.players[]; .made > 0)'
    holds near '.rejoins == 0'
}

scene_killed() {
    serve duel --seconds 60 --speed 8
    join stays "$url" --players ai:easy
    await server.err stays
    join dies "$url" --players ai:hard
    await server.err 'the match begins'
    sleep 1
    kill -9 "${guests[dies]}"
    await server.err 'dies is gone'
    refused "the match has begun" join "$url" --headless
    join late "$watch_url"
    join back "$(grep -o 'http.*' dies.err)" --players ai:hard
    all_agree stays back late
    holds back '.player == 2 and .ticks == 1800'
    holds late '.player == 0'
}

scene_fog() {
    serve duel
    join rival "$url"
    await server.err rival
    join spy "$url" --record spy.replay
    await spy.replay MYRIAD_REPLAY
    kill -9 "${guests[spy]}"
    await server.err 'spy is gone'
    "$myriad" replay spy.replay --verify >replayed.out 2>replayed.err || fail "a killed player's replay does not play"
    join again "$(grep -o 'http.*' spy.err)" --seconds 0
    wait "${guests[again]}" || fail "the seat was not taken back"
    holds again '[.players[].player] == [2]'
    kill -TERM "$server"
    all_agree rival
    holds rival '[.players[].player] == [1, 2]'
}

scene_rude() {
    local manner
    serve duel --players none,ai:easy
    join polite "$url" --players ai:easy
    await server.err 'the match begins'
    declare -A rude
    for manner in garbage malformed oversized flood deaf mute; do
        "$tools/rude_guest" "$watch_url" $manner &
        rude[$manner]=$!
    done
    for manner in "${!rude[@]}"; do wait "${rude[$manner]}" || fail "the $manner guest was not cut off"; done
    grep -q 'flood is gone: it sent too many messages' server.err || fail "the flood went unnamed"
    kill -TERM "$server"
    all_agree polite
    holds polite '.rejoins == 0 and .ticks > 150'
}

scene_secure() {
    certify cert DNS:localhost,IP:127.0.0.1
    refused "not a pair of PEM files" serve duel --port 0 --cert cert.key --key cert.pem
    serve duel --players none,ai:easy --seconds 5 --speed 20 --cert cert.pem --key cert.key
    [[ $url == https://* ]] || fail "the link is $url"
    refused "could not reach a match" join "$url" --headless
    refused "could not reach a match" join "${url/https/http}" --headless
    SSL_CERT_FILE=$PWD/cert.pem join trusting "$url"
    all_agree trusting
}

# Usage: certify NAME SUBJECT_ALT_NAMES
certify() {
    openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=localhost \
        -addext "subjectAltName=$2" -keyout "$1.key" -out "$1.pem" 2>openssl.err
}

scene_ipv6() {
    grep -qs '^0*1 ' /proc/net/if_inet6 || exit 77
    certify other DNS:localhost,IP:::2
    certify right IP:::1
    serve duel --listen ::1 --cert other.pem --key other.key
    SSL_CERT_FILE=$PWD/other.pem refused "could not reach a match" join "$url" --headless
    kill "$server"
    serve duel --players none,ai:easy --seconds 5 --speed 20 --listen ::1 --cert right.pem --key right.key
    refused "could not reach a match" join "$url" --headless
    SSL_CERT_FILE=$PWD/right.pem join trusting "$url"
    all_agree trusting

    # This server of OpenSSL's prints the request that it is sent, for as long as its input stays open.
    mkfifo held
    openssl s_server -accept "[::1]:$port" -cert right.pem -key right.key <>held >request.out 2>request.err &
    await request.out ACCEPT
    SSL_CERT_FILE=$PWD/right.pem join asking "$url"
    await request.out "^Host: \[::1\]:$port"
}

scene_kept() {
    refused no-such-folder serve duel --port 0 --save no-such-folder/x
    refused no-such-folder serve duel --port 0 --record no-such-folder/x
    refused no-such-folder join "http://127.0.0.1:1/?token=$(printf '0%.0s' {1..32})" --headless --record no-such-folder/x

    serve duel --players none,closed --speed 50
    join idle "$url"
    await server.err autosaved
    local autosave
    autosave=$(sed -n 's/.*autosaved in //p' server.err)
    await "$autosave" MYRIAD_SAVE
    kill -9 "$server" "${guests[idle]}"
    "$myriad" run "$autosave" --seconds 0 --json >resumed.out
    holds resumed '.ticks >= 900'
    rm "$autosave"

    # Its terminal is gone: head has closed the pipe that takes its stdout and stderr.
    mkfifo terminal
    env --default-signal=HUP "$myriad" serve duel --players none,ai:easy --port 0 --threads 1 >terminal 2>&1 &
    server=$!
    join present "$(head -n 1 terminal)" --record present.replay
    await present.replay MYRIAD_REPLAY
    kill -HUP "$server"
    wait "${guests[present]}" || fail "the guest was not shown the end"
    wait "$server" || true
    "$myriad" run data/myriad/servers/*.save --seconds 0 --json >resumed.out
    holds resumed ".checksum == $(jq .checksum present.out)"
    rm data/myriad/servers/*.save

    serve duel --players ai:easy,ai:easy --seconds 40 --speed 1000
    all_agree
    [[ -z $(ls data/myriad/servers) ]] || fail "a match that was played out left its autosave"

    printf 'MYRIAD_LEVEL 1\nsize 20 20\nscript broken.lua\nspawn 1 tank 3 5\n' >broken.level
    echo 'function on_think() error("broken") end' >broken.lua
    refused "the mission's script failed" serve broken.level --players ai:easy --port 0 --seconds 2 --speed 50 >broken.out
}

scene_resumed() {
    serve duel --players none,ai:hard --seconds 20 --speed 50 --save half.save
    join first "$url"
    all_agree first
    serve half.save --seconds 20 --speed 50
    join second "$url"
    all_agree second
    "$myriad" run duel --players none,ai:hard --seconds 40 --json >unbroken.out
    holds second ".checksum == $(jq .checksum unbroken.out)"
}

# Usage: gives PATH ANSWER CURL_FLAG...
# ANSWER is a pattern for the status, the type, the length and the encoding. The body is left in `body`.
gives() {
    local answer
    rm -f body
    answer=$(curl -s --noproxy '*' --path-as-is -o body "${@:3}" "http://127.0.0.1:$port$1" \
        -w '%{http_code} %{content_type} %header{content-length} %header{content-encoding}') || fail "$1 did not arrive"
    # shellcheck disable=SC2053 # a pattern
    [[ $answer == $2 ]] || fail "$1 gave: $answer"
}

scene_site() {
    cp "$myriad" .
    ln -s "$(dirname "$myriad")/game" game
    myriad=$PWD/myriad
    serve duel --players none,ai:easy --seconds 5 --speed 20
    gives "/?${url#*\?}" '200 text/plain*'
    grep -q 'make web' body || fail "the plain page does not say how to get the browser client"

    mkdir -p web/folder
    echo secret | tee secret web/.hidden >/dev/null
    ln -s ../secret web/link
    ln -s .. web/up
    mkfifo web/pipe
    echo page >web/index.html
    touch web/a.js web/a.css
    seq 200000 >web/a.wasm
    gzip -k web/a.wasm
    gives / '200 text/html* 5 '
    gives "/?${url#*\?}" '200 text/html* 5 '
    gives /a.js '200 text/javascript 0 ' -H 'Accept-Encoding: gzip'
    gives /a.css '200 text/css 0 '
    gives /a.wasm '200 application/wasm 1288895 ' --head
    gives /a.wasm '200 application/wasm 1288895 ' -H 'Accept-Encoding: gzip;q=0, br;q=1' --etag-save tag
    cmp body web/a.wasm
    gives /a.wasm '304 *' --etag-compare tag
    gives /a.wasm "200 application/wasm $(stat -c %s web/a.wasm.gz) gzip" --compressed
    cmp body web/a.wasm
    echo newer >web/a.wasm
    touch -d yesterday web/a.wasm.gz
    gives /a.wasm '200 application/wasm 6 ' --compressed --etag-compare tag
    gives / '405 *' --data words
    local path
    for path in /secret /../secret /%2e%2e/secret /..%2fsecret /%252e%252e/secret /folder/../../secret \
        "/$PWD/secret" /link /up/secret /.hidden /folder /pipe; do
        gives "$path" '404 *'
    done

    echo start >web/big
    truncate -s 1G web/big
    curl -sN --noproxy '*' --limit-rate 100k -o part "http://127.0.0.1:$port/big" &
    await part .
    join player "$url"
    all_agree player
}

"scene_$scene"
